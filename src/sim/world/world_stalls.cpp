// A search that outruns its list stalls the GPU. Here the host grows the list, and does the lost ticks again.
#include <cstring>

#include "sim/world/world.hpp"

namespace sunaba {

void World::remember(const Scene& scene, std::int64_t tick) {
    PastTick& past = recent_.front();
    const std::shared_ptr<const Scene>& last_scene = recent_.back().scene;
    past.scene = last_scene && *last_scene == scene ? last_scene : std::make_shared<const Scene>(scene);
    past.tick = tick;
    past.pointers = pointers_;
    past.silhouette = silhouette_;
    const auto host = std::as_bytes(std::span(&lasting_, 1));
    past.host.assign(host.begin(), host.end());
}

WorldReport World::read_report() const {
    WorldReport report{};
    buffers_["report"].read_into(std::as_writable_bytes(std::span(report)));
    return report;
}

bool World::end_stall(WorldReport report) {
    if (!buffers_.make_room_for(report[layout::report_pairs]) ||
        !buffers_.make_room_for_parts(report[layout::report_rigid_pairs]))
        return false;
    report[layout::report_stalled_slice] = 0;
    buffers_["report"].write(std::as_bytes(std::span(report)));
    forget_reports();
    return true;
}

void World::redo_from(const WorldReport& report) {
    const Lasting now = lasting_;
    std::optional<std::uint32_t> slice = report[layout::report_stalled_slice] - 1;
    for (const PastTick& past : std::span(recent_).subspan(1)) {
        if (!past.scene ||
            (slice && static_cast<std::uint32_t>(past.tick) != report[layout::report_stalled_tick]))
            continue;
        std::memcpy(&lasting_, past.host.data(), sizeof lasting_);
        // A later tick may have moved them.
        if (slice) colliders_.start(*past.scene, past.tick);
        const Outside outside = begin_tick(*past.scene, past.tick, past.pointers, past.silhouette);
        run_tick(*past.scene, past.tick, outside, std::exchange(slice, std::nullopt));
    }
    lasting_ = now;
}

WorldReport World::caught_up_report() {
    WorldReport report = read_report();
    for (; report[layout::report_stalled_slice] != 0 && end_stall(report); report = read_report())
        redo_from(report);
    return report;
}

}  // namespace sunaba
