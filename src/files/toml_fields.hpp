// Between the keys of a thing and TOML.
#pragma once

#include <string_view>
#include <vector>

#include <toml++/toml.h>

#include "core/thing_fields.hpp"

namespace sunaba {

/// Text that came from no file has none.
[[nodiscard]] Origin origin_at(std::string_view file, std::size_t line);

/// Throws an InputError, without a file or a line, unless the value is fit for the field.
void set_field(const Field& field, const toml::node& node, std::size_t dimensions);

/// Throws an InputError, with the file and the line, if the entry of that list has any other key.
void check_keys(const toml::table& entry, std::span<const std::string_view> known, std::string_view list,
                std::string_view file);

/// Sets the fields from one entry of a list, such as one [[ball]], and refuses any other key. Every failure
/// is an InputError with the file and the line.
void read_fields(const std::vector<Field>& fields, const toml::table& entry, std::string_view list,
                 std::string_view file, std::size_t dimensions);

/// The tables headed [[list]], of which there may be none.
[[nodiscard]] std::vector<const toml::table*> entries_of_list(const toml::table& root, std::string_view list,
                                                              std::string_view file);

}  // namespace sunaba
