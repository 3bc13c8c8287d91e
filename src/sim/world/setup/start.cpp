#include "sim/world/setup/start.hpp"

#include <utility>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "core/liquids.hpp"
#include "core/parameter_table.hpp"
#include "core/sources.hpp"
#include "core/world_scene.hpp"
#include "sim/world/amend/likeness.hpp"
#include "sim/world/interact/colliders.hpp"
#include "sim/world/setup/fill.hpp"
#include "sim/world/setup/liquid_fill.hpp"
#include "sim/world/setup/make_way.hpp"
#include "sim/world/setup/shaped_fill.hpp"
#include "sim/world/setup/texels.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

bool is_own(glm::vec4 material) {
    return glm::any(glm::greaterThanEqual(material, glm::vec4(0)));
}

bool resists_rolling(glm::vec4 material) {
    return material.z > 0;
}

void check_within_bounds(const Scene& scene, std::span<const BallDef> balls) {
    const std::optional<Region> bounds = bounds_of(scene);
    if (!bounds) return;
    for (std::size_t id = 0; id < balls.size(); ++id) {
        // One that a program put on a body was checked where the body then was.
        const bool is_added = balls[id].identity.arrival > 0;
        if (!is_added || !balls[id].on)
            check_within(*bounds, is_3d(scene), balls[id], is_added ? std::nullopt : std::optional(id));
    }
    for (const RigidBody& body : rigids_of(scene).bodies) {
        if (!body.is_fixed() && glm::clamp(body.start.centre, bounds->low, bounds->high) != body.start.centre)
            scene.things().rigids[body.def].origin.fail("this rigid body lies outside world.bounds");
    }
    const auto check_box = [&bounds](const Batch& batch, std::string_view list) {
        if (glm::any(
                glm::lessThan(glm::min(batch.box.high, bounds->high), glm::max(batch.box.low, bounds->low))))
            batch.origin.fail(fmt::format("the {}'s box lies outside world.bounds", list));
    };
    for (const EmitterDef& emitter : scene.things().emitters) check_box(emitter.batch, "emitter");
    for (const Batch& liquid : liquids_of(scene.things())) {
        if (liquid.has_box()) check_box(liquid, "liquid");
    }
}

std::vector<BallDef> placed_balls(const Scene& scene) {
    std::vector<BallDef> balls = scene.things().balls;
    balls.insert(balls.end(), scene.things().file_balls.begin(), scene.things().file_balls.end());
    balls.insert(balls.end(), scene.assembly().points.begin(), scene.assembly().points.end());
    // What is filled round a particle must know its true size.
    for (BallDef& ball : balls) {
        if (ball.liquid > 0) make_drop(scene, ball);
    }
    return balls;
}

Random random_of_added(const Scene& scene, const Batch& batch) {
    return {static_cast<std::uint64_t>(scene.integer("seed")) ^ batch.identity.arrival << 32U, is_3d(scene)};
}

template <class Element>
void append(std::vector<Element>& to, const std::vector<Element>& from, const NumberedBatch& grains,
            std::size_t each) {
    const std::span part = std::span(from).subspan(static_cast<std::size_t>(grains.first_id) * each,
                                                   static_cast<std::size_t>(grains.batch.count) * each);
    to.insert(to.end(), part.begin(), part.end());
}

/// A linked ball may lose its spin, or its right to sleep.
void heed_links(const Scene& scene, std::vector<BallDef>& balls) {
    for (const LinkDef& link : scene.assembly().links) {
        for (const std::int64_t id : {link.a, link.b}) {
            BallDef& ball = balls[static_cast<std::size_t>(id)];
            ball.may_sleep = ball.may_sleep && link.amplitude == 0;
            if (!ball.wheel) ball.spin = glm::dvec3(0);
        }
    }
    // A cord joins no islands, so one of its balls could sleep while another hauled on it.
    for (const CordDef& cord : scene.things().cords) {
        for (const std::int64_t id : cord.balls) balls[static_cast<std::size_t>(id)].may_sleep = false;
    }
    // A pin joins no islands, so the arms of a hinge that has one could not sleep and wake together.
    for (const HingeDef& hinge : scene.things().hinges) {
        const std::array ids{hinge.a, hinge.pivot, hinge.b, hinge.arms()[2][1]};
        const auto ball_of = [&balls](std::int64_t id) -> BallDef& {
            return balls[static_cast<std::size_t>(id)];
        };
        if (std::ranges::none_of(ids, &BallDef::pinned, ball_of)) continue;
        for (const std::int64_t id : ids) ball_of(id).may_sleep = false;
    }
}

}  // namespace

