#include "sim/world/world.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "sunaba/error.hpp"

namespace sunaba {

World::World(Gpu& gpu, const Scene& scene)
    : gpu_(&gpu),
      buffers_(gpu.device, scene, lasting_.tick),
      colliders_(buffers_, lasting_.colliders),
      pointer_slots_(buffers_, colliders_, lasting_.pointers),
      interactions_(gpu, buffers_, colliders_),
      planner_(gpu, buffers_),
      broad_phase_(gpu, buffers_, planner_),
      colouring_(gpu, buffers_, planner_),
      islands_(gpu, buffers_),
      late_reports_(gpu.device, buffers_["report"]) {
    pointers_.reserve(max_pointers);
}

bool World::suits(const Scene& scene) const {
    return is_3d(scene) == buffers_.spheres && is_linked(scene) == buffers_.linked;
}

LastingState World::state() {
    LastingState state = buffers_.lasting();
    state.host = std::as_writable_bytes(std::span(&lasting_, 1));
    // The list of pairs then grows after a restore as it did the first time.
    for (Buffer& copy : late_reports_.copies()) state.unhashed.push_back(&copy);
    state.unhashed_host = std::as_writable_bytes(std::span(&watch_, 1));
    return state;
}

void World::allocate(const Scene& scene) {
    buffers_.check_limits(scene);
    Interactions::check_rates(scene);
    start_ = Start(scene);
    buffers_.allocate(scene);
    start_.links().allocate(buffers_);
    buffers_.has_ball_materials = start_.has_ball_materials();
    if (!linkage_ && buffers_.links.tied_total + buffers_.links.trail_total > 0)
        linkage_.emplace(*gpu_, buffers_);
    if (std::exchange(buffers_.collider_features, collider_features_of(scene)) !=
        collider_features_of(scene)) {
        pbd_stepper_.reset();
        constraint_stepper_.reset();
        simple_stepper_.reset();
    }
    if (!pbd_stepper_ && uses_pbd(scene)) pbd_stepper_.emplace(*gpu_, buffers_);
    if (uses_velocity(scene)) stepper_for(scene);
    colliders_.define(scene);
    forget_reports();
}

void World::start(const Scene& scene) {
    start_.upload(buffers_);
    get_ready(scene, 0);
}

Moment World::moment(const Scene& scene) const {
    Moment moment = moment_of(scene, buffers_, start_.links());
    moment.drags.assign(lasting_.colliders.drags.begin(), lasting_.colliders.drags.end());
    moment.births = lasting_.births;
    return moment;
}

void World::resume(const Scene& scene, std::int64_t tick, const Moment& moment) {
    carry_over(moment, scene, buffers_, start_.links());
    const std::vector<ColliderDef>& before = moment.scene.things().colliders;
    for (std::size_t index = 0; index < scene.things().colliders.size(); ++index) {
        const auto same = std::ranges::find(before, scene.things().colliders[index]);
        if (same != before.end())
            lasting_.colliders.drags.at(index) =
                moment.drags[static_cast<std::size_t>(same - before.begin())];
    }
    lasting_.births = moment.births;
    get_ready(scene, tick);
}

void World::get_ready(const Scene& scene, std::int64_t tick) {
    if (keeps_time()) lasting_.tick = tick;
    colliders_.start(scene, tick);
    buffers_.pointer_total = 0;
    buffers_.update_step(scene);
    forget_reports();
    if (linkage_) linkage_->start(scene, tick);
    if (uses_pbd(scene)) return;

    // Here there is time to wait for the count, so a scene may start as crowded as it likes.
    for (bool fits = false; !fits;) {
        buffers_.fill_with_zeros({"report", "pair_heads"});
        broad_phase_.clear();
        find_contacts(scene, false);
        fits = !buffers_.make_room_for(buffers_["report"].read<std::uint32_t>()[layout::report_pairs]);
    }
}

void World::forget_reports() {
    late_reports_.clear();
    watch_ = {};
}

void World::point(const Scene& scene, std::span<const Pointer> pointers) {
    pointers_.assign(pointers.begin(), pointers.end());
    for (Pointer& pointer : pointers_) {
        if (!is_3d(scene)) pointer.last.z = pointer.position.z = 0;
    }
}

Stepper& World::stepper_for(const Scene& scene) {
    if (scene.text("world.response") == "constraint")
        return constraint_stepper_ ? *constraint_stepper_ : constraint_stepper_.emplace(*gpu_, buffers_);
    return simple_stepper_ ? *simple_stepper_ : simple_stepper_.emplace(*gpu_, buffers_);
}

void World::step(const Scene& scene, std::int64_t tick) {
    std::array<std::uint32_t, layout::report_total> report{};
    late_reports_.read_oldest(std::as_writable_bytes(std::span(report)));
    // The count is some ticks old, and may have gone on rising since.
    const std::size_t pairs = report[layout::report_pairs];
    const std::size_t before = std::exchange(watch_.reported_pairs, pairs);
    buffers_.make_room_for(pairs,
                           before > 0 && pairs > before ? 2 * LateCopies::delay * (pairs - before) : 0);
    throw_faults(scene, report);

    const bool has_pointers = pointer_slots_.begin_tick(scene, tick, pointers_);
    const bool colliders_move = colliders_.begin_tick(scene, tick);
    const std::size_t births = interactions_.plan_births(scene, tick, pointers_);
    lasting_.births += static_cast<std::int64_t>(births);
    const bool disturbed = has_pointers || colliders_move || births > 0;
    const bool wakes_all = std::exchange(lasting_.wakes_all, 0) != 0 || !scene.things().rigs.empty();

    // If all slept some ticks ago and nothing has come since, this tick would change nothing.
    watch_.quiet_ticks =
        disturbed || wakes_all || keeps_time() || uses_pbd(scene) ? 0 : watch_.quiet_ticks + 1;
    if (watch_.quiet_ticks > LateCopies::delay && report[layout::report_moving] == 0) return;

    const bool interacts = disturbed || !scene.things().sinks.empty();
    buffers_.update_step(scene);
    broad_phase_.clear();
    if (interacts) interactions_.run(scene, colliders_move);
    if (linkage_) linkage_->begin_tick(scene, tick, interacts);
    advance(scene, tick, wakes_all);
    if (keeps_time()) lasting_.tick = tick + 1;
    if (linkage_) linkage_->end_tick(scene);
    colliders_.end_tick(scene, tick);
    late_reports_.replace_oldest();
}

void World::find_contacts(const Scene& scene, bool wakes_all) {
    broad_phase_.run(scene, wakes_all);
    colouring_.run(scene);
}

void World::advance(const Scene& scene, std::int64_t tick, bool wakes_all) {
    if (uses_pbd(scene)) return gpu_->timers.time("substeps", [&] { pbd_stepper_->run(scene); });
    gpu_->timers.time("broad phase", [&] { find_contacts(scene, wakes_all); });
    gpu_->timers.time("substeps", [&] {
        buffers_["earlier_motions"].copy_from(buffers_["motions"]);
        stepper_for(scene).run(scene, scene.census().balls + lasting_.births);
        islands_.run(scene, tick);
    });
}

void World::check(const Scene& scene) const {
    throw_faults(scene, buffers_["report"].read<std::uint32_t>());
}

std::uint64_t World::hash_of_the_rest() const {
    const auto hash_of = [](auto elements, std::uint64_t seed) {
        return XXH3_64bits_withSeed(elements.data(), elements.size_bytes(), seed);
    };
    std::uint64_t hash = 0;
    for (const BufferName name : std::initializer_list<BufferName>{"islands", "travels", "jacobi_sums"}) {
        const auto bytes = buffers_[name].read<std::byte>();
        hash = hash_of(std::span(bytes), hash);
    }
    const auto keys = buffers_["keys"].read<glm::uvec4>();
    const auto impulses = buffers_["impulses"].read<glm::vec4>();
    const auto records = buffers_["records"].read<glm::vec4>();
    const std::size_t contacts = buffers_["launches"].read<glm::uvec4>()[layout::launch_contacts].w;
    const std::size_t texels = buffers_.twist_texels();
    for (std::size_t slot = 0; slot < contacts; ++slot) {
        const std::uint64_t pair = hash_of(std::span(&keys[slot].x, 3), 0);
        hash += hash_of(std::span(records).subspan(slot * texels, texels),
                        hash_of(std::span(impulses).subspan(slot * texels, texels), pair));
    }
    return hash;
}

void World::throw_faults(const Scene& scene, std::span<const std::uint32_t> report) {
    const std::uint32_t lost_pairs = report[layout::report_lost_pairs];
    const bool crowded = report[layout::report_crowd] != 0;
    if (report[layout::report_blow_up] == 0 && lost_pairs == 0 && !crowded) return;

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
    if (crowded) {
        throw Breakdown(fmt::format("too many balls are in one place: one can reach more than {} others in a "
                                    "tick; spread them out, or raise world.tick_rate if they are fast",
                                    layout::max_neighbours),
                        "");
    }
    throw Breakdown(
        fmt::format("{} pairs of things came near each other before the list could grow to hold "
                    "them; raise world.contacts_per_ball, or world.tick_rate if the balls are fast",
                    lost_pairs),
        "");
}

}  // namespace sunaba
