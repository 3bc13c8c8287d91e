#include "app/window/load_guard.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "sim/world/step_values.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

double work_of(const Session& session) {
    double work = 0;
    for (std::size_t run = 0; run < session.run_count(); ++run) work += work_of_tick(session.scene_of(run));
    return work;
}

Key passes_key(const Scene& scene) {
    return uses_pbd(scene) ? Key("pbd.iterations") : Key("world.passes");
}

/// How many times the usual number of pairs a ball has, by how far it reaches in a slice from rest.
double crowding_of(const Scene& scene) {
    if (uses_pbd(scene)) return 1;
    const double fall =
        glm::length(gravity_of(scene)) * std::pow(tick_seconds(scene) / slice_count(scene), 2);
    const double radii = 1 + scene.real("world.margin") + fall / usual_radius(scene);
    return std::min(std::pow(radii, dimensions_of(scene)), 1 + static_cast<double>(scene.census().balls) / 6);
}

/// The room for pairs that a start takes, past what so many balls usually need.
double spare_pairs_of(const Scene& scene) {
    constexpr double usual_pairs = 8;
    double pairs = 0;
    for (const Scene& run : scene.runs()) {
        const auto balls = static_cast<double>(run.census().balls);
        pairs += std::max(static_cast<double>(first_capacity(run)), crowding_of(run) * balls) -
                 usual_pairs * balls;
    }
    return pairs;
}

std::string causes_of_work(const Scene& scene) {
    std::string causes =
        fmt::format("{} balls, world.substeps = {}", scene.census().balls, scene.integer("world.substeps"));
    if (const Key passes = passes_key(scene); has_links(scene))
        causes += fmt::format(", {} = {}", passes->key, scene.integer(passes));
    if (crowding_of(scene) > 2)
        causes += ", and a long reach from world.gravity, world.margin or world.tick_rate";
    return causes;
}

}  // namespace

// The weights are from timings on llvmpipe.
double work_of_tick(const Scene& scene) {
    constexpr double substep_launches = 2000;
    constexpr double pass_launches = 500;
    constexpr double one_link = 0.3;
    if (scene.kind() != Kind::world) return 0;
    const auto links = static_cast<double>(scene.assembly().links.size());
    const double pass = links > 0 ? pass_launches + one_link * links : 0;
    const double passes = pass * static_cast<double>(scene.integer(passes_key(scene)));
    if (uses_pbd(scene) && scene.flag("pbd.converge")) return pass;
    const double balls =
        static_cast<double>(scene.census().balls) * (is_3d(scene) ? 2 : 1) * crowding_of(scene);
    const double substep = (substep_launches + balls) * (uses_pbd(scene) ? 0.1 : 1) + passes;
    return substep * static_cast<double>(scene.integer("world.substeps"));
}

// The first is measured, on two cores. The second only has to keep a GPU clear of its watchdog.
double work_of_a_second(const DeviceInfo& device) {
    return device.renderer.find("llvmpipe") != std::string::npos ? 4e6 : 1e8;
}

void LoadGuard::allow(const Session& session) {
    most_work_ = std::max(most_work_, 2 * work_of(session));
    is_holding_ = false;
}

void LoadGuard::check_start(const Scene& scene, const std::vector<Edit>& edits) const {
    const auto restart = std::ranges::find_if(edits, [](const Edit& edit) {
        const std::optional<Key> key = Key::find(edit.key);
        return key && (*key)->effect == Effect::restart;
    });
    if (scene.kind() != Kind::world || restart == edits.end()) return;
    const double pairs = spare_pairs_of(edited(scene, edits));
    if (pairs <= std::max(most_spare_pairs_, spare_pairs_of(scene))) return;
    throw InputError(fmt::format(
        "{} is left as it was: the world would stand still for seconds here, to make room for {:.0f} million "
        "pairs of balls. To have that value, give it in the scene's file or with --set",
        restart->key, pairs / 1e6));
}

void LoadGuard::check(Player& player, const Toolbox& toolbox, Notices& notices) {
    if (is_holding_ && !player.paused) return allow(player.session());
    const bool is_heavy = work_of(player.session()) > most_work_;
    if (is_holding_ && !is_heavy) {
        is_holding_ = false;
        // An empty world that was opened since waits to be built in.
        player.paused = toolbox.building;
    }
    if (!is_heavy || player.paused) return;
    is_holding_ = player.paused = true;
    notices.error(
        fmt::format("Paused, since a tick may take seconds here: {}. Change one, or press Space to play "
                    "all the same",
                    causes_of_work(player.scene())));
}

}  // namespace sunaba
