#include "sim/world/links/schedule.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace sunaba {
namespace {

/// A smaller colour is not worth a dispatch.
constexpr std::uint32_t least_for_a_dispatch = 16;
/// Keeps one launch short, and well within the loop turns that llvmpipe allows a shader.
constexpr std::uint32_t most_colours_in_turn = 256;

class Palette {
public:
    explicit Palette(std::size_t balls) : used_(balls), past_highest_(balls) {}

    /// The first colour from `least` on that none of the balls has.
    std::uint32_t take(const Constraint& constraint, std::uint32_t least) {
        std::uint64_t used = least < bits ? (std::uint64_t{1} << least) - 1 : ~std::uint64_t{0};
        std::uint32_t beyond = std::max(least, bits);
        for (const std::uint32_t ball : constraint.balls) {
            if (ball == nobody) continue;
            used |= used_[ball];
            beyond = std::max(beyond, past_highest_[ball]);
        }
        const auto free = static_cast<std::uint32_t>(std::countr_one(used));
        const std::uint32_t colour = free < bits ? free : beyond;
        for (const std::uint32_t ball : constraint.balls) {
            if (ball == nobody) continue;
            if (colour < bits) used_[ball] |= std::uint64_t{1} << colour;
            past_highest_[ball] = std::max(past_highest_[ball], colour + 1);
        }
        return colour;
    }

private:
    static constexpr std::uint32_t bits = 64;
    std::vector<std::uint64_t> used_;
    std::vector<std::uint32_t> past_highest_;
};

std::vector<std::uint32_t> colours_of(std::span<const Constraint> constraints, std::size_t balls) {
    Palette palette(balls);
    std::vector<std::uint32_t> colours(constraints.size(), nobody);
    std::vector<std::uint32_t> waiting;
    for (std::uint32_t index = 0; index < constraints.size(); ++index) {
        for (std::uint32_t at = index; at != nobody && colours[at] == nobody; at = constraints[at].after)
            waiting.push_back(at);
        for (; !waiting.empty(); waiting.pop_back()) {
            const Constraint& next = constraints[waiting.back()];
            colours[waiting.back()] = palette.take(next, next.after == nobody ? 0 : colours[next.after] + 1);
        }
    }
    return colours;
}

}  // namespace

Schedule schedule(std::span<const Constraint> constraints, std::size_t balls,
                  std::vector<std::uint32_t>& colour_ends) {
    const std::vector<std::uint32_t> colours = colours_of(constraints, balls);
    Schedule plan{.order = std::vector<std::uint32_t>(colours.size()), .slots = colours};
    std::iota(plan.order.begin(), plan.order.end(), 0);
    std::ranges::stable_sort(plan.order, {}, [&colours](std::uint32_t index) { return colours[index]; });
    for (std::uint32_t start = 0, end = 0; start < colours.size(); start = end) {
        for (; end < colours.size() && colours[plan.order[end]] == colours[plan.order[start]]; ++end)
            plan.slots[plan.order[end]] = end;
        if (end - start >= least_for_a_dispatch) {
            plan.rounds.push_back({start, end});
            continue;
        }
        if (plan.rounds.empty() || !plan.rounds.back().is_in_turn() ||
            plan.rounds.back().colour_count == most_colours_in_turn)
            plan.rounds.push_back(
                {.start = start, .first_colour = static_cast<std::uint32_t>(colour_ends.size())});
        plan.rounds.back().end = end;
        ++plan.rounds.back().colour_count;
        colour_ends.push_back(end);
    }
    return plan;
}

}  // namespace sunaba
