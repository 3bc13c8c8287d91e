#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "platform/descriptor.hpp"

namespace sunaba {

/// Another program, started without a shell, and fed through its standard input. It is killed unless it is
/// finished first.
class ChildProcess {
public:
    /// Looks along PATH. Throws a std::system_error if it cannot start.
    explicit ChildProcess(const std::vector<std::string>& command);
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Waits until it has taken them. False if it has stopped reading.
    [[nodiscard]] bool write(std::span<const std::uint8_t> bytes);
    /// Ends its input, and waits. Returns whether it ended well.
    [[nodiscard]] bool finish();
    /// The start of what it has printed.
    [[nodiscard]] std::string messages() const;

private:
    Descriptor input_;
    Descriptor log_;
    int id_ = 0;
};

}  // namespace sunaba