void check_within(const Region& bounds, bool in_3d, const BallDef& ball, std::optional<std::size_t> id) {
    const glm::dvec3 size = bounds.size();
    const double width = std::min({size.x, size.y, in_3d ? size.z : size.x});
    const glm::dvec3 centre = ball.position;
    const char* const fault = glm::distance(glm::clamp(centre, bounds.low, bounds.high), centre) > ball.radius
                                  ? "lies outside"
                              : ball.radius > width / 2 * (1 + 1e-6) ? "is wider than"
                                                                     : nullptr;
    if (fault != nullptr)
        throw InputError(fmt::format("{}, at x = {} and y = {}, {} world.bounds",
                                     id ? fmt::format("ball {}", *id) : "the ball", centre.x, centre.y,
                                     fault));
}

template <class Function>
void Start::visit_lists(const Scene& scene, Function visit) {
    visit(&Start::positions_, 1);
    visit(&Start::motions_, is_3d(scene) ? 2 : 1);
    visit(&Start::materials_, 1);
    visit(&Start::films_, 1);
    visit(&Start::statuses_, 1);
    visit(&Start::paints_, 1);
    visit(&Start::masses_, 1);
}

Start::Start(const Scene& scene) {
    const Walls walls(scene, 0);

    std::vector<BallDef> balls = placed_balls(scene);
    check_within_bounds(scene, balls);
    make_way_at_start(scene, walls, balls);
    const auto seed = static_cast<std::uint64_t>(scene.integer("seed"));
    Random random(seed, is_3d(scene));
    Random own = random;
    const auto random_for = [&](const Batch& batch) -> Random& {
        if (batch.identity.arrival > 0) return own = random_of_added(scene, batch);
        if (batch.first_draw) {
            random = Random(seed, is_3d(scene));
            random.skip(*batch.first_draw);
        }
        first_draws_[id_of(batch)] = random.draws();
        return random;
    };
    add_fills(scene, walls, random_for, balls);
    rigids_ = RigidPlan(scene, balls);
    links_ = LinkPlan(scene, balls);
    heed_links(scene, balls);
    for (const BallDef& ball : balls) homes_.emplace_back(ball.position, 0);
    if (scene.flag("world.scattered"))
        scatter(balls, static_cast<std::size_t>(scene.census().placed), region_of(scene), walls, random);
    for (const BallDef& ball : balls) add(scene, ball, ball.is_present);

    const auto add_source = [&](const Batch& batch, bool reuses_oldest, Random& dice) {
        sources_.emplace_back(positions_.size(), batch.count, 0, reuses_oldest);
        keep_places(scene, batch, dice);
    };
    // The sizes of poured balls must not depend on what else there is, since they outlast an edit of the
    // scene.
    const auto afresh = [&]() -> Random& { return own = Random(seed, is_3d(scene)); };
    for (const Batch& source : sources_of(scene.things()))
        add_source(source, source.is_store, source.is_store ? afresh() : random_for(source));
    add_source(poured_balls(scene), true, afresh());
    add_guests_and_the_rest(scene);
}

void Start::add_guests_and_the_rest(const Scene& scene) {
    const Things& things = scene.things();
    const std::vector<ColliderDef> colliders = all_colliders(scene);
    for (const BallDef& guest : things.guests) add(scene, guest, guest.is_present);
    for (std::size_t place = things.guests.size(); place < guest_places(scene); ++place)
        add(scene, {.radius = scene.real("world.pour_radius")}, false);

    seal_tied_balls(scene);
    const auto add_material = [this](const Material& material) {
        materials_.push_back(material_texel(material));
        films_.push_back(watertight_film(material));
    };
    std::ranges::for_each(colliders, add_material, &ColliderDef::material);
    std::ranges::for_each(links_.solids(), add_material, &Solid::material);
    for (const ColliderDef& collider : colliders) paints_.push_back(paint_of(collider.look));
    for (std::uint32_t slot = 0; slot < scene.assembly().links.size(); ++slot)
        paints_.push_back(paint_of(scene.assembly().links[links_.link_in(slot)].look));
    for (const FaceDef& face : scene.assembly().faces) paints_.push_back(paint_of(face.look));
    for (const SinkDef& sink : things.sinks)
        sinks_.insert(sinks_.end(), {{sink.box.low, 0}, {sink.box.high, 0}});
}

