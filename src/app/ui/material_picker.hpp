// The lists from which a material is chosen by its name.
#pragma once

#include "app/window/workbench.hpp"

namespace sunaba {

/// What Pour pours, or under Build what new things are made of. It draws nothing for another tool.
void draw_material_in_hand(Workbench& workbench);

/// A row of the inspector, which gives a material to the selection.
void draw_material_of_selection(Builder& builder);

}  // namespace sunaba
