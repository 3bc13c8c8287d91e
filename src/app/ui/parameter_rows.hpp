#pragma once

#include <optional>
#include <string>

#include "app/ui/icons.hpp"
#include "app/ui/theme.hpp"
#include "app/window/shortcuts.hpp"

namespace sunaba {

/// A value to be shown and changed, whether a scene's own or a keyframe's.
struct Setting {
    enum class Keyframes : std::uint8_t { impossible, none, elsewhere, here };

    Parameter parameter;  ///< With its slider's reach.
    std::string_view name;
    const Value* value;
    bool is_automatic = false;
    std::optional<Icon> button{};  ///< One beside its name.
    Keyframes keyframes = Keyframes::impossible;
};

/// What the user did to a row in this frame.
struct RowEvent {
    std::optional<Value> value{};
    bool clicked_button = false;
    bool clicked_keyframe = false;
    bool wants_file = false;
};

/// The control for a parameter, made from its row of the table.
class ParameterRows {
public:
    /// For a key of the scene, or NAME.KEY of a force. It makes the edits too.
    void draw(UiContext& ui, std::string_view name, Theme& theme);
    /// It is told from the others by its name and by ImGui's ids. What was typed wrongly becomes a notice.
    [[nodiscard]] RowEvent draw(const Setting& setting, Notices& notices, Theme& theme);

private:
    // These two return what was typed, for `parse_value`.
    std::optional<std::string> draw_text(const Setting& setting, RowEvent& event, Theme& theme);
    std::optional<std::string> draw_number(const Setting& setting);

    ImGuiID typing_ = 0;  ///< The row whose value is being typed.
    bool typing_starts_ = false;
    std::string typed_;
    std::string shown_;  ///< Of a text that is not being typed.
};

/// A list of the values that can be directed, after any `others`. Returns the one that was chosen.
std::optional<std::string> choose_value(const char* label, const Scene& scene,
                                        std::span<const std::string_view> others = {});

}  // namespace sunaba
