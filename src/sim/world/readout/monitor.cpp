#include "sim/world/readout/monitor.hpp"

#include <cmath>

namespace sunaba {
namespace {

/// What shaders/world/readout/monitor.comp writes.
struct Sums {
    std::array<std::array<glm::vec4, 3>, layout::monitor_groups> groups;
    std::array<std::uint32_t, layout::histogram_bins> speeds;
};

}  // namespace

Monitor::Monitor(Gpu& gpu, const WorldBuffers& buffers)
    : buffers_(&buffers),
      sums_(gpu.device, "sums", sizeof(Sums), GL_R32UI),
      late_(gpu.device, sums_),
      sum_(buffers.program(gpu, {"plots", {"world/readout/monitor.comp"}, {&sums_}})),
      sum_bodies_(gpu, buffers.bound({"plots", {"world/readout/monitor_bodies.comp"}, {&sums_}})) {}

std::optional<Reading> Monitor::exchange(const Scene& scene, std::int64_t tick, float bin_width) {
    std::optional<Reading> reading = started_.at(oldest_);
    if (reading) {
        Sums sums{};
        late_.read_oldest(std::as_writable_bytes(std::span(&sums, 1)));
        float squared_speeds = 0;
        for (const auto& [balls, momentum, contacts] : sums.groups) {
            reading->kinetic += balls.x;
            reading->potential += balls.y;
            reading->balls += balls.z;
            reading->sleepers += balls.w;
            reading->momentum += glm::vec3(momentum);
            squared_speeds += momentum.w;
            reading->contacts += contacts.x;
            reading->max_overlap = std::max(reading->max_overlap, contacts.y);
            reading->pairs += contacts.z;
            reading->squared_strains += contacts.w;
        }
        reading->speeds = sums.speeds;
        reading->rms_speed = std::sqrt(squared_speeds / std::max(reading->balls, 1.0F));
    }

    sums_.fill_with_zeros();
    buffers_->update_step(scene);
    sum_.set("bin_width", bin_width);
    sum_.dispatch(scene, std::size_t{64} * layout::monitor_groups);
    if (buffers_->with_rigids) sum_bodies_->dispatch(scene, std::size_t{64} * layout::monitor_groups);
    late_.replace_oldest();
    started_.at(oldest_) = Reading{.tick = tick, .bin_width = bin_width};
    oldest_ = (oldest_ + 1) % started_.size();
    return reading;
}

}  // namespace sunaba
