#pragma once

#include <map>
#include <vector>

#include "app/live/osc_packet.hpp"

namespace sunaba {

/// Messages that wait for their time tags.
class OscSchedule {
public:
    /// Keeps the messages of a packet that are not due yet. Throws an InputError, and keeps none, if they are
    /// too many or too far ahead.
    void hold(const std::vector<OscMessage>& messages, OscTime now);
    /// By their times, and those of one time in the order in which they came.
    [[nodiscard]] std::vector<OscMessage> take_due(OscTime now);

private:
    std::multimap<OscTime, OscMessage> waiting_;
};

}  // namespace sunaba
