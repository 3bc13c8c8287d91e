#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "platform/descriptor.hpp"

namespace sunaba {

/// Listens, and never waits. What is not taken in time is dropped by the system, so a flood costs no memory.
class UdpSocket {
public:
    /// `address` is a numeric one. Port 0 takes any that is free. Throws an InputError for a bad address, and
    /// an Error if it cannot listen there.
    UdpSocket(const std::string& address, int port);

    struct Packet {
        std::span<const char> bytes;  ///< Good until the next call.
        std::string sender;           ///< Its address.
    };
    [[nodiscard]] std::optional<Packet> receive();
    [[nodiscard]] int port() const { return port_; }

private:
    Descriptor socket_;
    int port_ = 0;
    std::vector<char> bytes_ = std::vector<char>(65536);
};

}  // namespace sunaba
