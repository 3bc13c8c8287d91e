#include "platform/udp_socket.hpp"

#include <array>
#include <memory>
#include <system_error>

#include <fmt/format.h>
#include <netdb.h>
#include <sys/socket.h>

#include "core/text.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

struct Endpoint {
    sockaddr_storage storage{};
    socklen_t size = sizeof storage;

    sockaddr* address() { return reinterpret_cast<sockaddr*>(&storage); }
    /// The host and the port.
    std::array<std::string, 2> names() {
        std::array<char, NI_MAXHOST> host{};
        std::array<char, NI_MAXSERV> port{};
        getnameinfo(address(), size, host.data(), host.size(), port.data(), port.size(),
                    NI_NUMERICHOST | NI_NUMERICSERV);
        return {host.data(), port.data()};
    }
};

}  // namespace

UdpSocket::UdpSocket(const std::string& address, int port) {
    addrinfo hints{};
    hints.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV;
    hints.ai_socktype = SOCK_DGRAM;
    addrinfo* found = nullptr;
    if (getaddrinfo(address.c_str(), std::to_string(port).c_str(), &hints, &found) != 0)
        throw InputError(fmt::format("{} is not a numeric address, such as 0.0.0.0 for all of this machine's",
                                     excerpt(address)));
    const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> place(found, freeaddrinfo);
    socket_ = Descriptor(socket(place->ai_family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    Endpoint own;
    if (socket_.number() < 0 || bind(socket_.number(), place->ai_addr, place->ai_addrlen) != 0 ||
        getsockname(socket_.number(), own.address(), &own.size) != 0)
        throw Error(fmt::format("cannot listen on {} port {}: {}", address, port,
                                std::generic_category().message(errno)));
    port_ = std::stoi(own.names()[1]);
}

std::optional<UdpSocket::Packet> UdpSocket::receive() {
    Endpoint sender;
    const ssize_t size =
        recvfrom(socket_.number(), bytes_.data(), bytes_.size(), 0, sender.address(), &sender.size);
    if (size < 0) return std::nullopt;
    return Packet{std::span(bytes_).first(static_cast<std::size_t>(size)), sender.names()[0]};
}

}  // namespace sunaba
