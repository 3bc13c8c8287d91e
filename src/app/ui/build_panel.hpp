#pragma once

#include <string>

#include "app/ui/theme.hpp"
#include "app/window/field_rows.hpp"
#include "app/window/shortcuts.hpp"

namespace sunaba {

/// The panel's part for Build: its tools, and the values of the selection or else of the world.
class BuildPanel {
public:
    static void draw_tools(UiContext& ui, const Theme& theme);
    void draw_selection(UiContext& ui, Theme& theme);

private:
    void read_rows(const Workbench& workbench);
    void draw_copying(UiContext& ui, Theme& theme);

    std::vector<ThingId> shown_;
    int revision_ = -1;
    Value bounds_;
    bool has_substance_ = false;
    std::string title_;
    std::vector<FieldRow> rows_;
    FieldRow count_{"count", "", "How many there will be, with the selection itself.", "5"};
    FieldRow step_{"step", "m", "From each one to the next."};
};

}  // namespace sunaba
