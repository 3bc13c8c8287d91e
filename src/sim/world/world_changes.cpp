// What a program does to a running world between two ticks.
#include "core/world_scene.hpp"
#include "sim/world/amend/kept_contacts.hpp"
#include "sim/world/amend/likeness.hpp"
#include "sim/world/world.hpp"

namespace sunaba {

double World::mass_of(const Scene& scene, Members members, std::size_t at) const {
    return members.are_bodies ? rigids_of(scene).bodies[members.first + at].mass
                              : start_.masses()[members.first + at];
}

void World::change(Members members, std::span<const MemberState> states) {
    const std::vector<MemberState> olds = read_members(buffers_, members);
    for (std::size_t at = 0; at < olds.size(); ++at) {
        const MemberState& old = olds[at];
        if (old.is_asleep || old.is_pinned) lasting_.news |= wakes_all_things;
        if (old.is_present != states[at].is_present || old.placement.centre != states[at].placement.centre)
            lasting_.news |= came_or_went;
    }
    write_members(buffers_, members, states);
    watch_.quiet_ticks = watch_.calm_ticks = 0;
}

void World::put_guest(const Scene& scene, std::size_t place) {
    const std::size_t id = static_cast<std::size_t>(first_guest(scene)) + place;
    const MemberState old = read_members(buffers_, {.first = id}).front();
    lasting_.news |=
        came_or_went | (old.is_present && (old.is_asleep || old.is_pinned) ? wakes_all_things : 0);
    start_.put_guest(scene, scene.things().guests.at(place), id, buffers_);
    if (steering_) steering_->forget_start();
}

void World::amend(const Scene& before, const Scene& scene, std::int64_t tick) {
    const bool keeps_grains = may_keep_grains(before, scene);
    if (keeps_grains && differ_only_in_bodies(before, scene)) {
        replace_bodies(before, scene, tick);
    } else {
        replace_things(before, scene, tick, keeps_grains);
    }
    lasting_.news |= wakes_all_things | came_or_went;
}

void World::replace_things(const Scene& before, const Scene& scene, std::int64_t tick, bool keeps_grains) {
    buffers_.check_limits(scene);
    Interactions::check_rates(scene);
    Moment last = moment(before);
    last.sameness = Sameness::by_id;
    KeptContacts contacts(buffers_);
    KeptManifolds manifolds(buffers_);
    start_ = keeps_grains ? Start(scene, before, start_) : Start(scene);
    lay_out(scene, WorldBuffers::Lists::kept);
    buffers_.clear_all_but_contacts();
    std::ranges::fill(state().host, std::byte{0});
    start_.upload(buffers_);
    const Resumed resumed = resume_things(scene, last);
    const NewIds colliders = new_collider_ids(before, scene);
    std::move(contacts).put_back(last, scene, resumed.balls, colliders, buffers_);
    std::move(manifolds).put_back(resumed.bodies, colliders, buffers_);
    get_ready(scene, tick);
    make_way(scene, last, resumed);
}

void World::replace_bodies(const Scene& before, const Scene& scene, std::int64_t tick) {
    const RigidMoment moment = rigid_moment(before);
    KeptManifolds manifolds(buffers_);
    start_.replace_bodies(scene);
    start_.rigids().allocate(buffers_);
    buffers_.reallocate_rigids(scene);
    start_.rigids().upload_traits(buffers_);
    start_.rigids().start(buffers_);
    fit_rigid_stage();
    if (steering_) steering_->forget_start();
    // The fixed bodies' drags follow those of the colliders.
    for (std::size_t drive = buffers_.collider_total; drive < max_colliders; ++drive)
        lasting_.colliders.drags.at(drive) = {};
    std::move(manifolds).put_back(resume_bodies(moment, before, scene, Sameness::by_id),
                                  new_collider_ids(before, scene), buffers_);
    colliders_.define(scene);
    colliders_.start(scene, tick);
    std::ranges::fill(recent_, PastTick{});
    forget_reports();
}

}  // namespace sunaba
