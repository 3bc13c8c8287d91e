#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "platform/descriptor.hpp"

namespace sunaba {

[[nodiscard]] bool output_goes_to_pipe();

/// Hands frames to whoever reads a pipe, and never waits for them. Each reader of a named pipe starts with a
/// whole frame.
class PipeWriter {
public:
    /// "-" is standard output, which must be a pipe. A named pipe is made if it is not there. Throws an Error
    /// if it cannot be.
    explicit PipeWriter(const std::string& name);

    /// Whether there is a reader, and it is keeping up. Throws an Error once the reader of a nameless pipe
    /// has gone.
    [[nodiscard]] bool has_room();
    void write(std::vector<std::uint8_t> frame);
    /// Gives a reader a moment to take what is left.
    void finish();

private:
    void serve(const std::stop_token& stop);
    /// Until the reader goes, or the stop.
    void feed(const Descriptor& pipe, const std::stop_token& stop);

    std::string path_;
    bool takes_new_readers_ = true;
    Descriptor pipe_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::vector<std::uint8_t>> frames_;  ///< The first is being written.
    bool has_reader_ = false;
    std::jthread writer_;  ///< Last, so that it ends first.
};

}  // namespace sunaba
