#include "app/ui/graph.hpp"

#include <ranges>

#include "app/ui/plots.hpp"
#include "app/ui/widgets.hpp"
#include "core/round_step.hpp"

namespace sunaba {
namespace {

/// It shows this many ticks at most: half a minute, at 60 a second.
constexpr std::int64_t ticks_shown = 1800;
constexpr ImU32 theory_colour = rgba(0xE9E6DF, 170);

using Samples = std::ranges::subrange<std::deque<PlotSample>::const_iterator>;

/// The latest ones, or in the past those round the present tick.
Samples samples_shown(const PlotLog& log, std::int64_t now) {
    const std::deque<PlotSample>& all = log.samples();
    if (all.empty()) return all;
    const std::int64_t page =
        ticks_shown * (std::max<std::int64_t>(all.back().tick - now - 1, 0) / ticks_shown);
    const std::int64_t last = std::max(all.back().tick - page, all.front().tick + ticks_shown);
    return {std::ranges::lower_bound(all, last - ticks_shown, {}, &PlotSample::tick),
            std::ranges::upper_bound(all, last, {}, &PlotSample::tick)};
}

/// What the axes reach.
struct Reach {
    glm::dvec2 low{std::numeric_limits<double>::max()};
    glm::dvec2 high{std::numeric_limits<double>::lowest()};

    void cover(glm::dvec2 point) {
        if (!glm::all(glm::lessThan(glm::abs(point), glm::dvec2(1e100)))) return;
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    void widen_to(glm::dvec2 size) {
        const glm::dvec2 more = glm::max(size - (high - low), 0.0) / 2.0;
        low -= more;
        high += more;
    }
};

Reach reach_of_points(std::span<const PlotLog> runs, std::int64_t now) {
    const PlotDef& def = runs.front().def();
    const Pair range = def.x_range.value_or(Pair{-HUGE_VAL, HUGE_VAL});
    Reach reach;
    const auto cover = [&](double x, double y) {
        if (x >= range[0] && x <= range[1]) reach.cover({x, y});
    };
    for (const PlotLog& log : runs) {
        for (const PlotSample& sample : samples_shown(log, now)) {
            for (const double y : sample.ys) cover(sample.x, y);
        }
    }
    for (const auto [x, y] : def.data) cover(x, y);
    if (reach.low.x > reach.high.x) reach.cover({0, 0});
    return reach;
}

Reach reach_of(std::span<const PlotLog> runs, std::int64_t now, glm::dvec2 points) {
    Reach reach = reach_of_points(runs, now);
    const PlotLog& log = runs.front();
    const std::optional<double> theory = log.theory();
    if (theory && log.def().measure == Measure::root) reach.cover({*theory * 1.05, 0});
    if (theory && log.def().measure >= Measure::max) reach.cover({reach.low.x, *theory});
    const bool is_of_time = log.def().x == "time";
    if (is_of_time) reach.high.x = reach.low.x + 1.02 * std::max(reach.high.x - reach.low.x, 1.0);
    // What is left of a constant by rounding stays flat.
    const glm::dvec2 size = glm::max(glm::abs(reach.low), glm::abs(reach.high));
    reach.widen_to({is_of_time   ? 0
                    : size.x > 0 ? 0.05 * size.x
                                 : 2,
                    size.y > 0 ? std::max(0.05 * size.y, 1e-9) : 2});
    reach.widen_to((reach.high - reach.low) * glm::dvec2(is_of_time ? 1 : 1.04, 1.1));
    if (const std::optional<Pair> range = log.def().x_range) {
        reach.low.x = range->front();
        reach.high.x = std::lerp(range->front(), range->back(), 1.02);
    }
    // A path keeps its shape.
    const glm::dvec2 scales = (reach.high - reach.low) / points;
    if (log.x_unit() == "m" && log.y_unit() == "m") reach.widen_to(points * std::max(scales.x, scales.y));
    return reach;
}

class Graph {
public:
    Graph(std::span<const PlotLog> runs, std::int64_t now, ImVec2 low, ImVec2 high)
        : runs_(runs),
          now_(now),
          low_(low),
          high_(high),
          reach_(reach_of(runs, now, {high.x - low.x, high.y - low.y})) {}