void Start::seal_tied_balls(const Scene& scene) {
    if (!has_liquid(scene)) return;
    const auto refuse_particle = [this](std::int64_t id, const Origin& origin) {
        if (films_.at(static_cast<std::size_t>(id)).w >= 0)
            origin.fail(fmt::format("ball {} is a particle of liquid, and nothing can be tied to it", id));
    };
    const auto seal = [&](std::int64_t id, const Origin& origin) {
        refuse_particle(id, origin);
        films_[static_cast<std::size_t>(id)].w = layout::film_watertight;
    };
    for (const LinkDef& link : scene.assembly().links) {
        for (const std::int64_t id : {link.a, link.b}) seal(id, link.origin);
    }
    for (const CordDef& cord : scene.things().cords) {
        for (const std::int64_t id : cord.balls) seal(id, cord.origin);
    }
    // These are only drawn, so their balls stay as they are.
    for (const FaceDef& face : scene.things().faces) {
        for (const std::int64_t id : face.balls) refuse_particle(id, face.origin);
    }
}

Start::Start(const Scene& scene, const Scene& before, const Start& earlier)
    : first_draws_(earlier.first_draws_) {
    std::vector<BallDef> balls = placed_balls(scene);
    check_within_bounds(scene, balls);
    if (has_liquid(scene)) make_way_at_start(scene, Walls(scene, 0), balls);
    rigids_ = RigidPlan(scene, balls);
    heed_links(scene, balls);
    // With room for what most edits add, so that no list is copied twice.
    visit_lists(scene, [&](auto list, std::size_t) { (this->*list).reserve((earlier.*list).size() + 1024); });
    add_starting(scene, balls);

    const std::vector<NumberedBatch> olds = batches_of(before);
    const std::vector<NumberedBatch> news = batches_of(scene);
    for (std::size_t index = 0; index < news.size(); ++index) {
        const Batch& batch = news[index].batch;
        const bool is_fill = index < scene.things().fills.size();
        if (!is_fill)
            sources_.emplace_back(positions_.size(), batch.count, 0,
                                  batch.is_store || index + 1 == news.size());
        if (const NumberedBatch* const old = same_batch_among(olds, batch)) {
            visit_lists(scene,
                        [&](auto list, std::size_t each) { append(this->*list, earlier.*list, *old, each); });
            if (is_fill) append(homes_, earlier.homes_, *old, 1);
            continue;
        }
        Random random = random_of_added(scene, batch);
        std::vector<BallDef> grains;
        if (is_fill) add_late_fill(scene, batch, random, grains);
        add_starting(scene, grains);
        if (!is_fill) keep_places(scene, batch, random);
    }
    links_ = LinkPlan(scene, balls, homes().subspan(balls.size()));
    add_guests_and_the_rest(scene);
}

void Start::add_starting(const Scene& scene, std::span<const BallDef> balls) {
    for (const BallDef& ball : balls) {
        homes_.emplace_back(ball.position, 0);
        add(scene, ball, ball.is_present);
    }
}

void Start::keep_places(const Scene& scene, const Batch& batch, Random& random) {
    const std::int64_t liquid = liquid_number(scene.things(), batch);
    for (std::int64_t i = 0; i < batch.count; ++i) {
        BallDef ball = one_of(batch, {}, random);
        ball.liquid = liquid;
        add(scene, ball, false);
    }
}

void Start::replace_bodies(const Scene& scene) {
    std::vector<BallDef> balls = placed_balls(scene);
    check_within_bounds(scene, balls);
    rigids_ = RigidPlan(scene, balls);
}

void Start::add(const Scene& scene, BallDef ball, bool is_present) {
    if (ball.liquid > 0) make_drop(scene, ball);
    if (ball.mass == 0) ball.mass = mass_of(scene, ball.radius);
    if (ball.pinned) ball.velocity = ball.spin = glm::dvec3(0);
    positions_.emplace_back(ball.position, ball.radius);
    motions_.emplace_back(ball.velocity.x, ball.velocity.y, is_3d(scene) ? ball.velocity.z : ball.spin.z,
                          ball.pinned ? 0 : 1 / ball.mass);
    if (is_3d(scene)) motions_.emplace_back(ball.spin, 0);
    materials_.push_back(material_texel(ball.material));
    films_.push_back(film_of(scene, ball));
    statuses_.push_back((is_present ? layout::status_present : 0) |
                        (ball.may_sleep && !ball.pinned ? 0 : layout::status_sleepless));
    masses_.push_back(ball.mass);
    paints_.push_back(paint_of(ball.look));
}

