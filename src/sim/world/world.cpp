#include "sim/world/world.hpp"

#include <xxhash.h>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "sim/world/setup/make_way.hpp"

namespace sunaba {
namespace {

/// Among fewer, a search costs too little to be worth putting off.
constexpr std::int64_t least_balls_with_skins = 1000;

}  // namespace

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
    if (buffers_.with_liquid) liquid_.emplace(gpu, buffers_);
}

bool World::suits(const Scene& scene) const {
    return is_3d(scene) == buffers_.spheres && is_linked(scene) == buffers_.linked &&
           has_rigids(scene) == buffers_.with_rigids && has_liquid(scene) == buffers_.with_liquid;
}

LastingState World::state() {
    LastingState state = buffers_.lasting();
    state.host = std::as_writable_bytes(std::span(&lasting_, 1));
    // A snapshot may be taken in a stall that the host has not yet heard of.
    for (Buffer& copy : late_reports_.copies()) state.unhashed.push_back(&copy);
    state.unhashed_host = std::as_writable_bytes(std::span(&watch_, 1));
    state.recent = &recent_;
    return state;
}

void World::allocate(const Scene& scene) {
    buffers_.check_limits(scene);
    Interactions::check_rates(scene);
    start_ = Start(scene);
    lay_out(scene, WorldBuffers::Lists::anew);
}

void World::lay_out(const Scene& scene, WorldBuffers::Lists lists) {
    buffers_.has_ball_materials = start_.has_ball_materials();
    buffers_.has_own_rolling = start_.has_own_rolling();
    start_.links().allocate(buffers_);
    start_.rigids().allocate(buffers_);
    buffers_.allocate(scene, lists);
    start_.rigids().upload_traits(buffers_);
    fit_rigid_stage();
    start_.upload_paints(buffers_);
    start_.upload_films(buffers_);
    if (steering_) steering_->forget_start();
    if (!linkage_ && buffers_.links.tied_total + buffers_.links.trail_total > 0)
        linkage_.emplace(*gpu_, buffers_);
    buffers_.features = contact_features_of(scene);
    if (uses_pbd(scene)) pbd_stepper().prepare(*gpu_);
    if (uses_velocity(scene)) stepper_for(scene);
    colliders_.define(scene);
    forget_reports();
}

void World::fit_rigid_stage() {
    if (!buffers_.with_rigids) return;
    const auto made = std::ranges::find_if(rigid_stages_,
                                           [this](const RigidStage& stage) { return stage.suits(buffers_); });
    rigid_stage_ = made != rigid_stages_.end() ? &*made : &rigid_stages_.emplace_back(*gpu_, buffers_);
    rigid_stage_->interactions.forget_silhouette();
}

void World::start(const Scene& scene) {
    start_.upload(buffers_);
    get_ready(scene, 0);
    find_first_contacts(scene, 0);
}

Moment World::moment(const Scene& scene) const {
    Moment moment = moment_of(scene, buffers_, start_.links());
    moment.drags.assign(lasting_.colliders.drags.begin(), lasting_.colliders.drags.end());
    moment.births = lasting_.births;
    moment.rigids = rigid_moment(scene);
    return moment;
}

RigidMoment World::rigid_moment(const Scene& scene) const {
    RigidMoment moment = rigid_moment_of(scene, buffers_, start_.rigids());
    for (std::size_t body = 0; body < buffers_.rigids.total; ++body)
        moment.drags.push_back(colliders_.drag_of(start_.rigids().drive_of(body)));
    return moment;
}

SameBodies World::resume_bodies(const RigidMoment& moment, const Scene& before, const Scene& scene,
                                Sameness sameness) {
    SameBodies kept = same_bodies(before, scene, sameness);
    carry_rigids_over(moment, before, scene, kept, sameness, buffers_, start_.rigids());
    for (const auto [now, old] : kept) {
        if (rigids_of(scene).bodies[now].is_fixed() && start_.rigids().drive_of(now) < max_colliders)
            lasting_.colliders.drags.at(start_.rigids().drive_of(now)) = moment.drags[old];
    }
    return kept;
}

