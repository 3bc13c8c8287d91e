#include "files/score_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/direction.hpp"
#include "core/text.hpp"
#include "core/world_scene.hpp"
#include "files/text_file.hpp"
#include "files/things_writer.hpp"
#include "files/toml_fields.hpp"
#include "files/toml_value.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

/// One table of a list. A fault is told with the line of its key.
class ScoreEntry {
public:
    ScoreEntry(const toml::table& table, std::string_view list, std::string_view file,
               const std::vector<std::string_view>& keys, std::size_t required)
        : table_(&table), file_(file) {
        check_keys(table, keys, list, file);
        for (const std::string_view key : std::span(keys).first(required)) {
            if (!table.contains(key)) origin().fail(fmt::format("[[{}]] needs the key {}", list, key));
        }
    }

    [[nodiscard]] Origin origin() const { return {fmt::format("{}:{}", file_, table_->source().begin.line)}; }

    /// Does nothing if the key is left out.
    template <class Function>
    void read(std::string_view key, Function take) const {
        const toml::node* const node = table_->get(key);
        try {
            if (node != nullptr) take(*node);
        } catch (const InputError& error) {
            fail_at(file_, node->source().begin.line, error.what());
        }
    }

    template <class Type>
    void read_into(Type& into, const Parameter& parameter) const {
        read(parameter.key, [&](const toml::node& node) {
            into = std::get<Type>(checked(parameter, to_value(parameter, node)));
        });
    }

private:
    const toml::table* table_;
    std::string_view file_;
};

constexpr Parameter text_named(std::string_view key) {
    return {.key = key, .type = Type::text, .range = {0, 200}};
}

const toml::array& list_in(const toml::node& node, std::string_view key) {
    if (!node.is_array()) throw InputError(fmt::format("{} must be a list in square brackets", key));
    return *node.as_array();
}

std::vector<Value> values_for(const Scene& scene, std::string_view key, const toml::array& list) {
    std::vector<Value> values;
    for (const toml::node& node : list)
        values.push_back(directable_value(scene, key, to_value(scene.parameter_named(key), node)));
    return values;
}

Force read_force(const toml::table& table, const Score& score, const Scene& scene, std::string_view file) {
    std::vector<std::string_view> keys;
    for (const Parameter& row : force_parameters()) keys.push_back(row.key);
    keys.emplace_back("name");
    const ScoreEntry entry(table, "force", file, keys, 1);
    if (scene.kind() == Kind::three_balls) entry.origin().fail("the three balls feel no force");
    Force force("", ForceType::wind, dimensions_of(scene));
    for (const Parameter& row : force_parameters())
        entry.read(row.key, [&](const toml::node& node) { force.set(row, to_value(row, node)); });
    entry.read_into(force.name, text_named("name"));
    entry.read("name", [&](const toml::node& /*node*/) { score.check_new_name(force.name); });
    return force;
}

Track read_track(const toml::table& table, const Scene& scene, std::string_view file) {
    const ScoreEntry entry(table, "animate", file, {"key", "times", "values", "ease", "loop"}, 3);
    Track track{.origin = entry.origin()};
    entry.read_into(track.key, text_named("key"));
    entry.read("key", [&](const toml::node& /*node*/) {
        static_cast<void>(directable_value(scene, track.key, scene.value_named(track.key)));
    });
    entry.read("times", [&](const toml::node& node) {
        const Parameter time{.key = "each entry of times", .range = keyframe_seconds};
        for (const toml::node& one : list_in(node, "times"))
            track.keyframes.push_back({std::get<double>(checked(time, to_value(time, one)))});
        if (!std::ranges::is_sorted(track.keyframes, {}, &Keyframe::seconds))
            throw InputError("times must go from the earliest to the latest");
    });
    entry.read("values", [&](const toml::node& node) {
        const std::vector<Value> values = values_for(scene, track.key, list_in(node, "values"));
        if (values.size() != track.keyframes.size())
            throw InputError(
                fmt::format("there are {} times and {} values", track.keyframes.size(), values.size()));
        for (std::size_t at = 0; at < values.size(); ++at) track.keyframes[at].value = values[at];
    });
    std::string ease(ease_names.front());
    entry.read_into(ease, {.key = "ease", .type = Type::choice, .choices = ease_names});
    track.ease = static_cast<Ease>(std::ranges::find(ease_names, ease) - ease_names.begin());
    entry.read_into(track.loops, {.key = "loop", .type = Type::flag});
    return track;
}

