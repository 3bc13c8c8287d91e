// A world's balls at tick 0.
#pragma once

#include <map>
#include <vector>

#include "sim/world/buffers.hpp"
#include "sim/world/links/link_plan.hpp"
#include "sim/world/rigid/rigid_plan.hpp"
#include "sim/world/setup/random.hpp"

namespace sunaba {

/// Throws an InputError for a ball that cannot start there.
void check_within(const Region& bounds, bool in_3d, const BallDef& ball, std::optional<std::size_t> id);

/// What the buffers start with. The balls of the emitters and those to be poured are absent, and only the
/// guests come after them.
class Start {
public:
    Start() = default;
    /// Throws an InputError for a fill that does not fit, or a link to a ball that is not there.
    explicit Start(const Scene& scene);
    /// The same, but sooner: it takes the grains that it can from the start of the scene as it was before an
    /// edit. See may_keep_grains.
    Start(const Scene& scene, const Scene& before, const Start& earlier);

    /// For a scene that differs from its own only in its bodies. Throws an InputError, and changes nothing,
    /// if they cannot start.
    void replace_bodies(const Scene& scene);

    void upload(WorldBuffers& buffers) const;
    void upload_paints(WorldBuffers& buffers) const;
    void upload_films(WorldBuffers& buffers) const;
    /// Whether the guest can take that id in buffers that stay as they are.
    [[nodiscard]] bool has_place_for(const BallDef& guest, std::size_t id) const;
    void put_guest(const Scene& scene, const BallDef& guest, std::size_t id, WorldBuffers& buffers);
    /// Of the balls that are there at tick 0.
    [[nodiscard]] std::span<const glm::vec4> homes() const { return homes_; }
    [[nodiscard]] Look look_of(std::size_t ball) const;
    [[nodiscard]] std::span<const double> masses() const { return masses_; }
    /// For each fill and emitter that the scene came with. See Batch::first_draw.
    [[nodiscard]] const std::map<ThingId, std::uint64_t>& first_draws() const { return first_draws_; }
    [[nodiscard]] const LinkPlan& links() const { return links_; }
    [[nodiscard]] const RigidPlan& rigids() const { return rigids_; }

    [[nodiscard]] bool has_ball_materials() const;
    [[nodiscard]] bool has_own_rolling() const;

private:
    void add(const Scene& scene, BallDef ball, bool is_present);
    void add_starting(const Scene& scene, std::span<const BallDef> balls);
    void keep_places(const Scene& scene, const Batch& batch, Random& random);
    /// Each list that has every ball, and how many elements it has for one.
    template <class Function>
    static void visit_lists(const Scene& scene, Function visit);
    /// Liquid cannot flow through a rope or a cloth, however small its points are.
    void seal_tied_balls(const Scene& scene);
    /// All that comes after the grains.
    void add_guests_and_the_rest(const Scene& scene);

    std::vector<glm::vec4> positions_, homes_, motions_, materials_, films_, sinks_;
    std::vector<glm::uvec4> sources_;
    std::vector<std::uint32_t> statuses_, paints_;
    std::vector<double> masses_;
    std::map<ThingId, std::uint64_t> first_draws_;
    LinkPlan links_;
    RigidPlan rigids_;
};

}  // namespace sunaba
