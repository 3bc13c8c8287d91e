#pragma once

#include "session/session.hpp"

namespace sunaba {

struct LiveValue {
    std::string_view name;
    std::string_view unit;
    std::vector<double> numbers;  ///< One, or a vector's.
};

/// What a ball, a rigid body, a link or a joint is doing now, in the first run. Other things have none. It
/// reads back, so it blocks.
[[nodiscard]] std::vector<LiveValue> live_values_of(const Session& session, ThingId id);

}  // namespace sunaba