bool Start::has_place_for(const BallDef& guest, std::size_t id) const {
    if (id >= positions_.size()) return false;
    // Which kernels run follows from the materials, and must be the same after a restore.
    const glm::vec4 material = material_texel(guest.material);
    const auto has_others = [&](std::span<const glm::vec4> materials, auto is_so) {
        return std::ranges::count_if(materials, is_so) > (is_so(materials_[id]) ? 1 : 0);
    };
    return (is_own(material) == is_own(materials_[id]) ||
            has_others(std::span(materials_).first(positions_.size()), is_own)) &&
           (resists_rolling(material) == resists_rolling(materials_[id]) ||
            has_others(materials_, resists_rolling));
}

void Start::put_guest(const Scene& scene, const BallDef& guest, std::size_t id, WorldBuffers& buffers) {
    Start one;
    one.add(scene, guest, guest.is_present);
    const auto put = [&]<class Element>(std::vector<Element> Start::*list, std::optional<BufferName> name) {
        const std::size_t first = id * (one.*list).size();
        std::ranges::copy(one.*list, std::span(this->*list).subspan(first).begin());
        if (name) buffers[*name].write_at(first, one.*list);
    };
    put(&Start::positions_, BufferName("positions"));
    put(&Start::motions_, BufferName("motions"));
    put(&Start::statuses_, BufferName("statuses"));
    put(&Start::materials_,
        buffers.has_ball_materials ? std::optional(BufferName("materials")) : std::nullopt);
    // Without liquid the buffer may be too short, and holds nothing that changes.
    const bool has_other_film = films_[id] != one.films_.front();
    put(&Start::films_, buffers.with_liquid ? std::optional(BufferName("films")) : std::nullopt);
    if (has_other_film && !buffers.with_liquid) upload_films(buffers);
    put(&Start::masses_, std::nullopt);
    if (std::exchange(paints_[id], one.paints_.front()) != one.paints_.front()) upload_paints(buffers);
    buffers["orientations"].write_at(id, std::vector{glm::vec4(0, 0, 0, 1)});
    for (const BufferName name : std::initializer_list<BufferName>{"moves", "grips", "travels"})
        buffers[name].write_at(id, std::vector{glm::vec4(0)});
}

Look Start::look_of(std::size_t ball) const {
    const std::uint32_t paint = paints_.at(ball);
    return {
        (paint & layout::paint_coloured) != 0 ? std::optional(paint % layout::paint_coloured) : std::nullopt,
        (paint & layout::paint_hidden) == 0};
}

void Start::upload_paints(WorldBuffers& buffers) const {
    // A shader takes the last one for all that lie past the end.
    const bool any = std::ranges::any_of(paints_, std::identity());
    buffers["paints"].resize(((any ? paints_.size() : 0) + 1) * sizeof(std::uint32_t));
    buffers["paints"].fill_with_zeros();
    if (any) buffers["paints"].write_at(0, paints_);
}

void Start::upload_films(WorldBuffers& buffers) const {
    const glm::vec4 plain = watertight_film({});
    const bool any = buffers.with_liquid || std::ranges::count(films_, plain) < std::ssize(films_);
    const std::size_t count = any ? films_.size() : 0;
    buffers["films"].resize((count + 1) * sizeof(glm::vec4));
    if (any) buffers["films"].write_at(0, films_);
    buffers["films"].write_at(count, std::vector{plain});
}

bool Start::has_ball_materials() const {
    return std::ranges::any_of(std::span(materials_).first(positions_.size()), is_own);
}

bool Start::has_own_rolling() const {
    return std::ranges::any_of(materials_, resists_rolling);
}

void Start::upload(WorldBuffers& buffers) const {
    links_.start(buffers);
    rigids_.start(buffers);
    if (buffers.with_liquid) upload_films(buffers);
    buffers["positions"].write_at(0, positions_);
    buffers["motions"].write_at(0, motions_);
    buffers["earlier_motions"].copy_from(buffers["motions"]);
    buffers["materials"].write(
        std::as_bytes(std::span(materials_).subspan(buffers.has_ball_materials ? 0 : positions_.size())));
    buffers["statuses"].write_at(0, statuses_);
    buffers["sources"].write_at(0, sources_);
    buffers["sinks"].write_at(0, sinks_);
    buffers["orientations"].write_at(0, std::vector(positions_.size(), glm::vec4(0, 0, 0, 1)));
}

}  // namespace sunaba
