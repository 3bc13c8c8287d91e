#pragma once

#include <optional>
#include <string>

#include "app/ui/theme.hpp"
#include "app/window/editor.hpp"

namespace sunaba {

/// The control for a parameter, made from its row of the table.
class ParameterRows {
public:
    void draw(Editor& editor, Key key, Theme& theme);

private:
    void draw_text(Editor& editor, Key key, Theme& theme);
    void draw_number(Editor& editor, Key key);
    void draw_value(Editor& editor, Key key, std::string_view shown);

    std::optional<Key> typing_;  ///< The parameter whose value is being typed.
    bool typing_starts_ = false;
    std::string typed_;
    std::string shown_;  ///< Of a text that is not being typed.
};

}  // namespace sunaba
