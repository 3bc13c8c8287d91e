// OSC packets by hand, so that the tests do not lean on the library that the program parses with.
#pragma once

#include <bit>
#include <string>
#include <variant>
#include <vector>

#include <arpa/inet.h>
#include <sys/socket.h>

#include "platform/descriptor.hpp"

namespace sunaba {

using OscArgument = std::variant<int, float, const char*>;

inline std::string osc_word(std::uint32_t value) {
    return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
            static_cast<char>(value)};
}

inline std::string osc_string(std::string text) {
    text.resize(text.size() / 4 * 4 + 4);
    return text;
}

inline std::string osc(const std::string& address, const std::vector<OscArgument>& arguments = {}) {
    std::string types = ",";
    std::string data;
    for (const OscArgument& argument : arguments) {
        types += "ifs"[argument.index()];
        if (const auto* whole = std::get_if<int>(&argument))
            data += osc_word(static_cast<std::uint32_t>(*whole));
        if (const auto* real = std::get_if<float>(&argument))
            data += osc_word(std::bit_cast<std::uint32_t>(*real));
        if (const auto* text = std::get_if<const char*>(&argument)) data += osc_string(*text);
    }
    return osc_string(address) + osc_string(types) + data;
}

/// The time tag is seconds since 1900 in 32.32 fixed point, or 1 for at once.
inline std::string bundle(const std::vector<std::string>& parts, std::uint64_t tag = 1) {
    std::string bytes = osc_string("#bundle") + osc_word(static_cast<std::uint32_t>(tag >> 32U)) +
                        osc_word(static_cast<std::uint32_t>(tag));
    for (const std::string& part : parts) bytes += osc_word(static_cast<std::uint32_t>(part.size())) + part;
    return bytes;
}

struct Cursor {
    int id;
    float x;
    float y;
};

inline std::string tuio_frame(int number, std::vector<OscArgument> alive, const std::vector<Cursor>& moved,
                              const char* source = "frame") {
    alive.insert(alive.begin(), "alive");
    std::vector parts{osc("/tuio/2Dcur", {"source", source}), osc("/tuio/2Dcur", alive)};
    parts.reserve(moved.size() + 3);
    for (const Cursor& cursor : moved)
        parts.push_back(osc("/tuio/2Dcur", {"set", cursor.id, cursor.x, cursor.y, 0.0F, 0.0F, 0.0F}));
    parts.push_back(osc("/tuio/2Dcur", {"fseq", number}));
    return bundle(parts);
}

inline void send_on_loopback(int port, const std::string& packet) {
    const Descriptor sender(socket(AF_INET, SOCK_DGRAM, 0));
    const sockaddr_in to{AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}, {}};
    sendto(sender.number(), packet.data(), packet.size(), 0, reinterpret_cast<const sockaddr*>(&to),
           sizeof to);
}

/// From the line in which the program says where it listens.
inline int port_in(const std::string& messages, const std::string& protocol) {
    const std::string words = protocol + " on 127.0.0.1 port ";
    const std::size_t at = messages.find(words);
    return at != std::string::npos && messages.ends_with('\n') ? std::stoi(messages.substr(at + words.size()))
                                                               : 0;
}

}  // namespace sunaba
