#include "platform/pipe_writer.hpp"

#include <filesystem>
#include <span>
#include <system_error>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sunaba/error.hpp"

namespace sunaba {
namespace {

constexpr const char* own_output = "/proc/self/fd/1";
constexpr std::chrono::milliseconds pipe_patience(20);
/// They cover a reader's hiccup. More would only add delay.
constexpr std::size_t most_waiting_frames = 4;

/// It is not open while nobody reads.
Descriptor open_for_reader(const std::string& path) {
    Descriptor pipe(open(path.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC));
    // The usual 64 KiB would take a hundred turns for one frame.
    if (pipe.number() >= 0) fcntl(pipe.number(), F_SETPIPE_SZ, 1 << 20);
    return pipe;
}

}  // namespace

bool output_goes_to_pipe() {
    std::error_code ignored;
    return std::filesystem::is_fifo(own_output, ignored);
}

PipeWriter::PipeWriter(const std::string& name) : path_(name) {
    std::error_code ignored;
    if (name == "-") {
        path_ = std::filesystem::read_symlink(own_output, ignored);
        takes_new_readers_ = std::filesystem::is_fifo(path_, ignored);
        if (!takes_new_readers_) path_ = own_output;
    } else if (!std::filesystem::is_fifo(name, ignored) && mkfifo(name.c_str(), S_IRUSR | S_IWUSR) != 0) {
        throw InputError(
            fmt::format("cannot make the named pipe {}: {}", name, std::generic_category().message(errno)));
    }
    pipe_ = open_for_reader(path_);
    has_reader_ = pipe_.number() >= 0;
    // While standard output held it open, the pipe would keep half a frame for the next reader.
    if (name == "-" && takes_new_readers_)
        dup2(Descriptor(open("/dev/null", O_WRONLY | O_CLOEXEC)).number(), STDOUT_FILENO);
    writer_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

bool PipeWriter::has_room() {
    const std::scoped_lock lock(mutex_);
    if (!has_reader_ && !takes_new_readers_) throw Error("cannot write to standard output");
    return has_reader_ && frames_.size() < most_waiting_frames;
}

void PipeWriter::write(std::vector<std::uint8_t> frame) {
    const std::scoped_lock lock(mutex_);
    if (has_reader_) frames_.push_back(std::move(frame));
    changed_.notify_all();
}

void PipeWriter::finish() {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, std::chrono::seconds(2), [this] { return frames_.empty(); });
}

void PipeWriter::serve(const std::stop_token& stop) {
    const auto set_reader = [this](bool is_there) {
        const std::scoped_lock lock(mutex_);
        has_reader_ = is_there;
        if (!is_there) frames_.clear();
        changed_.notify_all();
    };
    for (Descriptor pipe = std::move(pipe_); !stop.stop_requested(); pipe = open_for_reader(path_)) {
        if (pipe.number() >= 0) {
            set_reader(true);
            feed(std::exchange(pipe, Descriptor()), stop);
            set_reader(false);
        }
        if (!takes_new_readers_) return;
        std::this_thread::sleep_for(pipe_patience);
    }
}

void PipeWriter::feed(const Descriptor& pipe, const std::stop_token& stop) {
    for (std::span<const std::uint8_t> rest; !stop.stop_requested();) {
        if (rest.empty()) {
            std::unique_lock lock(mutex_);
            if (changed_.wait_for(lock, pipe_patience, [this] { return !frames_.empty(); }))
                rest = frames_.front();
        }
        pollfd state{pipe.number(), POLLOUT, 0};
        if (poll(&state, 1, static_cast<int>(pipe_patience.count())) <= 0) continue;
        if ((static_cast<unsigned>(state.revents) & POLLERR) != 0) return;
        if (rest.empty()) continue;
        rest = rest.subspan(
            static_cast<std::size_t>(std::max<ssize_t>(::write(pipe.number(), rest.data(), rest.size()), 0)));
        if (!rest.empty()) continue;
        const std::scoped_lock lock(mutex_);
        frames_.pop_front();
        changed_.notify_all();
    }
}

}  // namespace sunaba