    void draw_axes() const {
        list_->AddRectFilled(low_, high_, colours::well, scaled(4));
        const glm::dvec2 least = (reach_.high - reach_.low) *
                                 glm::dvec2(scaled(56) / (high_.x - low_.x), scaled(24) / (high_.y - low_.y));
        for (const int axis : {0, 1}) {
            const double step = round_step(least[axis]);
            for (auto mark = std::llround(std::ceil(reach_.low[axis] / step));
                 mark <= std::llround(std::floor(reach_.high[axis] / step)); ++mark) {
                Reach line = reach_;
                line.low[axis] = line.high[axis] = static_cast<double>(mark) * step;
                list_->AddLine(at(line.low), at(line.high), rgba(0x8896A8, mark == 0 ? 130 : 36));
                const ImVec2 foot = at(line.low);
                paint_text(
                    axis == 0 ? ImVec2(foot.x, foot.y + scaled(2)) : ImVec2(foot.x - scaled(4), foot.y),
                    axis == 0 ? ImVec2(0.5F, 0) : ImVec2(1, 0.5F), Label("{:.5g}", line.low[axis]),
                    colours::dim);
            }
        }
        const std::string_view unit = runs_.front().x_unit();
        paint_text({high_.x - scaled(5), high_.y - scaled(2)}, {1, 1},
                   unit.empty() ? runs_.front().def().x : fmt::format("{}, {}", runs_.front().def().x, unit),
                   colours::dim);
    }

    void draw_curves() const {
        list_->PushClipRect(low_, high_, true);
        for (std::size_t run = 0; run < runs_.size(); ++run) {
            const Samples shown = samples_shown(runs_[run], now_);
            const auto present = std::ranges::upper_bound(shown, now_, {}, &PlotSample::tick);
            for (std::size_t curve = runs_[run].def().y.size(); curve-- > 0;) {
                const ImU32 colour = colour_of(run, curve);
                // What the timeline has still ahead is faint.
                stroke({present == shown.begin() ? present : std::prev(present), shown.end()}, curve,
                       (colour & ~IM_COL32_A_MASK) | rgba(0, 70));
                stroke({shown.begin(), present}, curve, colour);
            }
        }
        draw_theory();
        for (const auto [x, y] : runs_.front().def().data)
            list_->AddCircle(at({x, y}), scaled(3.5F), theory_colour, 0, scaled(1.5F));
        mark(now_);
        list_->PopClipRect();
    }

    /// Returns the tick under the cursor, and tells its values.
    [[nodiscard]] std::optional<std::int64_t> follow_cursor() const {
        ImGui::SetCursorScreenPos(low_);
        ImGui::InvisibleButton("graph", {high_.x - low_.x, high_.y - low_.y});
        const Samples shown = samples_shown(runs_.front(), now_);
        if (shown.empty() || !(ImGui::IsItemHovered() || ImGui::IsItemActive())) return std::nullopt;
        const bool is_of_time = runs_.front().def().x == "time";
        const PlotSample& nearest = *std::ranges::min_element(shown, {}, [&](const PlotSample& sample) {
            const ImVec2 point = at({sample.x, sample.ys.front()});
            const float away = std::hypot(point.x - ImGui::GetIO().MousePos.x,
                                          is_of_time ? 0 : point.y - ImGui::GetIO().MousePos.y);
            return std::isnan(away) ? std::numeric_limits<float>::max() : away;
        });
        mark(nearest.tick);
        ImGui::BeginTooltip();
        text(Label("time  {:.4g} s", nearest.seconds), colours::dim);
        if (!is_of_time)
            text(fmt::format("{}  {:.5g} {}", runs_.front().def().x, nearest.x, runs_.front().x_unit()));
        for_each_value(nearest.tick, [this](const PlotSample& sample, std::size_t run, std::size_t curve) {
            text(fmt::format("{}  {:.5g} {}", runs_[run].def().y[curve], sample.ys[curve],
                             runs_[run].y_unit()),
                 colour_of(run, curve));
        });
        ImGui::EndTooltip();
        return nearest.tick;
    }

private:
    /// Runs that stand side by side are told apart by colour.
    [[nodiscard]] ImU32 colour_of(std::size_t run, std::size_t curve) const {
        return colour_of_run(runs_.size() > 1 ? run : curve);
    }

