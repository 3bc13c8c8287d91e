// Edits of a world's things that keep every link, cord, hinge, face and tie pointing at the ball that it
// meant.
#pragma once

#include <functional>

#include "core/thing_lookup.hpp"

namespace sunaba {

/// That end of the rope gets a point of its own, at the place where its ball starts.
void untie(BodyDef& body, bool first, glm::dvec3 place);
/// Gives each ball that a thing names the number that `new_number` returns. With `not_given`, the thing goes.
void renumber(Things& things, const std::function<std::int64_t(std::int64_t)>& new_number);
/// The same for rigid bodies. `named` is what the things came to before any body went. A joint goes with
/// either of its bodies, and a ball that has lost its body is free.
void renumber_rigids(Things& things, const RigidSet& named,
                     const std::function<std::int64_t(std::int64_t)>& new_id);
/// Takes out the links between each pair of balls, and the hinges and the faces that rest on them.
void sever(Things& things, const std::vector<std::array<std::int64_t, 2>>& pairs);

/// A scene that is being edited. A body that has to be changed in one place becomes plain balls and links,
/// with ids of their own. Every other thing keeps its id.
class Draft {
public:
    explicit Draft(const Scene& scene) : scene_(scene), things_(scene.things()) {}

    [[nodiscard]] const Things& things() const { return things_; }
    /// Throws an InputError if the things do not go together.
    [[nodiscard]] Scene finished() const;

    /// The number that a ball which was added has now.
    [[nodiscard]] std::int64_t number_of(ThingId ball) const;
    /// The number that a ball of the original scene has now.
    [[nodiscard]] std::int64_t number_now(std::int64_t number) const;
    /// The same, once it is one of the listed balls, to which a rope can be tied.
    std::int64_t listed(std::int64_t number);

    /// Makes a guest one of the listed balls, which others can name. It keeps its id.
    void list_guest(std::size_t place);

    /// For one of the listed balls. It is far quicker than `replace`, which must search for the id.
    void replace_ball(std::size_t number, const BallDef& ball);

    // A new thing gets a new id. It names balls by the numbers that they have now.
    ThingId add(const BallDef& ball);
    ThingId add(const BodyDef& body);
    ThingId add(const ColliderDef& collider);
    ThingId add(const Batch& fill);
    ThingId add(const Thing& thing);

    // Each of these takes the original scene's numbers, and is a draft's only edit.
    void toggle_pin(std::int64_t number);
    void cut(const std::vector<std::size_t>& links);
    // These two throw an InputError for a stale id.
    void erase(ThingId id);
    /// `thing` must be of the id's kind, and gets that id.
    void replace(ThingId id, const Thing& thing);

private:
    [[nodiscard]] Assembly assembly() const { return {things_, stuff_of(scene_)}; }
    void move_numbers(const std::function<std::int64_t(std::int64_t)>& new_number);
    /// `removed` numbers from `first` on go, and `added` ones take their place.
    void splice(std::int64_t first, std::int64_t removed, std::int64_t added);
    void list_file_balls();
    void list_hinge_arms();
    void unpack(std::size_t body);
    void replace_body(std::size_t index, const BodyDef& body);
    void erase_ball(std::size_t number);
    void erase_fill(std::size_t index);
    void replace_fill(std::size_t index, const Batch& fill);
    void erase_rig(std::size_t index);
    /// With none, the entry goes.
    void replace_rigid(std::size_t index, const RigidDef* rigid);
    void resize_fill(std::size_t index, std::int64_t count);

    Scene scene_;
    Things things_;
    std::vector<std::function<std::int64_t(std::int64_t)>> moves_;
};

// These two throw an InputError for a stale id, or if the things then do not go together.
/// The scene after `change` has been done to each of those things.
[[nodiscard]] Scene with_each_changed(const Scene& scene, std::span<const ThingId> ids,
                                      const std::function<void(Thing&)>& change);
[[nodiscard]] Scene without(const Scene& scene, std::span<const ThingId> ids);

}  // namespace sunaba
