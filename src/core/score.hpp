// What directs a scene as it runs: its forces, its keyframes, and the controls that are mapped to its values.
// Its plots are here too, since they also come and go while it runs on.
#pragma once

#include "core/force.hpp"
#include "core/things.hpp"

namespace sunaba {

inline constexpr std::size_t max_tracks = 64;
inline constexpr std::size_t max_keyframes = 1024;
inline constexpr std::size_t max_controls = 128;
inline constexpr std::size_t max_plots = 4;
inline constexpr std::size_t max_curves = 8;
inline constexpr std::size_t max_formula_length = 500;
inline constexpr Range keyframe_seconds{0, 1e7};
inline constexpr Range smoothing_seconds{0, 600};

/// The lists of a scene file.
inline constexpr std::array<std::string_view, 4> score_lists{"force", "animate", "control", "plot"};

enum class Ease : std::uint8_t { linear, smooth, step };
inline constexpr std::array<std::string_view, 3> ease_names{"linear", "smooth", "step"};

struct Keyframe {
    double seconds = 0;
    Value value{};

    bool operator==(const Keyframe&) const = default;
};

/// The keyframes of one value. Before the first and after the last, it stands still.
struct Track {
    std::string key{};
    std::vector<Keyframe> keyframes{};  ///< In the order of their times.
    Ease ease = Ease::linear;
    bool loops = false;  ///< At its last keyframe it starts again from 0 s.
    Origin origin{};

    [[nodiscard]] Value at(const Parameter& parameter, double seconds) const;
    bool operator==(const Track&) const = default;
};

/// The value that lies a share of the way from one to the other. One that has no between changes at a half.
[[nodiscard]] Value blend(const Parameter& parameter, const Value& from, const Value& to, double share);

inline constexpr std::array<std::string_view, 4> sound_bands{"level", "bass", "mid", "treble"};

/// Takes a number from 0 to 1 from its source, and gives it to a value or an action.
struct Control {
    std::string source{};  ///< As `checked_source` writes it.
    std::string key{};
    std::vector<Value> range{};  ///< What 0 and 1 become. An action has none.
    double smoothing = 0;        ///< Seconds.
    Origin origin{};

    bool operator==(const Control&) const = default;
};

/// In its one right spelling. Throws an InputError that lists the forms.
[[nodiscard]] std::string checked_source(std::string_view source);

inline constexpr std::array<std::string_view, 3> action_names{"reset", "pulse", "next_shape"};
[[nodiscard]] std::optional<Action> action_named(std::string_view name);

/// The number that is taken off a plot's first curve.
enum class Measure : std::uint8_t { none, slope, period, root, max, min, last };
inline constexpr std::array<std::string_view, 7> measure_names{"none", "slope", "period", "root",
                                                               "max",  "min",   "last"};

inline constexpr std::size_t max_plot_data = 1000;

/// Curves of a running world. The engine only keeps it; src/app/lab works its formulas out.
struct PlotDef {
    std::string title{};
    std::string x = "time";
    std::vector<std::string> y{};
    Measure measure = Measure::none;
    std::string until{};       ///< The measure leaves out all from the first tick at which this is not 0.
    std::string theory{};      ///< What the measure should come to, from the values at the start.
    std::vector<Pair> data{};  ///< Points that were measured elsewhere, to draw beside the curves.
    std::optional<Pair> x_range{};  ///< What the graph shows of x; by default all.
    Origin origin{};

    bool operator==(const PlotDef&) const = default;
};

struct Score {
    std::vector<Force> forces{};
    std::vector<Track> tracks{};
    std::vector<Control> controls{};
    std::vector<PlotDef> plots{};

    // Each is null if there is none.
    [[nodiscard]] const Force* force_named(std::string_view name) const;
    [[nodiscard]] const Track* track_of(std::string_view key) const;
    /// Whether keyframes or a control give that value. They override an entry of the list of shapes.
    [[nodiscard]] bool drives(std::string_view key) const;
    /// One that no force has yet, such as wind or wind2.
    [[nodiscard]] std::string fresh_name(ForceType type) const;
    /// Throws an InputError unless a new force may have it.
    void check_new_name(std::string_view name) const;

    bool operator==(const Score&) const = default;
};

}  // namespace sunaba