    [[nodiscard]] ImVec2 at(glm::dvec2 point) const {
        const glm::vec2 share = glm::clamp((point - reach_.low) / (reach_.high - reach_.low), -100.0, 100.0);
        return {std::lerp(low_.x, high_.x, share.x), std::lerp(high_.y, low_.y, share.y)};
    }

    template <class Function>
    void for_each_value(std::int64_t tick, Function function) const {
        for (std::size_t run = 0; run < runs_.size(); ++run) {
            const PlotSample* const sample = runs_[run].sample_at(tick);
            for (std::size_t curve = 0; sample != nullptr && curve < sample->ys.size(); ++curve)
                function(*sample, run, curve);
        }
    }

    void mark(std::int64_t tick) const {
        for_each_value(tick, [this](const PlotSample& sample, std::size_t run, std::size_t curve) {
            if (std::isfinite(sample.x + sample.ys[curve]))
                list_->AddCircleFilled(at({sample.x, sample.ys[curve]}), scaled(3.5F), colour_of(run, curve));
        });
    }

    /// It breaks where a value is unknown, and leaves out points that are too near to tell apart.
    void stroke(const Samples& samples, std::size_t curve, ImU32 colour) const {
        std::optional<ImVec2> last;
        for (const PlotSample& sample : samples) {
            if (!std::isfinite(sample.x + sample.ys[curve])) {
                last.reset();
                continue;
            }
            const ImVec2 point = at({sample.x, sample.ys[curve]});
            if (last && std::hypot(point.x - last->x, point.y - last->y) < scaled(2)) continue;
            if (last) list_->AddLine(*last, point, colour, scaled(1.6F));
            last = point;
        }
    }

    void dash(glm::dvec2 from, glm::dvec2 to) const {
        const int dashes =
            static_cast<int>(std::hypot(at(to).x - at(from).x, at(to).y - at(from).y) / scaled(9)) + 1;
        for (int index = 0; index < dashes; ++index)
            list_->AddLine(at(glm::mix(from, to, 1.0 * index / dashes)),
                           at(glm::mix(from, to, (index + 0.5) / dashes)), theory_colour, scaled(1.2F));
    }

    void draw_theory() const {
        const PlotLog& log = runs_.front();
        const double theory = log.theory().value_or(std::nan(""));
        if (!std::isfinite(theory) || log.samples().empty()) return;
        const glm::dvec2 first(log.samples().front().x, log.samples().front().ys.front());
        const auto upright = [this](double x) { dash({x, reach_.low.y}, {x, reach_.high.y}); };
        const Measure measure = log.def().measure;
        if (measure == Measure::root) upright(theory);
        if (measure >= Measure::max) dash({reach_.low.x, theory}, {reach_.high.x, theory});
        if (!std::isfinite(first.x + first.y)) return;
        if (measure == Measure::slope) {
            const double run =
                std::min(reach_.high.x - first.x, (reach_.high.y - reach_.low.y) / std::abs(theory));
            dash(first, first + glm::dvec2(1, theory) * run);
        }
        if (measure != Measure::period || theory < (reach_.high.x - reach_.low.x) / 50) return;
        for (auto turn = std::llround((reach_.low.x - first.x) / theory);
             first.x + static_cast<double>(turn) * theory < reach_.high.x; ++turn)
            upright(first.x + static_cast<double>(turn) * theory);
    }

