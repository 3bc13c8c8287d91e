#include "app/live/osc_pointers.hpp"

#include <cmath>

#include <fmt/format.h>

#include "sunaba/error.hpp"
#include "sunaba/input.hpp"

namespace sunaba {

void OscPointers::place(const OscMessage& message, double now, double since) {
    // Above the ids of the mouse, and below those of TUIO.
    constexpr std::int64_t first_id = std::int64_t{1} << 32U;
    const std::int32_t name = message.whole_number(0);
    const auto number = [&message](std::size_t index) {
        const double value = index < 3 || index < message.arguments.size() ? message.number(index) : 0;
        if (std::abs(value) > 1e6) throw InputError("a pointer's numbers must be within 1000000 of zero");
        return static_cast<float>(value);
    };
    OscPointer pointer{0, {number(1), number(2), number(4)}, number(3), message.address == "/touch", now};
    if (pointer.radius < 0) throw InputError("a radius must not be negative");
    std::erase_if(down_, [since](const auto& old) { return old.second.heard < since; });
    const auto before = down_.find(name);
    if (before == down_.end() && down_.size() == max_pointers)
        throw InputError(fmt::format("{} pointers are down already", max_pointers));
    pointer.id = before != down_.end() ? before->second.id : first_id + landings_++;
    down_[name] = pointer;
}

void OscPointers::lift(const OscMessage& message) {
    const auto gone = down_.extract(message.whole_number(0));
    if (gone && gone.mapped().is_fresh && lifted_.size() < max_pointers) lifted_.push_back(gone.mapped());
}

void OscPointers::list(std::vector<OscPointer>& pointers, double since) const {
    for (const auto& [name, pointer] : down_) {
        if (pointer.heard >= since) pointers.push_back(pointer);
    }
    pointers.insert(pointers.end(), lifted_.begin(), lifted_.end());
}

void OscPointers::end_tick() {
    lifted_.clear();
    for (auto& [name, pointer] : down_) pointer.is_fresh = false;
}

}  // namespace sunaba
