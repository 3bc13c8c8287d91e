#include "app/ui/plots.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

#include <glm/geometric.hpp>

#include "app/ui/widgets.hpp"
#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"

namespace sunaba {
namespace {

constexpr float strip_height = 168;

struct Quantity {
    const char* name;
    float (*of)(const Reading&);
};

struct Plot {
    const char* title;
    std::span<const Quantity> quantities;  ///< Runs that stand side by side are compared by the first.
    float least_span;                      ///< Of the axis, so that rounding noise stays flat.
};

constexpr std::array energies{
    Quantity{"total", [](const Reading& r) { return r.kinetic + r.potential; }},
    Quantity{"kinetic", [](const Reading& r) { return r.kinetic; }},
    Quantity{"potential", [](const Reading& r) { return r.potential; }},
};
constexpr std::array momenta{
    Quantity{"size", [](const Reading& r) { return glm::length(r.momentum); }},
    Quantity{"x", [](const Reading& r) { return r.momentum.x; }},
    Quantity{"y", [](const Reading& r) { return r.momentum.y; }},
    Quantity{"z", [](const Reading& r) { return r.momentum.z; }},
};
constexpr std::array overlaps{Quantity{"deepest", [](const Reading& r) { return 100 * r.max_overlap; }}};

/// One plot's place in the strip: a title, a line for its key, and a well to draw in.
struct Frame {
    ImVec2 corner;
    ImVec2 low;  ///< The well's top left.
    ImVec2 high;
    float key_x;

    Frame(ImVec2 at, ImVec2 size, const char* title)
        : corner(at), low(at.x, at.y + scaled(38)), high(at.x + size.x, at.y + size.y), key_x(at.x) {
        ImGui::PushClipRect(corner, high, true);
        paint_text(corner, {0, 0}, title, colours::text);
        ImGui::GetWindowDrawList()->AddRectFilled(low, high, colours::well, scaled(4));
    }
    ~Frame() { ImGui::PopClipRect(); }
    Frame(const Frame&) = delete;
    Frame& operator=(const Frame&) = delete;