Control read_control(const toml::table& table, const Scene& scene, std::string_view file) {
    const ScoreEntry entry(table, "control", file, {"source", "key", "range", "smoothing"}, 2);
    Control control{.origin = entry.origin()};
    entry.read_into(control.source, text_named("source"));
    entry.read("source",
               [&](const toml::node& /*node*/) { control.source = checked_source(control.source); });
    entry.read_into(control.key, text_named("key"));
    entry.read("key", [&](const toml::node& /*node*/) {
        if (!action_named(control.key)) static_cast<void>(scene.parameter_named(control.key));
    });
    entry.read("range", [&](const toml::node& node) {
        if (action_named(control.key))
            throw InputError(fmt::format("the action {} takes no range", control.key));
        control.range = values_for(scene, control.key, list_in(node, "range"));
    });
    entry.read_into(control.smoothing, {.key = "smoothing", .range = smoothing_seconds});
    return control;
}

PlotDef read_plot(const toml::table& table, std::string_view file) {
    const ScoreEntry entry(table, "plot", file,
                           {"y", "x", "title", "measure", "until", "theory", "data", "x_range"}, 1);
    const auto formula = [](std::string_view key) {
        return Parameter{.key = key, .type = Type::text, .range = {0, max_formula_length}};
    };
    PlotDef plot{.origin = entry.origin()};
    entry.read("y", [&](const toml::node& node) {
        const auto add = [&](const toml::node& one) {
            plot.y.push_back(std::get<std::string>(checked(formula("y"), to_value(formula("y"), one))));
        };
        if (!node.is_array()) return add(node);
        for (const toml::node& one : *node.as_array()) add(one);
    });
    for (const auto& [key, text] :
         {std::pair{"x", &plot.x}, {"title", &plot.title}, {"until", &plot.until}, {"theory", &plot.theory}})
        entry.read_into(*text, formula(key));
    entry.read("data", [&](const toml::node& node) {
        const Parameter point{.key = "each point of data", .type = Type::pair, .range = {-1e30, 1e30}};
        if (!node.is_array() || node.as_array()->size() > max_plot_data)
            throw InputError(
                fmt::format("data must be a list of up to {} points, as in [[0, 1], [2, 3]]", max_plot_data));
        for (const toml::node& one : *node.as_array())
            plot.data.push_back(std::get<Pair>(checked(point, to_value(point, one))));
    });
    entry.read("x_range", [&](const toml::node& node) {
        const Parameter ends{.key = "x_range", .type = Type::pair, .range = {-1e30, 1e30}};
        const auto [low, high] = plot.x_range.emplace(std::get<Pair>(checked(ends, to_value(ends, node))));
        if (high - low <= 1e-9 * std::max(std::abs(low), 1e-20))
            throw InputError("x_range must go from a lower number to a higher one, as in [0, 5]");
    });
    std::string measure(measure_names.front());
    entry.read_into(measure, {.key = "measure", .type = Type::choice, .choices = measure_names});
    plot.measure = static_cast<Measure>(std::ranges::find(measure_names, measure) - measure_names.begin());
    return plot;
}

