#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include <toml++/toml.h>

#include "core/things.hpp"

namespace sunaba {

inline constexpr Range coordinate_range{-1e6, 1e6};
inline constexpr Range size_range{1e-6, 1e6};
inline constexpr Range mass_range{1e-18, 1e18};

/// The keys of one entry of a list, such as one [[ball]]. A key without a `fallback` is required.
/// It remembers which keys were asked for, so that it can refuse the rest. Every failure is an InputError
/// with the file and the line.
class Fields {
public:
    Fields(const toml::table& table, std::string_view list, std::string_view file, std::size_t dimensions)
        : table_(&table), list_(list), file_(file), dimensions_(dimensions) {}

    bool flag(std::string_view key, bool fallback);
    std::int64_t integer(std::string_view key, Range range, std::optional<std::int64_t> fallback = {});
    double real(std::string_view key, Range range, std::optional<double> fallback = {});
    glm::dvec3 vector(std::string_view key, std::optional<glm::dvec3> fallback = {},
                      Range range = coordinate_range);
    std::optional<glm::dvec3> vector_if_given(std::string_view key);
    /// A turn or a spin, zero if left out: one number in 2D, and a vector in 3D.
    glm::dvec3 axial(std::string_view key);
    Region box();
    /// One radius, or two.
    Pair radii(Range range);
    Material material();

    /// Call last. An unknown key comes first, since it is often the missing one misspelt.
    void finish() const;
    [[noreturn]] void fail(std::string_view problem) const;
    [[nodiscard]] Origin origin() const;

private:
    template <class T>
    std::optional<T> get(const Parameter& field, bool required);

    const toml::table* table_;
    std::string_view list_;
    std::string_view file_;
    std::size_t dimensions_;
    std::vector<std::string_view> known_;
    std::string_view missing_;
};

/// The tables headed [[list]], of which there may be none.
[[nodiscard]] std::vector<const toml::table*> entries_of_list(const toml::table& root, std::string_view list,
                                                              std::string_view file);

}  // namespace sunaba
