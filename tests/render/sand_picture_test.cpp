#include <cmath>
#include <numbers>

#include "render/field_view.hpp"
#include "render/stage_legend.hpp"
#include "support/gpu_test.hpp"
#include "support/pictures.hpp"

namespace sunaba {
namespace {

using SandPicture = GpuTest;

constexpr Extent small{200, 150};

void set(Session& session, const char* key, const char* text) {
    session.apply({.edits = {{key, std::string(text)}}});
}

/// One grain of that radius at (offset, offset), on black.
Scene lone_grain(const std::string& radius, const std::string& offset) {
    return scene_with("sand",
                      {"sand.count=1", "sand.position_noise.amplitude=0", "sand.size_noise.amplitude=0",
                       "sand.size_noise.offset=1", "view.background=#000000", "sand.grain_radius=" + radius,
                       "sand.position_noise.offset=" + offset});
}

glm::ivec3 bytes_of(std::uint32_t rgb) {
    return {unpack_colour(rgb) * 255.0F + 0.5F};
}

TEST_F(SandPicture, AGrainIsRoundAndWhereTheMouseWouldFindIt) {
    Session session(gpu, lone_grain("0.1", "0.25"));
    for (const Extent size : {Extent{400, 200}, Extent{200, 300}}) {
        const Image image = picture_of(session, size);
        const LitArea grain = lit_area(image);
        EXPECT_EQ(grain.middle, glm::vec2(size.width / 2 + 50, size.height / 2 - 50));
        EXPECT_EQ(grain.size, glm::ivec2(40, 40));
        EXPECT_NEAR(grain.count, std::numbers::pi * 20.5 * 20.5, 20);
        EXPECT_GT(grain.count - lit_area(image, 50).count, 20) << "its edge is soft";
        EXPECT_EQ(FieldView(session.scene(), size).to_scene(grain.middle), (Point{0.25F, 0.25F}));
    }
}

TEST_F(SandPicture, FinerSandKeepsItsBrightness) {
    Session coarse(gpu, scene_with("sand", {"sand.count=2000"}));
    Session fine(gpu, scene_with("sand", {"sand.count=200000"}));
    const double brightness = mean_brightness(picture_of(coarse, {256, 256}));
    EXPECT_NEAR(mean_brightness(picture_of(fine, {256, 256})), brightness, 0.15 * brightness);
}

/// The mean of a channel over each square of 16 pixels.
std::vector<double> blurred(const Image& image) {
    std::vector<double> squares;
    for (int top = 0; top < image.size.height; top += 16) {
        for (int left = 0; left < image.size.width; left += 16) {
            glm::dvec3 sum(0);
            for (int at = 0; at < 256; ++at) sum += pixel_at(image, left + at % 16, top + at / 16);
            squares.insert(squares.end(), {sum.r / 256, sum.g / 256, sum.b / 256});
        }
    }
    return squares;
}

TEST_F(SandPicture, SplatsLookLikeQuadsAndRepeatExactly) {
    constexpr Extent size{256, 192};
    for (const char* name : {"sand", "logo"}) {
        Session session(gpu, scene_with(name, {"sand.count=70000"}));
        run(session, 3, stroke({-0.3F, 0}, {0.3F, 0.2F}));
        const Image chosen = picture_of(session, size);
        set(session, "view.grains", "splats");
        EXPECT_TRUE(picture_of(session, size).rgba == chosen.rgba) << name;
        set(session, "view.grains", "quads");
        const Image quads = picture_of(session, size);
        EXPECT_FALSE(quads.rgba == chosen.rgba) << name;
        EXPECT_NEAR(mean_brightness(chosen), mean_brightness(quads), 0.02 * mean_brightness(quads)) << name;
        // A sharp edge is a little softer in splats, so the squares on one differ the most.
        const std::vector<double> expected = blurred(quads);
        std::vector<double> gaps = blurred(chosen);
        std::ranges::transform(gaps, expected, gaps.begin(),
                               [](double a, double b) { return std::abs(a - b); });
        std::ranges::sort(gaps);
        EXPECT_LT(gaps[gaps.size() * 9 / 10], 4) << name;
        EXPECT_LT(gaps.back(), 16) << name;
    }
}

TEST_F(SandPicture, GrainsOfVisibleSizeStayQuads) {
    Session session(gpu, scene_with("sand"));
    const Image chosen = picture_of(session, {400, 400});
    set(session, "view.grains", "quads");
    EXPECT_TRUE(picture_of(session, {400, 400}).rgba == chosen.rgba);
}

TEST_F(SandPicture, TheSubtractedViewsAreExactlyThat) {
    Session session(gpu, scene_with("sand", {"view.background=#000000", "sand.palette=random"}));
    const Image untouched = picture_of(session, small);
    run(session, 2, stroke({-0.3F, 0}, {0.3F, 0.2F}));
    const Image present = picture_of(session, small);

    Image inverted = untouched;
    Image difference = untouched;
    for (std::size_t i = 0; i < untouched.rgba.size(); ++i) {
        if (i % 4 == 3) continue;
        inverted.rgba[i] = static_cast<std::uint8_t>(std::max(0, untouched.rgba[i] - present.rgba[i]));
        difference.rgba[i] = static_cast<std::uint8_t>(std::abs(untouched.rgba[i] - present.rgba[i]));
    }
    ASSERT_GT(lit_area(inverted).count, 1000);
    set(session, "view.mode", "inverted");
    EXPECT_TRUE(picture_of(session, small).rgba == inverted.rgba);
    set(session, "view.mode", "difference");
    EXPECT_TRUE(picture_of(session, small).rgba == difference.rgba);
}

TEST_F(SandPicture, TheInvertedViewStartsAndEndsWhollyBlack) {
    Session session(gpu, scene_with("sand-inverted", {"sand.count=4000"}));
    EXPECT_EQ(lit_area(picture_of(session, small)).count, 0);
    run(session, 30, still_pointer({0, 0}));
    EXPECT_GT(lit_area(picture_of(session, small)).count, 200);
    run(session, 1300);
    EXPECT_EQ(lit_area(picture_of(session, small)).count, 0);
}

TEST_F(SandPicture, TheUntouchedPictureKeepsUpWithEditsAndSizes) {
    Session session(gpu, scene_with("sand-inverted", {"sand.count=4000"}));
    picture_of(session, small);
    for (const Edit& edit : {Edit{"seed", 2}, Edit{"sand.palette", std::string("moss")},
                             Edit{"sand.grain_radius", 0.005}, Edit{"sand.precision", 16}}) {
        session.step({.edits = {edit}});
        EXPECT_EQ(lit_area(picture_of(session, small)).count, 0) << edit.key;
    }
    EXPECT_EQ(lit_area(picture_of(session, {90, 120})).count, 0);
}

TEST_F(SandPicture, TheBackgroundIsAddedAfterTheSubtraction) {
    Session session(gpu, scene_with("sand-inverted", {"view.background=#336699"}));
    const Image image = picture_of(session, small);
    EXPECT_EQ(lit_area(image, 0x99).count, 0);
    EXPECT_EQ(pixel_at(image, 100, 75), bytes_of(0x336699));
}

TEST_F(SandPicture, TheInspectorShowsTheLegendsColours) {
    Session session(gpu, lone_grain("0.02", "0"));
    const auto seen_at = [&](const char* stage, const Input& input, int x = 100) {
        set(session, "view.stage", stage);
        session.apply(input);
        return pixel_at(picture_of(session, {200, 200}), x, 100);
    };
    const auto legend = [&](std::size_t stop) {
        return bytes_of(stage_legend(session.scene()).value().colours.stops.at(stop));
    };
    const auto expect_stop = [&](glm::ivec3 seen, std::size_t stop) { EXPECT_EQ(seen, legend(stop)); };

    expect_stop(seen_at("gap", still_pointer({0.1F, 0})), 1);
    expect_stop(seen_at("gap", still_pointer({0.18F, 0})), 2);
    expect_stop(seen_at("mask", still_pointer({0.099F, 0})), 3);
    expect_stop(seen_at("mask", still_pointer({0.101F, 0})), 0);
    expect_stop(seen_at("displacement", still_pointer({0.01F, 0})), 2);
    expect_stop(seen_at("displacement", still_pointer({0, 0.4F})), 1);
    EXPECT_EQ(seen_at("restoration", {}), bytes_of(StageLegend::zero_colour));
    run(session, 100, still_pointer({0.01F, 0}));
    expect_stop(seen_at("restoration", {}, 84), 0);
}

}  // namespace
}  // namespace sunaba
