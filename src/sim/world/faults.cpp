#include "sim/world/faults.hpp"

#include <fmt/format.h>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "sunaba/error.hpp"

namespace sunaba {

void throw_faults(const Scene& scene, const WorldReport& report) {
    const bool is_stalled = report[layout::report_stalled_slice] != 0;
    if (report[layout::report_blow_up] == 0 && report[layout::report_crowd] == 0 && !is_stalled) return;

    if (const std::optional<Instability> unstable = instability_of(scene)) {
        const Key key = unstable->key;
        throw Breakdown(
            fmt::format("the world blew up: {} is {:.4g}, and {} substeps bear about {:.3g}; "
                        "lower it, or raise world.substeps",
                        key->key, scene.real(key), scene.integer("world.substeps"), unstable->limit),
            key->key);
    }
    if (report[layout::report_blow_up] != 0) {
        throw Breakdown(fmt::format("the world blew up under world.response = \"{}\": a speed is no longer a "
                                    "sane number; try more world.substeps",
                                    scene.text("world.response")),
                        Key("world.substeps")->key);
    }
    if (is_stalled && report[layout::report_rigid_pairs] > report[layout::report_pairs]) {
        throw Breakdown(fmt::format("too many rigid bodies are in one place: {} pairs of their parts may "
                                    "touch in a slice of a tick; "
                                    "spread them out, or give them simpler shapes",
                                    report[layout::report_rigid_pairs]),
                        "");
    }
    // A stall that catching up did not end is one of more pairs than the lists may hold.
    const std::string how_many =
        is_stalled ? fmt::format("{} pairs of them may touch", report[layout::report_pairs])
                   : fmt::format("one can reach more than {} others", layout::max_neighbours);
    throw Breakdown(
        fmt::format("too many balls are in one place: {} in a slice of a tick; spread them out, or "
                    "raise world.slices if they are fast",
                    how_many),
        "");
}

}  // namespace sunaba
