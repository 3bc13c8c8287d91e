#include "app/ui/keyframe_strip.hpp"

#include <cmath>

#include "app/ui/widgets.hpp"
#include "core/direction.hpp"

namespace sunaba {
namespace {

constexpr float lane_height = 22;
constexpr float names_width = 170;
constexpr std::size_t most_lanes_shown = 6;

/// Between seconds and the strip's pixels.
struct TimeScale {
    float left, right;
    double seconds;
    double tick_rate;

    [[nodiscard]] float x_of(double time) const {
        return std::lerp(left, right, static_cast<float>(std::min(time / seconds, 1.0)));
    }
    /// The time under the mouse. It snaps to about the tenth of a mark, and to a tick.
    [[nodiscard]] double under_mouse() const {
        const double time =
            std::clamp((ImGui::GetIO().MousePos.x - left) / (right - left), 0.0F, 1.0F) * seconds;
        return std::round(std::round(time / mark() * 10) * mark() / 10 * tick_rate) / tick_rate;
    }
    /// The seconds from one number to the next.
    [[nodiscard]] double mark() const { return std::pow(10, std::ceil(std::log10(seconds / 25))); }
};

/// With room for another keyframe. It stays as it is through a drag.
double length_of(const Score& score) {
    double last = 0;
    for (const Track& track : score.tracks) last = std::max(last, track.keyframes.back().seconds);
    float& kept = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("length"));
    if (kept == 0 || !ImGui::IsAnyItemActive())
        kept = static_cast<float>(std::max(5 * std::ceil(last * 1.15 / 5), 10.0));
    return kept;
}

void draw_time_scale(UiContext& ui, const TimeScale& time_scale) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float middle = corner.y + scaled(lane_height) / 2;
    const Session& session = ui.workbench.player.session();
    paint_text({corner.x, middle}, {0, 0.5F}, Label("{:.2f} s", session.seconds()), colours::text);
    for (int number = 0; number * time_scale.mark() < time_scale.seconds; ++number) {
        const float x = time_scale.x_of(number * time_scale.mark());
        ImGui::GetWindowDrawList()->AddLine({x, middle}, {x, ImGui::GetIO().DisplaySize.y}, colours::well);
        paint_text({x + scaled(4), middle}, {0, 0.5F}, Label("{:g}", number * time_scale.mark()),
                   colours::dim);
    }
    ImGui::SetCursorScreenPos({time_scale.left - scaled(8), corner.y});
    ImGui::InvisibleButton("ruler", {time_scale.right - time_scale.left + scaled(8), scaled(lane_height)});
    if (ImGui::IsItemActivated() || (ImGui::IsItemActive() && ImGui::GetIO().MouseDelta.x != 0))
        ui.workbench.scrubber.go_to(std::llround(time_scale.under_mouse() * time_scale.tick_rate));
    if (wants_tooltip()) tooltip("Click to go to that time.");
}