    /// Both from 0 to 1, y up.
    [[nodiscard]] ImVec2 at(float x, float y) const {
        return {std::lerp(low.x + scaled(3), high.x - scaled(3), x),
                std::lerp(high.y - scaled(4), low.y + scaled(4), y)};
    }
    void add_key(std::string_view words, ImU32 colour) {
        paint_text({key_x, corner.y + scaled(18)}, {0, 0}, words, colour);
        key_x += width_of(words) + scaled(9);
    }
};

void draw_plot(const Plot& plot, const Session& session, const ReadingLog& reading_log, ImVec2 corner,
               ImVec2 size) {
    Frame frame(corner, size, plot.title);
    const bool compares = session.run_count() > 1;
    const std::size_t lines = compares ? session.run_count() : plot.quantities.size();
    const auto quantity = [&](std::size_t line) { return plot.quantities[compares ? 0 : line]; };
    const auto readings = [&](std::size_t line) {
        return std::span(reading_log.readings(compares ? line : 0));
    };
    if (readings(0).empty()) return;

    float least = 0;
    float most = plot.least_span;
    for (std::size_t line = 0; line < lines; ++line) {
        for (const Reading& reading : readings(line)) {
            least = std::min(least, quantity(line).of(reading));
            most = std::max(most, quantity(line).of(reading));
        }
    }
    const auto first = static_cast<double>(readings(0).front().tick);
    const double ticks = std::max(static_cast<double>(readings(0).back().tick) - first, 120.0);
    ImDrawList* const list = ImGui::GetWindowDrawList();
    const float zero = -least / (most - least);
    list->AddLine(frame.at(0, zero), frame.at(1, zero), colours::raised);
    for (std::size_t line = lines; line-- > 0;) {
        for (const Reading& reading : readings(line)) {
            list->PathLineTo(frame.at(static_cast<float>((static_cast<double>(reading.tick) - first) / ticks),
                                      (quantity(line).of(reading) - least) / (most - least)));
        }
        list->PathStroke(colour_of_run(line), 0, scaled(1.5F));
    }
    for (std::size_t line = 0; line < lines; ++line) {
        const float now = quantity(line).of(readings(line).back());
        frame.add_key(compares    ? Label("{:.3g}", now)
                      : line == 0 ? Label("{} {:.4g}", quantity(line).name, now)
                                  : Label("{}", quantity(line).name),
                      colour_of_run(line));
    }
    paint_text({frame.high.x, corner.y}, {1, 0}, Label("to {:.3g}", most), colours::dim);
}

/// On a scale of powers of ten, where an error that falls by a steady share is a straight line.
void draw_link_error(const Session& session, const ReadingLog& reading_log, ImVec2 corner, ImVec2 size) {
    constexpr float decades = 6;
    Frame frame(corner, size, "Link error: root-mean-square strain");
    const auto links = static_cast<float>(std::max<std::size_t>(session.scene().assembly().links.size(), 1));
    ImDrawList* const list = ImGui::GetWindowDrawList();
    for (int decade = 0; decade <= static_cast<int>(decades); ++decade)
        list->AddLine(frame.at(0, static_cast<float>(decade) / decades),
                      frame.at(1, static_cast<float>(decade) / decades), colours::raised);
    for (std::size_t run = 0; run < session.run_count() && !reading_log.readings(run).empty(); ++run) {
        const std::vector<Reading>& readings = reading_log.readings(run);
        const auto ticks =
            static_cast<float>(std::max<std::int64_t>(readings.back().tick - readings.front().tick, 120));
        float error = 0;
        for (const Reading& reading : readings) {
            error = std::sqrt(reading.squared_strains / links);
            list->PathLineTo(frame.at(static_cast<float>(reading.tick - readings.front().tick) / ticks,
                                      std::clamp(1 + std::log10(error) / decades, 0.0F, 1.0F)));
        }
        list->PathStroke(colour_of_run(run), 0, scaled(1.5F));
        frame.add_key(Label("{:.2e}", error), colour_of_run(run));
    }
    paint_text({frame.high.x, corner.y}, {1, 0}, "1e-6 to 1", colours::dim);
}

/// The share of a gas in balance that has speeds near `speed`, per m/s.
float maxwell(float speed, float rms_speed, bool in_3d) {
    const float variance = rms_speed * rms_speed / (in_3d ? 3.0F : 2.0F);
    const float falling = speed / variance * std::exp(-speed * speed / (2 * variance));
    return in_3d ? falling * speed * std::sqrt(2 / (std::numbers::pi_v<float> * variance)) : falling;
}

void draw_histogram(const Scene& scene, std::span<const Reading> readings, ImVec2 corner, ImVec2 size) {
    Frame frame(corner, size, "Speeds, m/s");
    if (readings.empty() || readings.back().rms_speed <= 0) return;
    const Reading& now = readings.back();
    constexpr auto bins = static_cast<float>(layout::histogram_bins);
    const auto expected = [&](float bin) {
        return now.balls * now.bin_width * maxwell(bin * now.bin_width, now.rms_speed, is_3d(scene));
    };
    const float top = std::max(static_cast<float>(std::ranges::max(now.speeds)),
                               1.3F * expected(0.75F * now.rms_speed / now.bin_width));
    ImDrawList* const list = ImGui::GetWindowDrawList();
    float bin = 0;
    for (const std::uint32_t count : now.speeds) {
        list->AddRectFilled(frame.at(bin / bins, static_cast<float>(count) / top),
                            frame.at((bin + 0.85F) / bins, 0), colour_of_run(0));
        list->PathLineTo(frame.at(bin / bins, expected(bin) / top));
        ++bin;
    }
    list->PathStroke(colour_of_run(1), 0, scaled(2));
    frame.add_key("counted", colour_of_run(0));
    frame.add_key("Maxwell", colour_of_run(1));
    paint_text({frame.high.x, corner.y}, {1, 0}, Label("to {:.3g}", bins * now.bin_width), colours::dim);
}

}  // namespace

ImU32 colour_of_run(std::size_t run) {
    constexpr std::array<ImU32, max_variants> of_runs{colours::accent, rgba(0x5CC3D6), rgba(0xF2808A),
                                                      rgba(0x9BD47A),  rgba(0xB99CF0), colours::text,
                                                      rgba(0x6F9BF2),  rgba(0xE8E070), rgba(0xE890D0)};
    return of_runs.at(run);
}

Extent draw_plots(const UiContext& ui, const Theme& theme) {
    const ReadingLog* const reading_log = ui.workbench.readings.log();
    if (reading_log == nullptr) return ui.canvas_size;
    const Scene& scene = ui.workbench.player.scene();
    const int count = (scene.flag("view.plots") ? 3 : 0) + (scene.flag("view.histogram") ? 1 : 0) +
                      (scene.flag("view.link_error") ? 1 : 0);
    const float ratio = ui.window.pixel_ratio();
    const int picture_height =
        ui.canvas_size.height - static_cast<int>(std::lround(scaled(strip_height) * ratio));
    if (count == 0 || picture_height < 64) return ui.canvas_size;

    const ImVec2 strip{static_cast<float>(ui.canvas_size.width) / ratio, std::ceil(scaled(strip_height))};
    const float top = static_cast<float>(picture_height) / ratio;
    begin_docked("plots", {0, top}, strip);
    ImGui::PushFont(theme.small);
    const float gap = scaled(12);
    const ImVec2 size{(strip.x - gap) / static_cast<float>(count) - gap, strip.y - 2 * gap};
    ImVec2 corner{gap, top + gap};
    if (scene.flag("view.plots")) {
        const auto momentum =
            static_cast<float>(1e-3 * mass_of(scene, usual_radius(scene)) * usual_speed(scene));
        for (const Plot& plot :
             {Plot{"Energy, J", energies, momentum * static_cast<float>(usual_speed(scene))},
              Plot{"Momentum, kg m/s", std::span(momenta).first(is_3d(scene) ? 4 : 3), momentum},
              Plot{"Overlap, % of radius", overlaps, 1}}) {
            draw_plot(plot, ui.workbench.player.session(), *reading_log, corner, size);
            corner.x += size.x + gap;
        }
    }
    if (scene.flag("view.link_error")) {
        draw_link_error(ui.workbench.player.session(), *reading_log, corner, size);
        corner.x += size.x + gap;
    }
    if (scene.flag("view.histogram")) draw_histogram(scene, reading_log->readings(0), corner, size);
    ImGui::PopFont();
    ImGui::End();
    return {ui.canvas_size.width, picture_height};
}

}  // namespace sunaba
