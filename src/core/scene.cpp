#include "core/scene.hpp"

#include <fmt/format.h>

#include "core/direction.hpp"
#include "core/parameter_table.hpp"
#include "core/text.hpp"
#include "sunaba/error.hpp"

namespace sunaba {

Scene::Scene(Kind kind) : kind_(kind) {
    for (const Key key : Key::all()) given_.push_back(default_value(*key));
    follow();
}

std::vector<Key> Scene::keys() const {
    std::vector<Key> keys;
    for (const Key key : Key::all()) {
        if (key->belongs_to(kind_)) keys.push_back(key);
    }
    return keys;
}

Key Scene::key_named(std::string_view name) const {
    if (const std::optional<Key> key = Key::find(name)) {
        if ((*key)->belongs_to(kind_)) return *key;
        throw InputError(fmt::format("{} is a key of {} scenes, and this scene's kind is {}", name,
                                     name_of((*key)->kind.value()), name_of(kind_)));
    }
    if (name == "kind" || name == "format") {
        throw InputError(fmt::format("{} can only be given at the top of a scene file", name));
    }
    std::vector<std::string_view> names{"kind", "format"};
    if (kind_ == Kind::world) {
        names.emplace_back("world.balls");
        names.insert(names.end(), thing_lists.begin(), thing_lists.end());
    }
    if (kind_ == Kind::sand) names.emplace_back("shape");
    names.insert(names.end(), score_lists.begin(), score_lists.end());
    if (std::ranges::count(names, name) > 0)
        throw InputError(fmt::format("{} is a list that a scene file gives, and no key to set", name));
    for (const Key key : keys()) names.push_back(key->key);
    std::vector<std::string> of_named;
    for (const Force& force : score_->forces) {
        for (const Parameter& row : force_parameters())
            of_named.push_back(fmt::format("{}.{}", force.name, row.key));
    }
    // For a slip in the name of a thing.
    const std::string_view ending = name.substr(std::min(name.rfind('.'), name.size()));
    things_->visit_identities([&](const Identity& thing) {
        if (thing.name.empty()) return;
        if (of_named.emplace_back(thing.name + std::string(ending)) == name)
            throw InputError(fmt::format(
                "{} is about a thing, and only a value of the scene can be given here", excerpt(name)));
    });
    names.insert(names.end(), of_named.begin(), of_named.end());
    throw InputError(fmt::format("unknown key {}; the nearest is {}", excerpt(name), nearest(name, names)));
}

const Force* Scene::force_in(std::string_view name) const {
    const std::size_t dot = name.find('.');
    const bool may_be =
        dot != std::string_view::npos && find_force_parameter(name.substr(dot + 1)) != nullptr;
    return may_be ? score_->force_named(name.substr(0, dot)) : nullptr;
}

bool Scene::has_value_named(std::string_view name) const {
    const std::optional<Key> key = Key::find(name);
    return (key && (*key)->belongs_to(kind_)) || force_in(name) != nullptr;
}

const Parameter& Scene::parameter_named(std::string_view name) const {
    return force_in(name) != nullptr ? *find_parameter(name) : *key_named(name);
}

const Value& Scene::value_named(std::string_view name) const {
    const Force* const force = force_in(name);
    return force != nullptr ? force->value(find_parameter(name)->key) : value(key_named(name));
}

void Scene::set(const Edit& edit) {
    const Force* const force = force_in(edit.key);
    if (force == nullptr) return set(key_named(edit.key), edit.value);
    const auto index = static_cast<std::size_t>(force - score_->forces.data());
    if (score_.use_count() > 1) score_ = std::make_shared<Score>(*score_);
    score_->forces[index].set(*find_parameter(edit.key), edit.value);
    follow();
}

void Scene::set_score(Score score) {
    if (score.forces.size() > max_forces || score.tracks.size() > max_tracks ||
        score.controls.size() > max_controls)
        throw InputError(fmt::format("the limit is {} forces, {} values with keyframes and {} controls",
                                     max_forces, max_tracks, max_controls));
    if (score.plots.size() > max_plots) throw InputError(fmt::format("the limit is {} plots", max_plots));
    if (kind_ == Kind::three_balls && !score.forces.empty())
        throw InputError("the three balls feel no force");
    // Each part is checked against those before it.
    Scene trial = *this;
    trial.score_ = std::make_shared<Score>();
    const auto add = [&trial](auto& parts, auto& into) {
        for (auto& part : parts) {
            try {
                settle(part, trial);
                if constexpr (requires { part.keyframes; }) {
                    if (trial.score_->track_of(part.key))
                        throw InputError(part.key + " has keyframes already");
                }
            } catch (const InputError& error) {
                part.origin.fail(error.what());
            }
            into.push_back(std::move(part));
        }
    };
    for (Force& force : score.forces) {
        trial.score_->check_new_name(force.name);
        trial.score_->forces.push_back(std::move(force));
    }
    add(score.tracks, trial.score_->tracks);
    add(score.controls, trial.score_->controls);
    add(score.plots, trial.score_->plots);
    score_ = std::move(trial.score_);
    follow();
}

void Scene::set(Key key, const Value& value) {
    const Value fit = checked(*key, value);
    const auto dimensions = static_cast<std::size_t>(integer("world.dimensions"));
    check_dimensions(*key, fit, dimensions);
    if (key == Key("world.dimensions") && fit != given(key)) {
        if (things() != Things{} || score() != Score{})
            throw InputError("world.dimensions cannot change in a scene that has things in it");
        for (const Key other : keys())
            check_dimensions(*other, given(other), static_cast<std::size_t>(std::get<std::int64_t>(fit)));
    }
    given_[key.index()] = fit;
    // A scene has one shape of its own, so the newer takes the other's place.
    for (const auto& [one, other] :
         {std::pair{Key("sand.text"), Key("sand.image")}, {Key("sand.image"), Key("sand.text")}}) {
        if (key == one && !std::get<std::string>(fit).empty()) given_[other.index()] = std::string();
    }
    if (key == Key("world.density")) assembly_ = std::make_shared<Assembly>(*things_, stuff_of(*this));
    if (key == Key("world.count") || key == Key("world.density")) count_things();
    follow();
}

void Scene::set_things(Things things) {
    things.assign_ids();
    // An editor hands a liquid back with the count and the radius that followed from its old box.
    for (Batch& fill : things.fills) {
        if (fill.is_liquid()) std::tie(fill.count, fill.radius) = std::tuple(0, Range());
    }
    assembly_ = std::make_shared<Assembly>(things, stuff_of(*this));
    things_ = std::make_shared<Things>(std::move(things));
    count_things();
    follow();
}

void Scene::set_guest(std::size_t place, const BallDef& guest) {
    auto things = std::make_shared<Things>(*things_);
    things->guests.resize(std::max(things->guests.size(), place + 1));
    things->guests[place] = guest;
    things_ = std::move(things);
    count_things();
    follow();
}

void Scene::count_things() {
    census_ = things_->census(assembly_->points, given_count(*this), stuff_of(*this));
}

std::vector<Scene> Scene::runs() const {
    std::vector<Scene> runs(std::max<std::size_t>(things_->variants.size(), 1), *this);
    for (std::size_t run = 0; run < things_->variants.size(); ++run)
        runs[run] = edited(*this, things_->variants[run]);
    return runs;
}

bool Scene::varies(Key key) const {
    return std::ranges::any_of(things_->variants, [key](const Variant& variant) {
        return std::ranges::count(variant, key->key, &Edit::key) > 0;
    });
}

bool Scene::operator==(const Scene& other) const {
    return kind_ == other.kind_ && given_ == other.given_ && has_things_of(other);
}

bool Scene::is_automatic(Key key) const {
    const auto* text = std::get_if<std::string>(&given(key));
    return key->follows != nullptr && text != nullptr && *text == automatic;
}

void Scene::follow() {
    in_force = given_;
    // In the table's order, so a value can follow only those of earlier rows.
    for (const Key key : Key::all()) {
        if (is_automatic(key) && key->belongs_to(kind_)) in_force[key.index()] = key->follows(*this);
    }
}

const Parameter* find_parameter(std::string_view name) {
    if (const std::optional<Key> key = Key::find(name)) return &**key;
    const std::size_t dot = name.find('.');
    return dot != std::string_view::npos ? find_force_parameter(name.substr(dot + 1)) : nullptr;
}

std::vector<Edit> edits_between(const Scene& from, const Scene& to) {
    std::vector<Edit> edits;
    for (const Key key : to.keys()) {
        if (from.given(key) != to.given(key)) edits.push_back({std::string(key->key), to.given(key)});
    }
    return edits;
}

Scene edited(Scene scene, const std::vector<Edit>& edits) {
    for (const Edit& edit : edits) scene.set(edit);
    return scene;
}

Stuff stuff_of(const Scene& scene) {
    return {std::get<double>(scene.given("world.density")), scene.integer("world.dimensions") == 3};
}

std::int64_t tick_rate(const Scene& scene) {
    return scene.kind() == Kind::world ? scene.integer("world.tick_rate") : ticks_per_second;
}

std::optional<std::int64_t> given_count(const Scene& scene) {
    const auto* count = std::get_if<std::int64_t>(&scene.given("world.count"));
    return count != nullptr ? std::optional(*count) : std::nullopt;
}

bool shows_subtraction(const Scene& scene) {
    return scene.text("view.mode") != "normal" && scene.text("view.stage") == "off";
}

}  // namespace sunaba