World::Resumed World::resume_things(const Scene& scene, const Moment& moment) {
    SameBodies bodies = resume_bodies(moment.rigids, moment.scene, scene, moment.sameness);
    Resumed resumed{carry_over(moment, scene, buffers_, start_.links()), std::move(bodies)};
    const std::vector<ColliderDef>& before = moment.scene.things().colliders;
    for (std::size_t index = 0; index < scene.things().colliders.size(); ++index) {
        const auto same = std::ranges::find(before, scene.things().colliders[index]);
        if (same != before.end())
            lasting_.colliders.drags.at(index) =
                moment.drags[static_cast<std::size_t>(same - before.begin())];
    }
    lasting_.births = moment.births;
    return resumed;
}

void World::make_way(const Scene& scene, const Moment& before, const Resumed& resumed) {
    if (!buffers_.with_liquid) return;
    const Readout now = read();
    EditedWorld world{scene, now, {}, before, resumed.balls, resumed.bodies};
    for (RigidState body : now.rigids().bodies()) {
        if (rigids_of(scene).bodies[body.id].is_fixed())
            body.placement = colliders_.placement_of(start_.rigids().drive_of(body.id));
        world.bodies.push_back(body);
    }
    make_new_liquid_give_way(world, buffers_);
    // A program keeps track of the balls that it has, so its edits take none away.
    if (before.sameness == Sameness::by_start) make_old_liquid_give_way(world, buffers_);
}

void World::resume(const Scene& scene, std::int64_t tick, const Moment& moment) {
    const Resumed resumed = resume_things(scene, moment);
    get_ready(scene, tick);
    make_way(scene, moment, resumed);
    find_first_contacts(scene, tick);
}

void World::get_ready(const Scene& scene, std::int64_t tick) {
    if (keeps_time()) lasting_.tick = tick;
    colliders_.start(scene, tick);
    buffers_.pointer_total = 0;
    buffers_.has_births = lasting_.births > 0;
    std::ranges::fill(recent_, PastTick{});
    buffers_.update_step(scene);
    forget_reports();
    if (linkage_) linkage_->start(scene, tick);
    if (buffers_.with_rigids) buffers_.fill_with_zeros({"rigid_anchors", "rigid_strides"});
}

void World::find_first_contacts(const Scene& scene, std::int64_t tick) {
    if (uses_pbd(scene)) return;
    // Here there is time to wait, until the pairs fit and most have their colours.
    constexpr int most_searches = 6;
    for (int searches = 0; searches < most_searches;) {
        buffers_.fit(scene);
        buffers_.update_step(scene);
        broad_phase_.clear();
        find_contacts(scene, {.tick = tick, .slice = slice_of(scene, 0)});
        const WorldReport report = read_report();
        if (report[layout::report_stalled_slice] == 0) {
            searches = report[layout::report_stale] != 0 || buffers_.rigids.leaf_total > 1 ? searches + 1
                                                                                           : most_searches;
        } else if (!end_stall(report)) {
            return;
        }
    }
    if (auto& stepper = steppers_[buffers_.features].constraint)
        stepper->locate(scene, slice_of(scene, 0), 0);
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
    Steppers& made = steppers_[buffers_.features];
    if (scene.text("world.response") == "constraint")
        return made.constraint ? *made.constraint : made.constraint.emplace(*gpu_, buffers_);
    return made.simple ? *made.simple : made.simple.emplace(*gpu_, buffers_);
}

PbdStepper& World::pbd_stepper() {
    std::optional<PbdStepper>& made = steppers_[buffers_.features].pbd;
    return made ? *made : made.emplace(*gpu_, buffers_);
}

