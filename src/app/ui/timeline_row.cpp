#include "app/ui/timeline_row.hpp"

#include <cmath>

#include "app/ui/widgets.hpp"

namespace sunaba {

void draw_timeline(const Player& player, Scrubber& scrubber, const Theme& theme) {
    const Timeline& timeline = player.history().timeline();
    if (timeline.budget() == 0) return;
    const std::int64_t now = player.session().tick();
    const std::int64_t first = timeline.is_empty() ? now : timeline.first_tick();
    const std::int64_t last = timeline.is_empty() ? now : timeline.last_tick();
    const auto seconds = [&](std::int64_t ticks) {
        return static_cast<double>(ticks) / static_cast<double>(tick_rate(player.scene()));
    };

    ImGui::Separator();
    text(player.history().is_recording() ? "Timeline, recording" : "Timeline", colours::text, theme.small);
    Label state("{:.1f} s kept", seconds(last - first));
    if (now < last) state = Label("{:.2f} s back, of {:.1f}", seconds(last - now), seconds(last - first));
    if (timeline.is_too_small()) state = Label("too large for --rewind {}", timeline.budget() >> 20U);
    ImGui::PushFont(theme.small);
    align_right(width_of(state));
    text(state, now < last ? colours::accent : colours::dim);
    ImGui::PopFont();

    double place = last > first ? static_cast<double>(now - first) / static_cast<double>(last - first) : 1;
    if (slider_track("timeline", place, ImGui::GetContentRegionAvail().x))
        scrubber.seek(first + std::llround(place * static_cast<double>(last - first)));
    if (wants_tooltip())
        tooltip("Drag to go back. Playing or editing from there drops what came after.", "Left  Right");
}

}  // namespace sunaba
