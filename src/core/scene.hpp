#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/assembly.hpp"
#include "core/parameter_rules.hpp"
#include "core/score.hpp"
#include "core/settings.hpp"
#include "core/things.hpp"
#include "sunaba/input.hpp"

namespace sunaba {

/// All that defines a run before its first tick. A plain value: copy it, compare it, save it.
class Scene : public Settings {
public:
    /// Every parameter starts at its default.
    explicit Scene(Kind kind);

    [[nodiscard]] Kind kind() const { return kind_; }

    /// The keys that this kind of scene has, in the table's order.
    [[nodiscard]] std::vector<Key> keys() const;

    /// Finds a key that a user wrote, or throws an InputError that names the nearest one.
    [[nodiscard]] Key key_named(std::string_view name) const;

    /// The one way in: throws an InputError, and changes nothing, unless the value is fit for the key.
    void set(Key key, const Value& value);

    // The same for a name that may also be NAME.KEY of a force.
    [[nodiscard]] bool has_value_named(std::string_view name) const;
    [[nodiscard]] const Parameter& parameter_named(std::string_view name) const;
    [[nodiscard]] const Value& value_named(std::string_view name) const;
    void set(const Edit& edit);

    /// The value as it was set, which may be "auto".
    [[nodiscard]] const Value& given(Key key) const { return given_[key.index()]; }
    [[nodiscard]] bool is_automatic(Key key) const;

    /// A world's balls and colliders. Copies of a scene share them.
    [[nodiscard]] const Things& things() const { return *things_; }
    [[nodiscard]] const Census& census() const { return census_; }
    /// The things with their ropes, cloth and meshes built.
    [[nodiscard]] const Assembly& assembly() const { return *assembly_; }
    /// Throws an InputError, and changes nothing, if a body cannot be built.
    void set_things(Things things);
    /// Quicker than that. The place may be the first past the end.
    void set_guest(std::size_t place, const BallDef& guest);
    [[nodiscard]] const Score& score() const { return *score_; }
    /// Throws an InputError, and changes nothing, if a part of it does not suit this scene.
    void set_score(Score score);
    /// The score counts among them.
    [[nodiscard]] bool has_things_of(const Scene& other) const {
        return (things_ == other.things_ || *things_ == *other.things_) &&
               (score_ == other.score_ || *score_ == *other.score_);
    }

    /// What runs side by side: one scene for each variant, or else this one alone.
    [[nodiscard]] std::vector<Scene> runs() const;
    /// Whether any variant gives the key a value of its own.
    [[nodiscard]] bool varies(Key key) const;

    bool operator==(const Scene& other) const;

private:
    /// The force whose name comes before the dot, or null.
    [[nodiscard]] const Force* force_in(std::string_view name) const;
    void follow();
    void count_things();

    Kind kind_;
    std::shared_ptr<const Things> things_ = std::make_shared<Things>();
    std::shared_ptr<const Assembly> assembly_ = std::make_shared<Assembly>();
    std::shared_ptr<Score> score_ = std::make_shared<Score>();  ///< Copied before a change, if it is shared.
    Census census_;
    std::vector<Value> given_;
};

/// For a name that has no scene at hand: a key's parameter, or that of NAME.KEY. Null if it can be neither.
[[nodiscard]] const Parameter* find_parameter(std::string_view name);

/// The edits that turn `from` into `to`, a scene of the same kind.
[[nodiscard]] std::vector<Edit> edits_between(const Scene& from, const Scene& to);

/// Throws an InputError if any of them is refused.
[[nodiscard]] Scene edited(Scene scene, const std::vector<Edit>& edits);

/// Whether the key is of how a scene is looked at, which never changes how it runs.
[[nodiscard]] inline bool is_of_view(std::string_view key) {
    return key.starts_with("view.");
}

[[nodiscard]] Stuff stuff_of(const Scene& scene);

[[nodiscard]] std::int64_t tick_rate(const Scene& scene);

/// The count that world.count gives the last fill, unless it is on auto.
[[nodiscard]] std::optional<std::int64_t> given_count(const Scene& scene);

/// Whether the picture is a subtraction of two pictures of the sand. The inspector overrides the view.
[[nodiscard]] bool shows_subtraction(const Scene& scene);

}  // namespace sunaba
