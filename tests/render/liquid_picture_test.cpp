// Liquid as one surface, and wet sand.
#include "support/liquid_test.hpp"
#include "support/pictures.hpp"

namespace sunaba {
namespace {

class LiquidPicture : public LiquidTest {
protected:
    static constexpr Extent size{240, 240};

    /// The lower half is water, seen from the front.
    static Scene pool(std::string_view view) {
        return tank({1, 1}, 0.05,
                    liquid({0, 0}, {1, 0.5}, 0.05) +
                        fmt::format("[view]\nyaw = 0\npitch = 0\nframe = 'bounds'\n{}", view));
    }

    static int alpha_at(const Image& image, int x, int y) {
        return image.rgba.at(4 * static_cast<std::size_t>(y * image.size.width + x) + 3);
    }

    static std::int64_t white_pixels(const Image& image) {
        std::int64_t count = 0;
        for (std::size_t at = 0; at < image.rgba.size(); at += 4) count += image.rgba[at] > 140 ? 1 : 0;
        return count;
    }
};

TEST_P(LiquidPicture, ItIsOneClearSheetOrElseItsParticles) {
    Session session(gpu, pool("transparent = true"));
    const auto alphas_along_a_row = [&] {
        const Image image = picture_of(session, size);
        std::vector<int> alphas;
        for (int x = 90; x < 150; ++x) alphas.push_back(alpha_at(image, x, 150));
        EXPECT_EQ(alpha_at(image, 120, 60), 0);
        return std::ranges::minmax(alphas);
    };
    const auto [least, most] = alphas_along_a_row();
    EXPECT_GT(least, 140);
    EXPECT_LT(most, std::min(least + 12, 250));
    session.apply({.edits = {{"view.colour_by", std::string("speed")}}});
    EXPECT_EQ(alphas_along_a_row().max, 255);
    session.apply({.edits = {{"view.colour_by", std::string("id")}}});
    EXPECT_EQ(alphas_along_a_row().max, most);
    session.apply({.edits = {{"view.liquid", std::string("particles")}}});
    EXPECT_EQ(alphas_along_a_row().max, 255);
}

TEST_P(LiquidPicture, AWorldWithOnlyLiquidToPourIsSeenWhole) {
    Session session(gpu, tank({1, 1}, 0.05, "[[liquid]]\nspacing = 0.05"));
    Session empty(gpu, tank({1, 1}, 0.05, ""));
    EXPECT_TRUE(picture_of(session, size).rgba == picture_of(empty, size).rgba);
}

TEST_P(LiquidPicture, TheMoreOfItTheDarker) {
    Session session(gpu, pool("transparent = true"));
    const Image near = picture_of(session, size);
    if (!in_3d()) {
        EXPECT_LT(pixel_at(near, 120, 200).y, pixel_at(near, 120, 135).y - 20);
        return;
    }
    Session deep(gpu, world("bounds = [[0, 0<], [1, 1>]]\n" + liquid({0, 0}, {1, 0.5}, 0.05) +
                                "[view]\nyaw = 0\npitch = 0\nframe = 'bounds'\ntransparent = true",
                            0.5));
    EXPECT_LT(pixel_at(picture_of(deep, size), 120, 150).y, pixel_at(near, 120, 150).y - 20);
}

TEST_P(LiquidPicture, ItFoamsWhereItIsChurnedAndNotAtRest) {
    Session session(gpu, pool(""));
    const auto foamy_pixels = [&] {
        session.apply({.edits = {{"view.foam", 0.0}}});
        const std::int64_t plain = white_pixels(picture_of(session, size));
        session.apply({.edits = {{"view.foam", 2.0}}});
        return white_pixels(picture_of(session, size)) - plain;
    };
    run(session, 30);
    EXPECT_EQ(foamy_pixels(), 0);
    for (int tick = 0; tick < 40; ++tick) {
        const auto at = [](int when) {
            return Point{0.5F + 0.4F * std::sin(0.4F * static_cast<float>(when)), 0.35F};
        };
        run(session, 1, tool_at(Tool::push, at(tick), at(tick + 1), 0.15F));
    }
    EXPECT_GT(foamy_pixels(), 100);
}

TEST_P(LiquidPicture, AWetBallIsDarker) {
    std::vector<int> reds;
    for (const bool wets : {false, true}) {
        Session session(
            gpu, tank({1, 1}, 0.05,
                      fmt::format("wetting = {}\n", wets) +
                          "[[ball]]\nposition = [0.5, 0.1~]\nradius = 0.1\nmass = 200\ncolour = '#E0C080'\n" +
                          liquid({0, 0}, {1, 0.1}, 0.05) + "[view]\nyaw = 0\npitch = 0\nframe = 'bounds'"));
        run(session, 30);
        run(session, 1, tool_at(Tool::erase, {0.1F, 0.1F}, {0.1F, 0.1F}, 0.01F));
        const Image image = picture_of(session, size);
        int reddest = 0;
        for (int y = 130; y < size.height; ++y) {
            const glm::ivec3 pixel = pixel_at(image, 120, y);
            reddest = std::max(reddest, pixel.x > pixel.z ? pixel.x : 0);
        }
        reds.push_back(reddest);
    }
    EXPECT_GT(reds[1], 50);
    EXPECT_LT(reds[1], 0.75 * reds[0]);
}

INSTANTIATE_TEST_SUITE_P(, LiquidPicture, testing::Values(2, 3), dimensions_name);

}  // namespace
}  // namespace sunaba
