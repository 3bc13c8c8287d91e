// Numbers and texts as bytes: little-endian, and a text after its length.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "sunaba/error.hpp"

namespace sunaba {

static_assert(std::endian::native == std::endian::little);

template <class Number>
void put(std::string& bytes, Number number) {
    static_assert(std::is_arithmetic_v<Number> || std::is_enum_v<Number>);
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

inline void put_text(std::string& bytes, std::string_view text) {
    put(bytes, static_cast<std::uint32_t>(text.size()));
    bytes += text;
}

/// Throws an InputError when more is taken than there is.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    template <class Number>
    Number take() {
        Number number{};
        std::memcpy(&number, take_bytes(sizeof number).data(), sizeof number);
        return number;
    }
    std::string_view take_text() { return take_bytes(take<std::uint32_t>()); }
    [[nodiscard]] std::string_view rest() const { return rest_; }

private:
    std::string_view take_bytes(std::size_t count) {
        if (count > rest_.size()) throw InputError("a record is too short");
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    std::string_view rest_;
};

}  // namespace sunaba
