// Whether each launch gets the values that were set for it. Zink's inlining of uniforms fails here.
#include "app/check/check.hpp"

namespace sunaba {
namespace {

Measurements uniforms_arrive(Workshop& workshop) {
    Buffer counts(workshop.device(), "counts", 4 * sizeof(std::uint32_t), GL_R32UI);
    counts.fill_with_zeros();
    const Program first(workshop.gpu(), {"count", {"check/count.comp"}, {&counts}});
    const Program second(workshop.gpu(), {"count", {"check/count.comp"}, {&counts}, {"SECOND"}});
    const Scene scene(Kind::sand);

    // Every run of three launches, each of either kernel with either value.
    std::array<std::int64_t, 4> launched{};
    for (std::uint32_t sequence = 0; sequence < 64; ++sequence) {
        for (const std::uint32_t launch : {sequence % 4, sequence / 4 % 4, sequence / 16}) {
            const Program& kernel = launch < 2 ? first : second;
            kernel.set("value", launch % 2);
            kernel.dispatch(scene, 1);
            ++launched.at(launch);
        }
    }
    const auto counted = counts.read<std::uint32_t>();
    std::int64_t wrong = 0;
    for (std::size_t launch = 0; launch < launched.size(); ++launch)
        wrong += std::abs(launched.at(launch) - counted[launch]);
    return {{"error in the counts of launches", static_cast<double>(wrong), Band::exactly(0)}};
}

}  // namespace

DeviceChecks uniform_checks() {
    return {{"device: uniforms arrive", uniforms_arrive}};
}

}  // namespace sunaba
