#include "platform/frame_source.hpp"

#include <system_error>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sunaba/error.hpp"

namespace sunaba {

FrameSource::FrameSource(const std::string& name, std::size_t frame_bytes)
    // Without O_NONBLOCK, opening a named pipe would wait for its writer.
    : source_(name == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                          : open(name.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)),
      frame_bytes_(frame_bytes) {
    struct stat status {};
    if (source_.number() < 0 || fstat(source_.number(), &status) != 0)
        throw InputError(fmt::format("cannot read {}: {}", name, std::generic_category().message(errno)));
    if (S_ISDIR(status.st_mode)) throw InputError(fmt::format("cannot read {}: it is a folder", name));
    if (!S_ISREG(status.st_mode)) {
        reader_ = std::jthread([this](const std::stop_token& stop) { read_pipe(stop); });
        return;
    }
    const auto bytes = static_cast<std::size_t>(status.st_size);
    if (bytes == 0 || bytes % frame_bytes != 0) {
        throw InputError(fmt::format("{} has {} bytes, and a raw frame of that size and format has {}", name,
                                     bytes, frame_bytes));
    }
    frames_in_file_ = static_cast<std::int64_t>(bytes / frame_bytes);
}

void FrameSource::read_pipe(const std::stop_token& stop) {
    constexpr int patience_milliseconds = 50;
    std::vector<std::uint8_t> frame(frame_bytes_);
    for (std::size_t filled = 0; !stop.stop_requested();) {
        pollfd wanted{source_.number(), POLLIN, 0};
        if (poll(&wanted, 1, patience_milliseconds) <= 0) continue;
        const ssize_t got = read(source_.number(), frame.data() + filled, frame_bytes_ - filled);
        if (got < 0 && (errno == EAGAIN || errno == EINTR)) continue;
        if (got <= 0) {
            // The writer has gone. The next one starts with a whole frame.
            filled = 0;
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
            continue;
        }
        filled = (filled + static_cast<std::size_t>(got)) % frame_bytes_;
        if (filled > 0) continue;
        const std::scoped_lock lock(mutex_);
        newest_.swap(frame);
        frame.resize(frame_bytes_);
        is_new_ = true;
    }
}

bool FrameSource::take(std::int64_t number, std::vector<std::uint8_t>& frame) {
    if (is_file()) {
        const std::int64_t index = number % frames_in_file_;
        if (std::exchange(last_given_, index) == index) return false;
        frame.resize(frame_bytes_);
        return pread(source_.number(), frame.data(), frame_bytes_,
                     index * static_cast<off_t>(frame_bytes_)) == std::ssize(frame);
    }
    const std::scoped_lock lock(mutex_);
    if (is_new_) frame.swap(newest_);
    return std::exchange(is_new_, false);
}

}  // namespace sunaba