void World::step(const Scene& scene, std::int64_t tick) {
    WorldReport report{};
    late_reports_.read_oldest(std::as_writable_bytes(std::span(report)));
    if (report[layout::report_stalled_slice] != 0) report = caught_up_report();
    throw_faults(scene, report);
    heed(report);

    remember(scene, tick);
    const Outside outside = begin_tick(scene, tick, pointers_, silhouette_);
    // If all slept some ticks ago and nothing has come since, this tick would change nothing.
    const bool is_quiet = !outside.disturbs() && !outside.wakes_all;
    watch_.quiet_ticks =
        is_quiet && buffers_.links.trail_total == 0 && !uses_pbd(scene) ? watch_.quiet_ticks + 1 : 0;
    if (watch_.quiet_ticks > LateCopies::delay && report[layout::report_moving] == 0) {
        if (keeps_time()) lasting_.tick = tick + 1;
        return;
    }
    if (!is_quiet) watch_.calm_ticks = 0;
    std::ranges::rotate(recent_, recent_.begin() + 1);
    run_tick(scene, tick, outside, std::nullopt);
}

void World::heed(const WorldReport& report) {
    // The count is some ticks old, and may have gone on rising since.
    const std::size_t pairs = report[layout::report_pairs];
    const std::size_t before = std::exchange(watch_.reported_pairs, pairs);
    const std::size_t rise = pairs > before ? LateCopies::delay * (pairs - before) : 0;
    // A jump, as when a lattice starts to fall, is no trend.
    buffers_.make_room_for(pairs + std::min(rise, pairs / 8));
    buffers_.make_room_for_parts(report[layout::report_rigid_pairs]);
    watch_.calm_ticks = report[layout::report_brisk] != 0 ? 0 : watch_.calm_ticks + 1;
}

World::Outside World::begin_tick(const Scene& scene, std::int64_t tick, std::span<const Pointer> pointers,
                                 const std::shared_ptr<const Silhouette>& silhouette) {
    const bool is_shaded = rigid_stage_ != nullptr && rigid_stage_->interactions.shade(silhouette);
    const bool has_pointers = pointer_slots_.begin_tick(scene, tick, pointers);
    const bool colliders_move = colliders_.begin_tick(scene, tick);
    const std::size_t births = interactions_.plan_births(scene, tick, pointers);
    lasting_.births += static_cast<std::int64_t>(births);
    const std::uint64_t news = std::exchange(lasting_.news, 0);
    return {has_pointers, colliders_move, births > 0 || (news & came_or_went) != 0,
            (news & wakes_all_things) != 0 || !scene.things().rigs.empty() || is_steered(scene) ||
                is_shaded || (colliders_move && buffers_.rigids.carrier_total > 0)};
}

void World::interact(const Scene& scene, bool colliders_move) {
    const std::uint32_t births = interactions_.disturb(scene, colliders_move);
    if (rigid_stage_ != nullptr) rigid_stage_->interactions.run(scene, births);
    interactions_.give_birth(scene);
}

void World::follow_settings(const Scene& scene) {
    buffers_.has_births = lasting_.births > 0;
    buffers_.fit(scene);
    // Cohesion comes and goes with a slider.
    if (rigid_stage_ != nullptr && !rigid_stage_->suits(buffers_)) fit_rigid_stage();
    buffers_.update_step(scene);
}

void World::run_tick(const Scene& scene, std::int64_t tick, Outside outside,
                     std::optional<std::uint32_t> stalled_slice) {
    follow_settings(scene);
    broad_phase_.clear();
    const bool interacts = !stalled_slice && (outside.disturbs() || !scene.things().sinks.empty());
    if (interacts) interact(scene, outside.colliders_move);
    if (rigid_stage_ != nullptr) rigid_stage_->solver.begin_tick(scene, tick, outside.colliders_move);
    if (linkage_) linkage_->begin_tick(scene, tick, interacts, stalled_slice.has_value());
    const bool steers = is_steered(scene);
    if (steers && !steering_) steering_.emplace(*gpu_, buffers_);
    if (steers && !stalled_slice) steering_->begin_tick(scene, tick, start_);

    if (uses_pbd(scene)) gpu_->timers.time("substeps", [&] { pbd_stepper().run(scene); });
    const std::uint32_t first = stalled_slice.value_or(0);
    // Neither a collider's travel nor a link's pull is counted against a ball's reach.
    const bool may_last = !outside.colliders_move && !buffers_.linked && !steers;
    for (std::uint32_t index = first; index < slice_count(scene) && !uses_pbd(scene); ++index) {
        if (index > first) broad_phase_.clear();
        const bool is_changed = outside.wakes_all || outside.has_births || stalled_slice;
        run_slice(scene, {.tick = tick,
                          .slice = slice_of(scene, index),
                          .wakes_all = outside.wakes_all && index == 0,
                          .is_forced = !may_last || (is_changed && index == first),
                          .has_skins = may_last && scene.census().balls >= least_balls_with_skins,
                          .predicts_hits = watch_.calm_ticks <= LateCopies::delay || buffers_.linked});
    }
    if (!uses_pbd(scene)) islands_.run(scene, tick);
    if (steers) steering_->end_tick(scene);

    if (keeps_time()) lasting_.tick = tick + 1;
    if (linkage_) linkage_->end_tick(scene);
    colliders_.end_tick(scene, tick);
    late_reports_.replace_oldest();
}

