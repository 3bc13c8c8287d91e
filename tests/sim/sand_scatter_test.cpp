#include <cmath>
#include <numeric>

#include <xxhash.h>

#include "support/gpu_test.hpp"

namespace sunaba {
namespace {

class SandScatter : public GpuTest {
protected:
    Table field(const std::vector<std::string>& settings = {}) {
        return Session(gpu, scene_with("sand", settings)).read_state();
    }
};

double largest(const Column::Reals& values) {
    return std::abs(std::ranges::max(values, {}, [](double value) { return std::abs(value); }));
}

double mean_magnitude(const Column::Reals& values) {
    const auto add = [](double sum, double value) { return sum + std::abs(value); };
    return std::accumulate(values.begin(), values.end(), 0.0, add) / static_cast<double>(values.size());
}

TEST_F(SandScatter, WhiteNoiseFillsTheFieldEvenly) {
    const Table table = field({"sand.size=[2, 1]", "sand.grain_radius=0.01"});
    std::array<int, 512> cells{};
    for (std::size_t id = 0; id < 32768; ++id) {
        const auto eighth = [&](const char* name, double low, double width) {
            return static_cast<std::size_t>(std::floor((values_of(table, name)[id] - low) / width * 8));
        };
        ++cells.at(eighth("x", -1, 2) * 64 + eighth("y", -0.5, 1) * 8 + eighth("radius", 0, 0.01));
    }
    double chi_squared = 0;
    for (const int count : cells) chi_squared += (count - 64.0) * (count - 64.0) / 64;
    EXPECT_NEAR(chi_squared, 511, 4 * std::sqrt(2 * 511.0));
}

// A saved scene names only its seed, so these fields must never change, on any device.
TEST_F(SandScatter, ASeedGivesTheSameFieldEverywhere) {
    const auto hash_of_grains = [this](const Scene& scene) {
        const Snapshot start = Session(gpu, scene).snapshot();
        std::uint64_t hash = XXH3_64bits(nullptr, 0);
        for (const Buffer& buffer : start.buffers) {
            const auto bytes = buffer.read<std::byte>();
            if (!bytes.empty()) hash = XXH3_64bits_withSeed(bytes.data(), bytes.size(), hash);
        }
        return hash;
    };
    EXPECT_EQ(hash_of_grains(scene_with("sand")), 0x2BD6AD640C9EC3E3U);
    EXPECT_EQ(
        hash_of_grains(scene_with("sand", {"seed=7", "sand.position_noise.type=smooth",
                                           "sand.size_noise.type=smooth", "sand.colour_noise.type=smooth"})),
        0x7343B26D58E72391U);
}

TEST_F(SandScatter, MoreGrainsLeaveTheFirstOnesWhereTheyWere) {
    Column::Reals many = values_of(field({"sand.count=1000"}), "x");
    many.resize(10);
    EXPECT_EQ(values_of(field({"sand.count=10"}), "x"), many);
    EXPECT_NE(values_of(field({"sand.count=10", "seed=2"}), "x"), many);
}

TEST_F(SandScatter, AmplitudeAndOffsetSetTheRange) {
    const Table table =
        field({"sand.position_noise.amplitude=0.1", "sand.position_noise.offset=0.3",
               "sand.size_noise.amplitude=0", "sand.size_noise.offset=1", "sand.grain_radius=0.5"});
    const auto [low, high] = std::ranges::minmax(values_of(table, "y"));
    EXPECT_NEAR(low, 0.2, 1e-3);
    EXPECT_NEAR(high, 0.4, 1e-3);
    EXPECT_THAT(values_of(table, "radius"), testing::Each(0.5));
}

TEST_F(SandScatter, HarmonicsOvershootUnlessClampedAndTheExponentGathers) {
    const auto xs = [this](const std::string& setting) {
        return values_of(field({"sand.position_noise.type=smooth", "sand.position_noise.period=0.1",
                                "sand.position_noise." + setting}),
                         "x");
    };
    EXPECT_EQ(largest(xs("clamp=true")), 0.5);
    EXPECT_THAT(largest(xs("clamp=false")), testing::AllOf(testing::Gt(0.5), testing::Lt(0.8)));
    EXPECT_EQ(xs("gain=0"), xs("harmonics=0"));
    EXPECT_NE(xs("gain=0"), xs("gain=0.5"));
    EXPECT_LT(mean_magnitude(xs("exponent=2")), 0.7 * mean_magnitude(xs("exponent=1")));
}

TEST_F(SandScatter, SmoothNoiseGivesNeighboursLikeSizes) {
    const auto spread_in_a_patch = [this](const std::string& type) {
        const Table table =
            field({"sand.size_noise.type=" + type, "sand.size_noise.period=2", "sand.grain_radius=1"});
        Column::Reals radii;
        for (std::size_t id = 0; id < 32768; ++id) {
            if (std::hypot(values_of(table, "x")[id], values_of(table, "y")[id]) < 0.03) {
                radii.push_back(values_of(table, "radius")[id]);
            }
        }
        return std::ranges::max(radii) - std::ranges::min(radii);
    };
    EXPECT_GT(spread_in_a_patch("white"), 0.9);
    EXPECT_LT(spread_in_a_patch("smooth"), 0.2);
}

}  // namespace
}  // namespace sunaba
