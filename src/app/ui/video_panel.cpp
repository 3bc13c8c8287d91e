#include "app/ui/video_panel.hpp"

#include <cmath>

#include "app/commands/arguments.hpp"
#include "app/ui/widgets.hpp"
#include "core/parameter_table.hpp"
#include "platform/system.hpp"

namespace sunaba {
namespace {

/// Returns the tick that it is dragged to.
std::optional<std::int64_t> draw_mark(const char* name, std::int64_t tick, const Take& take) {
    text(name);
    const Label time("{:.2f} s", take.seconds_in(tick));
    align_right(width_of(time));
    text(time);
    const auto ticks = static_cast<double>(take.ticks());
    double place = static_cast<double>(tick) / ticks;
    return slider_track(name, place, ImGui::GetContentRegionAvail().x)
               ? std::optional(std::llround(place * ticks))
               : std::nullopt;
}

void draw_take(UiContext& ui, const Theme& theme) {
    Take& take = ui.workbench.take;
    if (const std::optional<double> progress = take.progress()) {
        ImGui::PushStyleColor(ImGuiCol_PlotHistogram, rgba(0x8A6A3A));
        ImGui::ProgressBar(static_cast<float>(*progress), {-1, 0},
                           Label("Rendering, {:.0f}%", 100 * *progress).c_str());
        ImGui::PopStyleColor();
        if (button_row({"Cancel"})) take.cancel();
        return;
    }
    if (take.is_recording()) {
        constexpr std::array ids{"take", "mark in", "mark out"};
        if (const auto clicked = button_row({"Stop", "Mark in", "Mark out"}))
            shortcut(ids.at(*clicked)).run(ui);
    } else {
        if (button_row({"Record a take"})) shortcut("take").run(ui);
        if (wants_tooltip())
            tooltip("Starts the scene again, and keeps all that you do, to be rendered at any size.",
                    "Ctrl T");
    }
    if (take.ticks() == 0) return;
    ImGui::PushFont(theme.small);
    if (const auto tick = draw_mark("In", take.in(), take)) take.mark_in(*tick);
    if (const auto tick = draw_mark("Out", take.out(), take)) take.mark_out(*tick);
    ImGui::PopFont();
    if (button_row({"Render the take"}))
        take.render(ui.recorder.options_in(videos_folder()), ui.recorder.size_for(ui.canvas_size),
                    ui.workbench.editor.shown().flag("view.transparent"));
}

}  // namespace

void draw_video_section(UiContext& ui, const Theme& theme) {
    constexpr std::array<std::string_view, 5> formats{"MP4", "WebM", "GIF", "ProRes", "HAP"};
    constexpr std::array<std::string_view, 5> size_names{"Canvas", "720p", "1080p", "4K", "Other"};
    constexpr std::array<std::optional<Extent>, 5> sizes{std::nullopt, Extent{1280, 720}, Extent{1920, 1080},
                                                         Extent{3840, 2160}, Extent{1080, 1080}};
    constexpr std::array<std::string_view, 7> rate_names{"Auto", "24", "25", "29.97", "30", "50", "60"};
    constexpr std::array<std::optional<FrameRate>, 7> rates{
        std::nullopt,  FrameRate{24}, FrameRate{25}, FrameRate{30000, 1001},
        FrameRate{30}, FrameRate{50}, FrameRate{60}};
    if (!section("Video", false, theme)) return;
    VideoRecorder& recorder = ui.recorder;
    const ImVec2 row{ImGui::GetContentRegionAvail().x, scaled(22)};
    const auto chosen =
        static_cast<std::size_t>(std::find(sizes.begin(), sizes.end() - 1, recorder.size) - sizes.begin());
    ImGui::PushFont(theme.small);
    recorder.codec = segments(formats, recorder.codec, row).value_or(recorder.codec);
    if (const std::optional<std::size_t> clicked = segments(size_names, chosen, row))
        recorder.size = sizes.at(*clicked);
    if (recorder.size) {
        std::array sides{recorder.size->width, recorder.size->height};
        ImGui::SetNextItemWidth(row.x);
        if (ImGui::InputInt2("##size", sides.data()))
            recorder.size = {std::clamp(sides[0], 1, max_picture_side),
                             std::clamp(sides[1], 1, max_picture_side)};
    }
    const auto rate = static_cast<std::size_t>(std::ranges::find(rates, recorder.fps) - rates.begin());
    if (const std::optional<std::size_t> clicked = segments(rate_names, rate, row))
        recorder.fps = rates.at(*clicked);
    ImGui::PopFont();
    wrapped_text("WebM, ProRes and HAP keep the alpha of Transparent, under Look.", row.x, colours::dim,
                 theme.small);
    draw_take(ui, theme);
}

}  // namespace sunaba
