#include "app/window/builder.hpp"

#include <fmt/format.h>

#include "app/lab/formula.hpp"
#include "app/window/build_scale.hpp"
#include "app/window/rigid_tools.hpp"
#include "app/window/snapping.hpp"
#include "core/copies.hpp"
#include "core/derived_fields.hpp"
#include "core/parameter_table.hpp"
#include "core/round_step.hpp"
#include "core/text.hpp"
#include "core/world_scene.hpp"
#include "files/typed_things.hpp"
#include "sim/world/readout/capture.hpp"
#include "sim/world/setup/fill.hpp"

namespace sunaba {

namespace {

/// What is so many times denser than the rest sweeps it away.
constexpr double heavy_ratio = 100;

/// To the right if there is room, or else wherever there is.
glm::dvec3 step_beside(const Region& box, const Scene& scene) {
    const Region bounds = bounds_of(scene).value_or(Region{glm::dvec3(-1e30), glm::dvec3(1e30)});
    const double unit = round_step(point_radius(scene) / 2);
    const glm::dvec3 room = glm::ceil(box.size() / unit + 1.99) * unit;
    const glm::dvec3 right(room.x, 0, 0);
    const glm::dvec3 up(0, room.y, 0);
    for (const glm::dvec3 step : {right, -right, up, -up}) {
        const glm::dvec3 edge = box.middle() + step + glm::sign(step) * box.size() / 2.0;
        if (glm::clamp(edge, bounds.low, bounds.high) == edge) return tidy_vector(step);
    }
    return tidy_vector(right);
}

Region box_to_copy(const Scene& scene, std::span<const ThingId> ids) {
    if (const std::optional<Region> box = box_of_things(scene, ids)) return *box;
    throw InputError("a link, a cord or a joint is copied with what it holds; select that");
}

std::string name_of_thing(const Scene& scene, ThingId id) {
    return std::visit([](const auto& def) { return identity_of(def).name; }, thing_of(scene, id));
}

/// The plots follow a thing that has another name now.
Scene with_plots_renamed(Scene scene, const std::string& from, const std::string& to) {
    if (from.empty() || to.empty() || !things_named(scene, from).empty()) return scene;
    Score score = scene.score();
    for (PlotDef& plot : score.plots) {
        for (std::string& y : plot.y) y = with_name_changed(y, from, to);
        for (std::string* text : {&plot.x, &plot.until, &plot.theory})
            *text = with_name_changed(*text, from, to);
    }
    scene.set_score(std::move(score));
    return scene;
}

}  // namespace

void Builder::select(std::vector<ThingId> things) {
    if (things.size() > max_selected)
        return notices_->error(
            fmt::format("That is {} things, and {} can be selected", things.size(), max_selected));
    selected_ = std::move(things);
    in_scene_.clear();
    std::ranges::copy_if(selected_, std::back_inserter(in_scene_),
                         [this](ThingId id) { return find_index(player_->scene(), id).has_value(); });
}

void Builder::toggle(ThingId thing) {
    std::vector<ThingId> things = in_scene_;
    if (std::erase(things, thing) == 0) things.push_back(thing);
    select(std::move(things));
}

void Builder::select_all() {
    std::vector<ThingId> things;
    player_->scene().things().visit_identities([&things](const Identity& identity) {
        if (has_place(identity.id.kind())) things.push_back(identity.id);
    });
    select(std::move(things));
}

void Builder::commit(const Revision& revision) {
    if (revision.scene == player_->scene()) return;
    editor_->revise(revision.scene);
    if (!revision.selection.empty()) select(revision.selection);
}

bool Builder::build(BuildTool tool, const Gesture& gesture) {
    return notices_->attempt([&] {
        if (const std::optional<Revision> revision =
                apply_tool(tool, snapped(tool, gesture, player_->scene()), player_->scene()))
            commit_among_grains(*revision);
    });
}

void Builder::commit_among_grains(Revision revision) {
    for (;;) {
        try {
            return commit(revision);
        } catch (const NoRoom& crowded) {
            revision.scene = with_fewer_grains(revision.scene, crowded.box, crowded.count, crowded.room);
            notices_->info(fmt::format("The grains start there, so their box now has {} and not {}",
                                       crowded.room, crowded.count));
        }
    }
}

void Builder::drop(const std::filesystem::path& path) {
    notices_->attempt([&] {
        Draft draft(player_->scene());
        const RigidDef rigid = rigid_of_file(path, player_->scene());
        const ThingId added = draft.add(rigid);
        commit_among_grains({draft.finished(), {added}});
        if (rigid.form.hull)
            notices_->info(
                "The mesh is open, so it moves as its hull. For a collider, set fixed and then clear hull");
    });
}

void Builder::edit_selection(std::string_view key, std::string_view text) {
    if (in_scene_.empty()) return;
    notices_->attempt([&] {
        const Scene& before = player_->scene();
        Scene after = with_field(before, in_scene_, key, text);
        if (key == "name")
            after = with_plots_renamed(after, name_of_thing(before, in_scene_.front()),
                                       name_of_thing(after, in_scene_.front()));
        after == before ? renew_motion(key) : commit({after});
    });
}

// A running thing takes on only a motion that an edit changes. To give it the one that it started with, as
// when it is told to stop, this goes there by way of another. A recording then holds both steps.
void Builder::renew_motion(std::string_view key) {
    if (player_->session().tick() == 0 ||
        (key != "velocity" && key != "speed" && key != "heading" && key != "spin"))
        return;
    const Scene scene = player_->scene();
    const Scene other = with_each_changed(scene, in_scene_, [key](Thing& thing) {
        auto* const ball = std::get_if<BallDef>(&thing);
        auto* const rigid = std::get_if<RigidDef>(&thing);
        if (ball != nullptr) (key == "spin" ? ball->spin.z : ball->velocity.x) += 1e-3;
        if (rigid != nullptr && !rigid->form.fixed)
            (key == "spin" ? rigid->animation.spin.z : rigid->animation.velocity.x) += 1e-3;
    });
    if (other == scene) return;
    player_->revise(other);
    player_->revise(scene);
}

void Builder::make_selection_of(const Substance& substance) {
    notices_->attempt([&] {
        const Scene& scene = player_->scene();
        bool suits_any = false;
        Scene made = with_each_changed(scene, in_scene_, [&](Thing& thing) {
            suits_any = make_of(substance, thing, scene) || suits_any;
        });
        if (!suits_any)
            throw InputError(fmt::format(
                "only {} can be made of {}",
                substance.law ? "a liquid" : "a ball, grains, a wall or a rigid body", substance.name));
        for (const ThingId id : in_scene_) {
            if (id.kind() == ThingKind::fill || id.kind() == ThingKind::emitter)
                made = with_plots_renamed(made, name_of_thing(scene, id), name_of_thing(made, id));
        }
        commit({made});
    });
}

void Builder::pour(const Substance& substance) {
    notices_->attempt([&] {
        const Scene scene = pouring(substance, player_->scene());
        // A change of things would wake the world, and lose its warm starts.
        scene.has_things_of(player_->scene()) ? editor_->edit("world.pour", scene.value("world.pour"))
                                              : commit({scene});
        if (const double ratio = substance.density / scene.real("world.density"); ratio > heavy_ratio)
            notices_->info(fmt::format(
                "This is {:.0f} times as dense as the world's plain things; see world.density", ratio));
    });
}

void Builder::delete_selection() {
    notices_->attempt([&] { commit({without(player_->scene(), in_scene_)}); });
}

void Builder::resize_world(std::string_view text) {
    notices_->attempt([&] {
        const Scene& scene = player_->scene();
        if (trimmed(text).empty()) return editor_->edit("world.bounds", Box{});
        const glm::dvec3 size = typed_vector("the size", text, size_range, scene);
        const glm::dvec3 low = rounded(region_of(scene).low, scene, bounds_of(scene).has_value());
        const auto corner = [&scene](glm::dvec3 v) { return Vector{{v.x, v.y, v.z}, dimensions_of(scene)}; };
        editor_->edit("world.bounds", Box{corner(low), corner(tidy_vector(low + size))});
    });
}

void Builder::copy() {
    if (in_scene_.empty()) return;
    notices_->attempt([this] {
        static_cast<void>(box_to_copy(player_->scene(), in_scene_));
        clipboard_ = {player_->scene(), in_scene_};
    });
}

void Builder::add_row(const Clipping& clipping, std::span<const glm::dvec3> shifts) {
    Draft draft(player_->scene());
    std::vector<ThingId> copies = add_copies(draft, clipping.scene, clipping.things, shifts);
    commit_among_grains({draft.finished(), std::move(copies)});
}

void Builder::paste(std::optional<glm::dvec3> place, double snap) {
    if (!clipboard_) return;
    notices_->attempt([&] {
        const Scene& scene = player_->scene();
        if (is_3d(scene) != is_3d(clipboard_->scene))
            throw InputError("things cannot be pasted between a 2D world and a 3D one");
        const Region box = box_to_copy(clipboard_->scene, clipboard_->things);
        const glm::dvec3 shift = place ? *place - box.middle() : step_beside(box, scene);
        add_row(*clipboard_, std::array{snap > 0 ? on_grid(shift, snap) : rounded(shift, scene)});
    });
}

glm::dvec3 Builder::step_aside() const {
    return step_beside(box_of_things(player_->scene(), in_scene_).value_or(Region()), player_->scene());
}

void Builder::make_row(std::int64_t count, glm::dvec3 step) {
    if (in_scene_.empty()) return;
    notices_->attempt([&] {
        static_cast<void>(box_to_copy(player_->scene(), in_scene_));
        const auto most = static_cast<std::int64_t>(max_selected / in_scene_.size()) + 1;
        if (count < 2 || count > most) throw InputError(fmt::format("a row of these may have 2 to {}", most));
        if (step == glm::dvec3(0)) throw InputError("a row needs a step from each copy to the next");
        std::vector<glm::dvec3> shifts;
        for (std::int64_t copy = 1; copy < count; ++copy) shifts.push_back(step * static_cast<double>(copy));
        add_row({player_->scene(), in_scene_}, shifts);
    });
}

void Builder::capture_pose() {
    const Session& session = player_->session();
    if (player_->breakdown() || session.tick() == 0) return;
    notices_->attempt([&] {
        commit({captured(session.scene(), session.world(), session.tick())});
        player_->act(Action::reset);
        notices_->info("The scene now starts from this pose");
    });
}

}  // namespace sunaba
