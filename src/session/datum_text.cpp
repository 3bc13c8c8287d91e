#include "session/datum_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/parameter.hpp"
#include "sunaba/error.hpp"

namespace sunaba {

// NOLINTBEGIN(misc-no-recursion): no deeper than the caller's own lists
std::string datum_to_toml(const Datum& datum, std::size_t dimensions,
                          const std::function<std::size_t(Id)>& number_of) {
    return std::visit(
        [&]<class Held>(const Held& held) {
            if constexpr (std::is_same_v<Held, Id>) {
                if (!number_of) throw InputError("only a key that names another thing takes an id");
                return std::to_string(number_of(held));
            } else if constexpr (std::is_same_v<Held, Vec3>) {
                return to_toml(Vector{{held.x, held.y, held.z}, dimensions});
            } else if constexpr (std::is_same_v<Held, Datum::List>) {
                std::vector<std::string> entries(held.size());
                for (std::size_t at = 0; at < held.size(); ++at)
                    entries[at] = datum_to_toml(held[at], dimensions, number_of);
                return fmt::format("[{}]", fmt::join(entries, ", "));
            } else {
                return to_toml(held);
            }
        },
        datum.held);
}
// NOLINTEND(misc-no-recursion)

std::vector<Id> ids_in(const Datum& datum) {
    std::vector<Id> ids;
    static_cast<void>(datum_to_toml(datum, 3, [&ids](Id id) { return ids.emplace_back(id).part; }));
    return ids;
}

}  // namespace sunaba