/// Returns the track, if the user has changed it.
std::optional<Track> draw_lane(UiContext& ui, const Track& track, const TimeScale& time_scale) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float middle = corner.y + scaled(lane_height) / 2;
    paint_text({corner.x, middle}, {0, 0.5F}, track.key, colours::dim);
    ImGui::GetWindowDrawList()->AddLine({time_scale.x_of(track.keyframes.front().seconds), middle},
                                        {time_scale.x_of(track.keyframes.back().seconds), middle},
                                        colours::raised, scaled(3));
    ImGui::SetCursorScreenPos({time_scale.left - scaled(8), corner.y});
    ImGui::InvisibleButton(track.key.c_str(),
                           {time_scale.right - time_scale.left + scaled(16), scaled(lane_height)});
    const auto away = [&](const Keyframe& keyframe) {
        return std::abs(time_scale.x_of(keyframe.seconds) - ImGui::GetIO().MousePos.x);
    };
    const auto nearest = std::ranges::min_element(track.keyframes, {}, away);
    const bool is_on_one = away(*nearest) < scaled(8);
    const auto is_selected = [&](std::size_t index) {
        return ui.keyframe && ui.keyframe->key == track.key && ui.keyframe->index == index;
    };
    for (std::size_t index = 0; index < track.keyframes.size(); ++index)
        draw_icon(Icon::keyframe, {time_scale.x_of(track.keyframes[index].seconds), middle},
                  scaled(is_selected(index) ? 19 : 15), is_selected(index) ? colours::text : colours::accent);
    if (wants_tooltip()) tooltip("Click a keyframe to edit it, or drag it. A double click adds one.");

    if (ImGui::IsItemActivated())
        ui.keyframe = is_on_one ? std::optional(KeyframeId{
                                      track.key, static_cast<std::size_t>(nearest - track.keyframes.begin())})
                                : std::nullopt;
    const bool adds =
        ImGui::IsItemActivated() && !is_on_one && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    const bool drags = ImGui::IsItemActive() && ui.keyframe && ImGui::IsMouseDragging(ImGuiMouseButton_Left);
    if (!adds && !drags) return std::nullopt;
    Track changed = track;
    if (adds) {
        ui.keyframe = {track.key, track.keyframes.size()};
        changed.keyframes.push_back(
            {0, track.at(ui.workbench.editor.scene().parameter_named(track.key), time_scale.under_mouse())});
    }
    changed.keyframes.at(ui.keyframe->index).seconds = time_scale.under_mouse();
    return changed;
}

}  // namespace

void change_track(UiContext& ui, Track track) {
    const std::optional<Keyframe> selected =
        ui.keyframe ? std::optional(track.keyframes.at(ui.keyframe->index)) : std::nullopt;
    Editor& editor = ui.workbench.editor;
    editor.redirect([&](Scene scene) { return with_track(std::move(scene), track); },
                    selected ? "track " + track.key : "");
    const Track* const now = editor.scene().score().track_of(track.key);
    if (!selected || now == nullptr) return;
    if (const auto found = std::ranges::find(now->keyframes, *selected); found != now->keyframes.end())
        ui.keyframe->index = static_cast<std::size_t>(found - now->keyframes.begin());
}

Extent draw_keyframe_strip(UiContext& ui, const Theme& theme) {
    const Scene& scene = ui.workbench.player.scene();
    const std::size_t lanes = std::min(scene.score().tracks.size(), most_lanes_shown);
    const float ratio = ui.window.pixel_ratio();
    const float height = std::ceil(scaled(lane_height) * static_cast<float>(lanes + 1) + scaled(12));
    const int picture_height = ui.canvas_size.height - static_cast<int>(std::lround(height * ratio));
    const float width = static_cast<float>(ui.canvas_size.width) / ratio;
    if (lanes == 0 || !ui.shows_panel || picture_height < 64 || width < 2 * scaled(names_width))
        return ui.canvas_size;

    const float top = static_cast<float>(picture_height) / ratio;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(12), scaled(5)});
    begin_docked("keyframes", {0, top}, {width, height});
    ImGui::PushFont(theme.small);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    const TimeScale time_scale{scaled(names_width), width - scaled(32), length_of(scene.score()),
                               static_cast<double>(tick_rate(scene))};
    draw_time_scale(ui, time_scale);
    const float now = time_scale.x_of(ui.workbench.player.session().seconds());
    ImGui::GetWindowDrawList()->AddLine({now, top + scaled(6)}, {now, top + height}, colours::text,
                                        scaled(1.5F));
    ImGui::BeginChild("lanes");
    std::optional<Track> changed;
    for (const Track& track : scene.score().tracks) {
        if (std::optional<Track> own = draw_lane(ui, track, time_scale)) changed = std::move(own);
    }
    ImGui::EndChild();
    ImGui::PopStyleVar(2);
    ImGui::PopFont();
    ImGui::End();
    if (changed) change_track(ui, *std::move(changed));
    return {ui.canvas_size.width, picture_height};
}

}  // namespace sunaba
