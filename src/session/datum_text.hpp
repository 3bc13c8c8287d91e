#pragma once

#include <functional>

#include "sunaba/things.hpp"

namespace sunaba {

/// In TOML. `number_of` says how a scene file would name a thing. Without it, an Id is an InputError.
[[nodiscard]] std::string datum_to_toml(const Datum& datum, std::size_t dimensions,
                                        const std::function<std::size_t(Id)>& number_of = {});

/// The things that it names.
[[nodiscard]] std::vector<Id> ids_in(const Datum& datum);

}  // namespace sunaba
