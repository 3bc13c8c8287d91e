#pragma once

#include <cstdint>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "platform/descriptor.hpp"

namespace sunaba {

/// Raw frames of one size, from a file or a pipe.
class FrameSource {
public:
    /// "-" is standard input. Throws an InputError if it cannot be opened, or is a file of no whole frames.
    FrameSource(const std::string& name, std::size_t frame_bytes);

    /// Of a file, which plays in a loop, that frame; of a pipe, the newest. Never waits for a pipe. Returns
    /// false, and leaves `frame` alone, if it has given that one already.
    bool take(std::int64_t number, std::vector<std::uint8_t>& frame);
    [[nodiscard]] bool is_file() const { return frames_in_file_ > 0; }

private:
    void read_pipe(const std::stop_token& stop);

    Descriptor source_;
    std::size_t frame_bytes_;
    std::int64_t frames_in_file_ = 0;
    std::int64_t last_given_ = -1;
    std::mutex mutex_;
    std::vector<std::uint8_t> newest_;
    bool is_new_ = false;
    std::jthread reader_;  ///< Last, so that it ends first.
};

}  // namespace sunaba
