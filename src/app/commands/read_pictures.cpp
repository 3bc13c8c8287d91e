#include "app/commands/read_pictures.hpp"

#include <cstdint>

#include <fmt/format.h>

#include "app/commands/progress.hpp"
#include "core/shapes.hpp"
#include "platform/system.hpp"
#include "sunaba/error.hpp"

namespace sunaba {

ScenePictures read_pictures(const Scene& scene) {
    const std::size_t total = shape_count(scene);
    Progress progress(static_cast<std::int64_t>(total), "shape");
    const auto tell = [&](std::size_t ready) {
        if (ready == total) return;
        if (stop_requested()) throw Error(fmt::format("stopped at shape {} of {}", ready, total));
        progress.reached(static_cast<std::int64_t>(ready));
    };
    return {scene.runs(), {}, tell};
}

}  // namespace sunaba
