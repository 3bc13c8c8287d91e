#pragma once

#include <string>

#include "app/ui/theme.hpp"
#include "app/window/shortcuts.hpp"

namespace sunaba {

/// The panel's part for Build: its tools, and the values of the selected thing.
class BuildPanel {
public:
    static void draw_tools(UiContext& ui, const Theme& theme);
    void draw_selection(Builder& builder, const Player& player, Theme& theme);

private:
    struct Row {
        std::string_view key;
        std::string_view unit;
        std::string text;  ///< Empty for a key that is left out.
        std::optional<bool> flag;
        std::string hint{};  ///< What such a key comes to.
    };

    void read_rows(ThingId id, const Player& player);
    /// Returns the text to give the key, if the user has changed it.
    static std::optional<std::string> draw_row(Row& row, Theme& theme);

    std::optional<ThingId> shown_;
    int revision_ = -1;
    std::string title_;
    std::vector<Row> rows_;
};

}  // namespace sunaba
