#pragma once

#include "files/scene_pictures.hpp"
#include "gpu/layouts.hpp"
#include "gpu/lazy_program.hpp"
#include "sim/simulation.hpp"

namespace sunaba {

/// Grains that pointers push away and that flow back. The rule is in shaders/sand/stages.glsl.
class Sand final : public Simulation {
public:
    /// `pictures` must outlive it, and hold those of each scene that it is given.
    Sand(Gpu& gpu, const ScenePictures* pictures);

    /// The most grains that the device's largest storage block holds.
    [[nodiscard]] static std::int64_t max_count(const DeviceLimits& limits);

    LastingState state() override {
        return {{&grains_, &offsets_},
                std::as_writable_bytes(std::span(&show_, 1)),
                {&steps_, &former_looks_},
                std::as_writable_bytes(std::span(&blend_, 1))};
    }
    void allocate(const Scene& scene) override;
    void start(const Scene& /*scene*/) override { blend_ = {}; }
    void reshape(const Scene& scene) override;
    void point(const Scene& scene, std::span<const Pointer> pointers) override;
    void shade(const std::shared_ptr<const Silhouette>& silhouette) override;
    void act(const Scene& scene, Action action) override;
    [[nodiscard]] std::size_t entry() const override { return static_cast<std::size_t>(show_.index); }
    void step(const Scene& scene, std::int64_t tick) override;
    [[nodiscard]] Table read_state(const Scene& scene) const override;
    [[nodiscard]] Cloud read_cloud(const Scene& scene) const override;
    [[nodiscard]] Table read_statistics(const Scene& scene) const override;
    void shift(std::span<const glm::vec2> moves, float share);

    [[nodiscard]] std::size_t count() const { return grains_.size() / sizeof(layout::Grain); }
    /// A radius that only unclamped smooth noise can exceed.
    [[nodiscard]] float widest_grain() const { return show_.widest_grain; }
    [[nodiscard]] const Buffer& grains() const { return grains_; }
    [[nodiscard]] const Buffer& offsets() const { return offsets_; }
    [[nodiscard]] const Buffer& strokes() const { return strokes_; }
    /// See shaders/sand/remember.comp.
    [[nodiscard]] const Buffer& former_looks() const { return former_looks_; }
    [[nodiscard]] float former_share() const { return static_cast<float>(blend_.former_share); }
    [[nodiscard]] const ScenePictures* pictures() const { return pictures_; }
    [[nodiscard]] std::uint32_t stroke_count() const { return stroke_count_; }

private:
    [[nodiscard]] ProgramDef step_def(std::vector<std::string_view> switches) const;
    [[nodiscard]] ProgramDef escape_def() const;
    /// The grains go on to look as they do now, and then blend into whatever `reshape` gives them.
    void start_blend(const Scene& scene);

    /// Sets the scatter kernel's uniforms for a shape, and deals its grains out if that has not been done.
    void fit_shape(const Scene& shaped, const std::shared_ptr<const Stencil>& stencil);
    void escape(const Scene& scene);

    /// Where the list of shapes has got to.
    struct Show {
        std::int64_t index;
        std::int64_t age;    ///< In ticks.
        std::int64_t ticks;  ///< For which the shape stays; 0 is for good.
        std::int16_t is_laid;
        std::int16_t is_shaped;
        float widest_grain;
    };
    struct Blend {
        std::size_t shape;  ///< A hash of its picture's name and its text.
        double former_share;
    };
    /// What `specks_` was made from.
    struct Deal {
        std::shared_ptr<const Stencil> stencil;
        Inking inking;
        std::size_t grains = 0;

        bool operator==(const Deal&) const = default;
    };

    const Device* device_;
    const ScenePictures* pictures_;
    Show show_{};
    Blend blend_{};
    Deal deal_;
    double covered_share_ = 0;
    Buffer grains_;
    Buffer offsets_;  ///< A vec2 for each grain: its position minus its rest position.
    Buffer specks_, strokes_, near_strokes_, ways_out_, forces_;
    Buffer steps_, former_looks_;  ///< Empty while they are not in use.
    std::uint32_t stroke_count_ = 0;
    std::array<layout::Stroke, max_pointers> planned_{};
    std::shared_ptr<const Silhouette> silhouette_;
    std::shared_ptr<const Silhouette> mapped_;  ///< The one that `ways_out_` is of.
    Program scatter_, step_, step_one_push_, step_many_, step_many_still_, escape_;
    LazyProgram directed_step_, directed_step_many_, fling_, remember_;
};

}  // namespace sunaba
