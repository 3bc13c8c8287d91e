// Edits of a world's things that keep every link, hinge, face and tie pointing at the ball that it meant.
#pragma once

#include <functional>

#include "core/scene.hpp"
#include "core/thing_fields.hpp"

namespace sunaba {

/// One thing of a scene. A ball and a link go by their ids, and the others by their place in their list.
struct Selection {
    enum class Sort : std::uint8_t { ball, link, body, collider, fill, emitter };

    Sort sort = Sort::ball;
    std::size_t index = 0;

    bool operator==(const Selection&) const = default;
};

/// What made a ball: itself, a body, a fill or an emitter. A poured ball is no part of the scene.
[[nodiscard]] std::optional<Selection> maker_of_ball(const Scene& scene, std::int64_t id);
[[nodiscard]] Selection maker_of_link(const Scene& scene, std::size_t link);
[[nodiscard]] Thing thing_at(const Scene& scene, Selection selection);

/// Gives each ball that a thing names the id that `new_id` returns. With `not_given`, the thing goes.
void renumber(Things& things, const std::function<std::int64_t(std::int64_t)>& new_id);
/// Takes out the links between each pair of balls, and the hinges and the faces that rest on them.
void sever(Things& things, const std::vector<std::array<std::int64_t, 2>>& pairs);

/// A scene that is being edited. A body that has to be changed in one place becomes plain balls and links.
class Draft {
public:
    explicit Draft(const Scene& scene) : scene_(scene), things_(scene.things()) {}

    /// Throws an InputError if the things do not go together.
    [[nodiscard]] Scene finished() const;

    /// The id that a ball of the original scene has now.
    [[nodiscard]] std::int64_t id_now(std::int64_t id) const;
    /// The same, once it is one of the listed balls, to which a rope can be tied.
    std::int64_t listed(std::int64_t id);

    // A new thing names balls by the ids that they have now.
    Selection add(const BallDef& ball);
    Selection add(const LinkDef& link);
    Selection add(const BodyDef& body);
    Selection add(const ColliderDef& collider);
    Selection add(const Batch& fill);

    // Each of these takes the original scene's ids, and is a draft's only edit.
    void toggle_pin(std::int64_t id);
    void cut(const std::vector<std::size_t>& links);
    void erase(Selection selection);
    /// Returns where the thing is afterwards.
    Selection replace(Selection selection, const Thing& thing);

private:
    [[nodiscard]] Assembly assembly() const { return {things_, stuff_of(scene_)}; }
    void move_ids(const std::function<std::int64_t(std::int64_t)>& new_id);
    /// `removed` ids from `first` on go, and `added` ones take their place.
    void splice(std::int64_t first, std::int64_t removed, std::int64_t added);
    void list_file_balls();
    void list_hinge_arms();
    void unpack(std::size_t body);
    void replace_body(std::size_t index, const BodyDef& body);
    void erase_ball(std::size_t id);
    void resize_fill(std::size_t index, std::int64_t count);

    Scene scene_;
    Things things_;
    std::vector<std::function<std::int64_t(std::int64_t)>> moves_;
};

}  // namespace sunaba