    std::span<const PlotLog> runs_;
    std::int64_t now_;
    ImVec2 low_, high_;
    Reach reach_;
    ImDrawList* list_ = ImGui::GetWindowDrawList();
};

/// Words in several colours, which run on into further lines.
struct Flow {
    ImVec2 corner;
    float width = 0;
    ImVec2 pen = corner;

    void add(std::string_view words, ImU32 colour) {
        if (pen.x > corner.x && pen.x + width_of(words) > corner.x + width) end_line();
        paint_text(pen, {0, 0}, words, colour);
        pen.x += width_of(words) + scaled(10);
    }
    void end_line() { pen = {corner.x, pen.x > corner.x ? pen.y + scaled(17) : pen.y}; }
};

void add_measure(Flow& flow, const PlotLog& log, std::int64_t now, ImU32 colour) {
    const std::optional<double> measured = log.measured(now);
    const std::optional<double> theory = log.theory();
    const std::string_view name = measure_names.at(static_cast<std::size_t>(log.def().measure));
    flow.add(measured ? Label("Measured {} {:.4g} {}", name, *measured, log.measure_unit())
                      : Label("No {} yet", name),
             colour);
    if (theory) flow.add(Label("Theory {:.4g} {}", *theory, log.measure_unit()), theory_colour);
    if (measured && theory && *theory != 0)
        flow.add(Label("{:.2f}% apart", 100 * std::abs(*measured / *theory - 1)), colours::dim);
    flow.end_line();
}

}  // namespace

std::optional<std::int64_t> draw_graph(std::span<const PlotLog> runs, std::int64_t now,
                                       const GraphPlace& place, Theme& theme) {
    const PlotDef& def = runs.front().def();
    const ImVec2 end{place.corner.x + place.size.x, place.corner.y + place.size.y};
    const std::string title =
        def.title.empty() ? fmt::format("{} against {}", def.y.front(), def.x) : def.title;
    for (const std::string& words : {title, def.x, runs.front().problem()}) theme.require_glyphs(words);
    ImGui::PushClipRect(place.corner, {end.x - place.kept_free - scaled(4), end.y}, true);
    paint_text(place.corner, {0, 0}, title, colours::text);
    ImGui::PopClipRect();
    Flow flow{{place.corner.x, place.corner.y + scaled(21)}, place.size.x};
    if (!runs.front().problem().empty()) {
        ImGui::SetCursorScreenPos(flow.corner);
        wrapped_text(runs.front().problem(), place.size.x, colours::error);
        return std::nullopt;
    }
    ImGui::PushClipRect(place.corner, {end.x + scaled(10), end.y}, true);
    for (std::size_t run = 0; run < runs.size() && def.measure != Measure::none; ++run)
        add_measure(flow, runs[run], now, colour_of_run(run));
    for (std::size_t curve = 0; curve < def.y.size(); ++curve) {
        theme.require_glyphs(def.y[curve]);
        flow.add(def.y[curve], runs.size() > 1 ? colours::dim : colour_of_run(curve));
    }
    flow.add(runs.front().y_unit().empty() ? "" : fmt::format("in {}", runs.front().y_unit()), colours::dim);
    flow.end_line();
    const ImVec2 low{place.corner.x + scaled(42), std::min(flow.pen.y + scaled(4), end.y - scaled(80))};
    const Graph graph(runs, now, low, {std::max(end.x, low.x + scaled(8)), end.y - scaled(17)});
    graph.draw_axes();
    graph.draw_curves();
    const std::optional<std::int64_t> tick = graph.follow_cursor();
    ImGui::PopClipRect();
    return ImGui::IsItemActive() ? tick : std::nullopt;
}

}  // namespace sunaba
