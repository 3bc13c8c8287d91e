#pragma once

#include "app/ui/parameter_rows.hpp"

namespace sunaba {

/// The panel's section for a sand scene's list of shapes.
class ShapeList {
public:
    void draw(UiContext& ui, ParameterRows& rows, Theme& theme);

private:
    void draw_entries(UiContext& ui, Theme& theme);
    void draw_buttons(UiContext& ui);
    void draw_values(UiContext& ui, ParameterRows& rows, Theme& theme) const;
    void add(UiContext& ui, const Edit& shape);
    void select(UiContext& ui, std::size_t entry);

    std::size_t selected_ = 0;
};

}  // namespace sunaba
