#include "app/live/tuio.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "core/text.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

constexpr std::size_t max_streams = 32;
constexpr std::size_t max_touches = 256;
/// A frame that is further behind is from a tracker that has started again.
constexpr std::int64_t most_late = 100;
/// And so is one that comes this many seconds after the last good one: no packet is delayed for so long.
constexpr double longest_delay = 0.25;
/// Above the ids of the mouse and of OSC.
constexpr std::int64_t first_id = std::int64_t{2} << 32U;

}  // namespace

TuioTracker::Stream& TuioTracker::stream_of(const std::string& name, double now) {
    if (!streams_.contains(name) && streams_.size() == max_streams)
        streams_.erase(
            std::ranges::min_element(streams_, {}, [](const auto& entry) { return entry.second.heard; }));
    Stream& stream = streams_[name];
    stream.heard = now;
    return stream;
}

void TuioTracker::set(Stream& stream, const OscMessage& message, bool is_blob) {
    const std::int32_t id = message.whole_number(1);
    Touch touch{.place = {message.number(2), message.number(3)}};
    if (is_blob) touch.size = glm::clamp(glm::dvec2(message.number(5), message.number(6)), 0.0, 10.0);
    if (stream.moved.size() >= max_touches) stream.moved.erase(stream.moved.begin());
    stream.moved[id] = touch;
}

// A frame of 0 or less has no place in the order, as in the reference clients. A count starts at 0 or 1.
void TuioTracker::count(Stream& stream, std::int32_t frame) {
    if (frame < 0) return;
    const std::int64_t behind = stream.frame ? std::int64_t{*stream.frame} - frame : 0;
    const bool has_restarted =
        frame <= 1 || behind > most_late || stream.heard - stream.frame_heard > longest_delay;
    if (behind > 0 && !has_restarted)
        throw InputError(fmt::format("frame {} came after frame {}", frame, *stream.frame));
    stream.frame = frame;
    stream.frame_heard = stream.heard;
}

void TuioTracker::commit(Stream& stream, std::int32_t frame) {
    const std::optional<std::vector<std::int32_t>> alive = std::exchange(stream.alive, std::nullopt);
    const std::map<std::int32_t, Touch> moved = std::exchange(stream.moved, {});
    count(stream, frame);
    const auto is_alive = [&](std::int32_t name) {
        return alive ? std::ranges::count(*alive, name) > 0 : stream.touches.contains(name);
    };
    for (auto [name, touch] : moved) {
        const auto before = stream.touches.find(name);
        if (before == stream.touches.end() && !is_alive(name)) continue;
        touch.id = before != stream.touches.end() ? before->second.id : first_id + landings_++;
        stream.touches[name] = touch;
    }
    std::erase_if(stream.touches, [&](const auto& entry) {
        if (is_alive(entry.first)) return false;
        if (entry.second.is_fresh && lifted_.size() < max_touches) lifted_.push_back(entry.second);
        return true;
    });
}

void TuioTracker::end_tick() {
    lifted_.clear();
    for (auto& [source, stream] : streams_) {
        for (auto& [name, touch] : stream.touches) touch.is_fresh = false;
    }
}

void TuioTracker::take(std::span<const OscMessage> messages, const std::string& sender, double now) {
    std::string source = sender;
    for (const OscMessage& message : messages) {
        const bool is_blob = message.address == "/tuio/2Dblb";
        if (!is_blob && message.address != "/tuio/2Dcur") {
            if (message.address.starts_with("/tuio/")) continue;  // another profile, which trackers send too
            throw InputError(fmt::format("{} is no address of TUIO 1.1", excerpt(message.address)));
        }
        const std::string& command = message.text(0);
        if (command == "source") {
            source = fmt::format("{} {:.200}", sender, message.text(1));
            continue;
        }
        Stream& stream = stream_of(message.address + source, now);
        if (command == "set") set(stream, message, is_blob);
        if (command == "fseq") commit(stream, message.whole_number(1));
        if (command != "alive") continue;
        std::vector<std::int32_t> alive(std::min(message.arguments.size() - 1, max_touches));
        for (std::size_t at = 0; at < alive.size(); ++at) alive[at] = message.whole_number(at + 1);
        stream.alive = std::move(alive);
    }
}

void TuioTracker::list(std::vector<Touch>& touches, double since) const {
    for (const auto& [name, stream] : streams_) {
        if (stream.heard < since) continue;
        for (const auto& [id, touch] : stream.touches) touches.push_back(touch);
    }
}

}  // namespace sunaba
