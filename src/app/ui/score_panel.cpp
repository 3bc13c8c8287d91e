#include "app/ui/score_panel.hpp"

#include "app/ui/keyframe_strip.hpp"
#include "app/ui/widgets.hpp"
#include "core/direction.hpp"

namespace sunaba {
namespace {

/// Ends a line with a cross. Returns whether it was clicked.
bool remove_button() {
    const ImVec2 size{scaled(26), ImGui::GetFrameHeight()};
    align_right(size.x);
    return icon_button(Icon::cross, size);
}

/// For a value of that key which is not the scene's own.
Setting setting_like(const Editor& editor, std::string_view key, std::string_view label, const Value& value) {
    Setting setting{editor.slider_named(key), label, &value};
    setting.parameter.label = label;
    setting.parameter.help = "";
    return setting;
}

void draw_force(UiContext& ui, std::size_t index, ParameterRows& rows, Theme& theme) {
    Editor& editor = ui.workbench.editor;
    const std::string name = editor.scene().score().forces[index].name;
    ImGui::Separator();
    const std::optional<std::string> renamed =
        text_box("##name", name, ImGui::GetContentRegionAvail().x - scaled(34));
    if (remove_button() || renamed)
        return editor.redirect(
            [&](Scene scene) { return with_force_renamed(std::move(scene), name, renamed); });
    for (const Parameter& row : force_parameters()) {
        if (editor.shown().score().forces[index].uses(row.key))
            rows.draw(ui, Label("{}.{}", name, row.key), theme);
    }
}

Scene with_controls(Scene scene, std::vector<Control> controls) {
    Score score = scene.score();
    score.controls = std::move(controls);
    scene.set_score(std::move(score));
    return scene;
}

/// A colour or a vector has no usual range, so both ends start at what it is now.
Control new_control(const Scene& scene, const std::string& key) {
    Control control{.source = "audio:level", .key = key};
    if (action_named(key)) return control;
    const Type type = scene.parameter_named(key).type;
    if (type == Type::colour || type == Type::pair || type == Type::vector)
        control.range.assign(2, scene.value_named(key));
    control.smoothing = 0.1;
    return control;
}

}  // namespace

void ScorePanel::draw_keyframe(UiContext& ui, ParameterRows& rows, Theme& theme) {
    Editor& editor = ui.workbench.editor;
    // Its rows come first, and may be out of sight.
    if (ui.keyframe != shown_ && ui.keyframe) ImGui::SetScrollY(0);
    shown_ = ui.keyframe;
    const Track* const given = ui.keyframe ? editor.scene().score().track_of(ui.keyframe->key) : nullptr;
    if (given == nullptr || ui.keyframe->index >= given->keyframes.size()) return ui.keyframe.reset();
    Track track = *given;
    Keyframe& keyframe = track.keyframes[ui.keyframe->index];
    Notices& notices = ui.workbench.notices;
    ImGui::Separator();
    ImGui::PushID("keyframe");
    ImGui::AlignTextToFramePadding();
    text(Label("Keyframe of {}", track.key), colours::accent, theme.bold);
    const bool removes = remove_button();
    const Value seconds = keyframe.seconds;
    const Value ease = std::string(ease_names.at(static_cast<std::size_t>(track.ease)));
    const Value loops = track.loops;
    const Parameter time{
        .key = "the time", .label = "Time", .range = keyframe_seconds, .slider = {0, 20}, .unit = "s"};
    if (const auto value = rows.draw({time, "time", &seconds}, notices, theme).value)
        notices.attempt([&] { keyframe.seconds = std::get<double>(checked(time, *value)); });
    keyframe.value = rows.draw(setting_like(editor, track.key, "Value", keyframe.value), notices, theme)
                         .value.value_or(keyframe.value);
    if (const auto value =
            rows.draw({{.label = "Ease", .type = Type::choice, .choices = ease_names}, "ease", &ease},
                      notices, theme)
                .value)
        track.ease = static_cast<Ease>(std::ranges::find(ease_names, std::get<std::string>(*value)) -
                                       ease_names.begin());
    if (rows.draw({{.label = "Loop", .type = Type::flag}, "loop", &loops}, notices, theme).value)
        track.loops = !track.loops;
    ImGui::PopID();

    if (removes) {
        track.keyframes.erase(track.keyframes.begin() + static_cast<std::ptrdiff_t>(ui.keyframe->index));
        ui.keyframe.reset();
    }
    if (track != *given) change_track(ui, std::move(track));
}

void ScorePanel::draw_forces(UiContext& ui, ParameterRows& rows, Theme& theme) {
    Editor& editor = ui.workbench.editor;
    ui.shows_forces = editor.scene().kind() != Kind::three_balls && section("Forces", false, theme);
    if (!ui.shows_forces) return;
    ImGui::PushFont(theme.small);
    const std::optional<std::size_t> added = button_row({"+ Wind", "+ Attract", "+ Vortex", "+ Turbulence"});
    ImGui::PopFont();
    if (added)
        editor.redirect(
            [&](Scene scene) { return with_new_force(std::move(scene), static_cast<ForceType>(*added)); });
    for (std::size_t index = 0; index < editor.scene().score().forces.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        draw_force(ui, index, rows, theme);
        ImGui::PopID();
    }
}

bool ScorePanel::draw_control(UiContext& ui, Control& control, std::size_t index, ParameterRows& rows,
                              Theme& theme) {
    Controls& controls = ui.live.controls;
    Notices& notices = ui.workbench.notices;
    ImGui::Separator();
    ImGui::AlignTextToFramePadding();
    text(control.key, colours::accent, theme.bold);
    const bool removes = remove_button();
    theme.require_glyphs(control.source);
    const float button = scaled(90);
    control.source =
        text_box("##source", control.source, ImGui::GetContentRegionAvail().x - button - scaled(6))
            .value_or(control.source);
    if (wants_tooltip())
        tooltip("osc:/ADDRESS, midi:cc N, midi:note N, or audio:level, bass, mid or treble.");
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const auto level = static_cast<float>(controls.number_of(control.source).value_or(0));
    ImGui::GetWindowDrawList()->AddRectFilled({low.x, high.y - scaled(2)},
                                              {std::lerp(low.x, high.x, level), high.y}, colours::accent);
    align_right(button);
    const bool is_learner = controls.is_learning && learner_ == index;
    if (ImGui::Button(is_learner ? "Move one###learn" : "Learn###learn", {button, 0})) {
        controls.is_learning = !is_learner;
        learner_ = index;
    }
    if (control.range.empty()) return !removes;
    for (std::size_t end = 0; end < 2; ++end) {
        const Setting setting =
            setting_like(ui.workbench.editor, control.key, end == 0 ? "At 0" : "At 1", control.range[end]);
        control.range[end] = rows.draw(setting, notices, theme).value.value_or(control.range[end]);
    }
    const Value seconds = control.smoothing;
    const Parameter smoothing{
        .key = "smoothing", .label = "Smoothing", .range = smoothing_seconds, .slider = {0, 2}, .unit = "s"};
    if (const auto value = rows.draw({smoothing, "smoothing", &seconds}, notices, theme).value)
        notices.attempt([&] { control.smoothing = std::get<double>(checked(smoothing, *value)); });
    return !removes;
}

void ScorePanel::draw_controls(UiContext& ui, ParameterRows& rows, Theme& theme) {
    Editor& editor = ui.workbench.editor;
    if (!section("Controls", false, theme)) {
        ui.live.controls.is_learning = false;
        return;
    }
    const LiveOptions& inputs = ui.live.options();
    if (!inputs.osc && !inputs.midi && !inputs.audio)
        wrapped_text("To be heard, they need --osc, --midi or --audio on the command line.",
                     ImGui::GetContentRegionAvail().x, colours::dim, theme.small);
    std::vector<Control> controls = editor.scene().score().controls;
    if (const std::optional<std::string> source = std::exchange(ui.live.controls.learnt, {});
        source && learner_ < controls.size())
        controls[learner_].source = *source;
    if (const std::optional<std::string> key =
            choose_value("Add a control of", editor.scene(), action_names)) {
        learner_ = controls.size();
        controls.push_back(new_control(editor.shown(), *key));
        ui.live.controls.is_learning = inputs.osc || inputs.midi;
    } else {
        for (std::size_t index = 0; index < controls.size(); ++index) {
            ImGui::PushID(static_cast<int>(index));
            if (!draw_control(ui, controls[index], index, rows, theme))
                controls.erase(controls.begin() + static_cast<std::ptrdiff_t>(index));
            ImGui::PopID();
        }
    }
    const std::vector<Control>& before = editor.scene().score().controls;
    if (controls != before)
        editor.redirect([&](Scene scene) { return with_controls(std::move(scene), controls); },
                        controls.size() == before.size() ? "controls" : "");
}

}  // namespace sunaba