std::string plot_to_toml(const PlotDef& plot) {
    std::vector<std::string> curves(plot.y.size());
    std::ranges::transform(plot.y, curves.begin(), quote);
    std::string toml = "\n[[plot]]\n";
    if (!plot.title.empty()) toml += fmt::format("title = {}\n", quote(plot.title));
    toml += fmt::format("x = {}\ny = [{}]\n", quote(plot.x), fmt::join(curves, ", "));
    if (plot.measure != Measure::none)
        toml +=
            fmt::format("measure = {}\n", quote(measure_names.at(static_cast<std::size_t>(plot.measure))));
    if (!plot.until.empty()) toml += fmt::format("until = {}\n", quote(plot.until));
    if (!plot.theory.empty()) toml += fmt::format("theory = {}\n", quote(plot.theory));
    if (plot.x_range) toml += fmt::format("x_range = {}\n", to_toml(*plot.x_range));
    std::vector<std::string> points(plot.data.size());
    std::ranges::transform(plot.data, points.begin(), [](Pair point) { return to_toml(point); });
    if (!points.empty()) toml += fmt::format("data = [{}]\n", fmt::join(points, ", "));
    return toml;
}

std::string list_to_toml(const Parameter& parameter, const std::vector<Value>& values) {
    std::vector<std::string> texts(values.size());
    std::ranges::transform(values, texts.begin(),
                           [&](const Value& value) { return value_to_toml(parameter, value, {}); });
    return fmt::format("[{}]", fmt::join(texts, ", "));
}

}  // namespace

void read_score(const toml::table& root, Scene& scene, std::string_view file) {
    const auto tables = [&](std::string_view list, std::size_t limit) {
        std::vector<const toml::table*> entries = entries_of_list(root, list, file);
        if (entries.size() > limit)
            fail_at(file, entries[limit]->source().begin.line,
                    fmt::format("this [[{}]] is past the limit of {}", list, limit));
        return entries;
    };
    Score score;
    for (const toml::table* table : tables("force", max_forces))
        score.forces.push_back(read_force(*table, score, scene, file));
    for (Force& force : score.forces) {
        if (force.name.empty()) force.name = score.fresh_name(force.type());
    }
    if (!score.forces.empty()) scene.set_score(score);
    for (const toml::table* table : tables("animate", max_tracks))
        score.tracks.push_back(read_track(*table, scene, file));
    for (const toml::table* table : tables("control", max_controls))
        score.controls.push_back(read_control(*table, scene, file));
    for (const toml::table* table : tables("plot", max_plots)) score.plots.push_back(read_plot(*table, file));
    if (score != scene.score()) scene.set_score(std::move(score));
}

std::string score_to_toml(const Scene& scene) {
    std::string toml;
    for (const Force& force : scene.score().forces) {
        const Force blank("", ForceType::wind, force.dimensions());
        toml += fmt::format("\n[[force]]\nname = {}\n", quote(force.name));
        for (const Parameter& row : force_parameters()) {
            if (row.key == "type" || force.value(row.key) != blank.value(row.key))
                toml += fmt::format("{} = {}\n", row.key, to_toml(force.value(row.key)));
        }
    }
    for (const Track& track : scene.score().tracks) {
        std::vector<Value> times;
        std::vector<Value> values;
        for (const auto& [seconds, value] : track.keyframes) {
            times.emplace_back(seconds);
            values.push_back(value);
        }
        toml += fmt::format(
            "\n[[animate]]\nkey = {}\ntimes = {}\nvalues = {}\nease = \"{}\"\n{}", quote(track.key),
            list_to_toml({}, times), list_to_toml(scene.parameter_named(track.key), values),
            ease_names.at(static_cast<std::size_t>(track.ease)), track.loops ? "loop = true\n" : "");
    }
    for (const Control& control : scene.score().controls) {
        toml +=
            fmt::format("\n[[control]]\nsource = {}\nkey = {}\n", quote(control.source), quote(control.key));
        if (!control.range.empty())
            toml +=
                fmt::format("range = {}\n", list_to_toml(scene.parameter_named(control.key), control.range));
        if (control.smoothing > 0) toml += fmt::format("smoothing = {}\n", to_toml(control.smoothing));
    }
    for (const PlotDef& plot : scene.score().plots) toml += plot_to_toml(plot);
    return toml;
}

}  // namespace sunaba
