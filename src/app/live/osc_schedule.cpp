#include "app/live/osc_schedule.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "sunaba/error.hpp"

namespace sunaba {

void OscSchedule::hold(const std::vector<OscMessage>& messages, OscTime now) {
    constexpr std::size_t most_waiting = 1024;
    constexpr std::size_t most_arguments = 8;  // more than any address reads
    // A tag that is further ahead is more likely from a clock that is wrong.
    constexpr std::chrono::minutes furthest(10);

    std::multimap<OscTime, OscMessage> later;
    for (const OscMessage& message : messages) {
        if (message.due <= now) continue;
        if (message.due > now + furthest)
            throw InputError(fmt::format(
                "its time tag is {} s ahead, and the limit is {} minutes; do the two machines' clocks agree?",
                std::chrono::round<std::chrono::seconds>(message.due - now).count(), furthest.count()));
        if (waiting_.size() + later.size() == most_waiting)
            throw InputError(fmt::format("at most {} messages can wait for their time tags", most_waiting));
        const auto kept =
            std::span(message.arguments).first(std::min(message.arguments.size(), most_arguments));
        later.emplace(message.due, OscMessage{message.address, {kept.begin(), kept.end()}, message.due});
    }
    waiting_.merge(later);
}

std::vector<OscMessage> OscSchedule::take_due(OscTime now) {
    std::vector<OscMessage> due;
    while (!waiting_.empty() && waiting_.begin()->first <= now)
        due.push_back(std::move(waiting_.extract(waiting_.begin()).mapped()));
    return due;
}

}  // namespace sunaba