void World::find_contacts(const Scene& scene, const SearchDef& search) {
    if (liquid_) liquid_->find_neighbours(scene);
    if (rigid_stage_ != nullptr) rigid_stage_->search.find_pairs(scene, search);
    broad_phase_.run(scene, search);
    colouring_.run(scene);
    if (rigid_stage_ != nullptr) rigid_stage_->search.find_contacts(scene);
}

void World::run_slice(const Scene& scene, const SearchDef& search) {
    gpu_->timers.time("broad phase", [&] { find_contacts(scene, search); });
    gpu_->timers.time("substeps", [&] {
        if (search.slice.index == 0 && buffers_.keeps_records()) {
            buffers_["records"].fill_with_zeros();
            buffers_["earlier_motions"].copy_from(buffers_["motions"]);
        }
        if (buffers_.records_bodies()) buffers_.fill_with_zeros({"manifold_records", "touch_records"});
        stepper_for(scene).run(
            scene, search.slice, scene.census().balls + lasting_.births,
            {rigid_stage_ != nullptr ? &rigid_stage_->solver : nullptr, liquid_ ? &*liquid_ : nullptr});
    });
}

std::uint64_t World::hash_of_the_rest() const {
    const auto hash_of = [](auto elements, std::uint64_t seed) {
        return XXH3_64bits_withSeed(elements.data(), elements.size_bytes(), seed);
    };
    std::uint64_t hash = 0;
    for (const BufferName name :
         std::initializer_list<BufferName>{"islands", "travels", "pulls", "jacobi_sums", "travel_limits"}) {
        const auto bytes = buffers_[name].read<std::byte>();
        hash = hash_of(std::span(bytes), hash);
    }
    const auto keys = buffers_["keys"].read<glm::uvec2>();
    const auto impulses = buffers_["impulses"].read<glm::vec4>();
    const auto records = buffers_["records"].read<glm::vec4>();
    const std::size_t contacts = buffers_["launches"].read<glm::uvec4>()[layout::launch_contacts].w;
    const std::size_t texels = buffers_.keeps_records() ? buffers_.twist_texels() : 0;
    for (std::size_t slot = 0; slot < contacts; ++slot) {
        const std::uint64_t pair = hash_of(std::span(&keys[slot], 1), 0);
        hash += hash_of(std::span(records).subspan(slot * texels, texels),
                        hash_of(std::span(&impulses[slot], 1), pair));
    }
    if (!buffers_.with_rigids) return hash;
    const auto parts = buffers_["manifold_keys"].read<glm::uvec4>();
    const auto loads = buffers_["manifold_loads"].read<glm::vec4>();
    const std::size_t each = loads.size() / parts.size();
    const std::size_t manifolds = buffers_["launches"].read<glm::uvec4>()[layout::launch_manifold_list].x;
    for (std::size_t slot = 0; slot < manifolds; ++slot)
        hash += hash_of(std::span(loads).subspan(slot * each, each), hash_of(std::span(&parts[slot], 1), 0));
    return hash;
}

}  // namespace sunaba
