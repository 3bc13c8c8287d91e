// The calls of a Sandbox that are about single things of its world.
#include <fmt/format.h>

#include "core/text.hpp"
#include "files/scene_reader.hpp"
#include "files/typed_things.hpp"
#include "library/parts.hpp"
#include "session/datum_text.hpp"

namespace sunaba {

Id Sandbox::add(const Definition& definition) {
    return parts_->with_session([&](Session& session) { return parts_->editor.add(session, definition); });
}

void Sandbox::remove(Id id) {
    parts_->with_session([&](Session& session) { parts_->editor.remove(session, id); });
}

void Sandbox::set(Id id, std::string_view key, const Datum& value) {
    parts_->with_session([&](Session& session) { parts_->editor.set(session, std::array{id}, key, value); });
}

void Sandbox::set(std::string_view key, const Datum& value) {
    const Scene& scene = parts_->running->session.scene();
    const std::optional<NamedField> field = find_named_field(scene, key);
    if (!field)
        return apply(
            {.edits = {{std::string(key), parse_value(scene.parameter_named(key),
                                                      datum_to_toml(value, dimensions_of(scene)))}}});
    const std::vector<Id> ids = find_all(key.substr(0, key.rfind('.')));
    if (ids.empty()) throw InputError(fmt::format("what {} names has been removed", excerpt(key)));
    parts_->with_session([&](Session& session) { parts_->editor.set(session, ids, field->key, value); });
}

void Sandbox::push(Id id, Vec3 impulse, std::optional<Vec3> point) {
    parts_->with_session([&](Session& session) { WorldHandle(session).push(id, impulse, point); });
}

void Sandbox::set_velocity(Id id, Vec3 velocity) {
    parts_->with_session(
        [&](Session& session) { WorldHandle(session).set_motion(id, velocity, std::nullopt); });
}

void Sandbox::set_spin(Id id, Vec3 spin) {
    parts_->with_session([&](Session& session) { WorldHandle(session).set_motion(id, std::nullopt, spin); });
}

void Sandbox::set_position(Id id, Vec3 position) {
    parts_->with_session([&](Session& session) { WorldHandle(session).set_position(id, position); });
}

bool Sandbox::contains(Id id) const {
    return parts_->with_session([&](Session& session) { return WorldHandle(session).contains(id); });
}

std::vector<Id> Sandbox::find_all(std::string_view name) const {
    return parts_->with_session([&](Session& session) {
        const WorldHandle handle(session);
        std::vector<Id> ids;
        for (const ThingId id : things_named(session.scene(), name)) {
            if (handle.contains(public_id(id))) ids.push_back(public_id(id));
        }
        return ids;
    });
}

Id Sandbox::find(std::string_view name) const {
    const std::vector<Id> ids = find_all(name);
    if (ids.size() == 1) return ids.front();
    throw InputError(
        ids.empty() ? fmt::format("no thing is named {}", excerpt(name))
                    : fmt::format("{} things are named {}; find_all gives them", ids.size(), excerpt(name)));
}

std::string Sandbox::name_of(Id id) const {
    return parts_->with_session(
        [&](Session& session) { return WorldHandle(session).roster_with(id).name_of(id); });
}

std::string_view Sandbox::kind_of(Id id) const {
    return parts_->with_session(
        [&](Session& session) { return WorldHandle(session).roster_with(id).kind_of(id); });
}

State Sandbox::state_of(Id id) const {
    return parts_->with_session([&](Session& session) { return WorldHandle(session).state_of(id); });
}

std::optional<RayHit> Sandbox::cast_ray(Vec3 origin, Vec3 direction, double length) const {
    return parts_->with_session(
        [&](Session& session) { return WorldHandle(session).cast_ray(origin, direction, length); });
}

void Sandbox::watch(Id id, bool is_wanted) {
    if (is_wanted) parts_->with_session([&](Session& session) { WorldHandle(session).check(id); });
    parts_->contacts.watch(id, is_wanted);
}

std::vector<ContactEvent> Sandbox::contact_events() const {
    return parts_->contacts.events();
}

}  // namespace sunaba
