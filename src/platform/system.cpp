#include "platform/system.hpp"

#include <algorithm>
#include <climits>
#include <csignal>
#include <cstdlib>

#include <poll.h>
#include <unistd.h>

namespace sunaba {
namespace {

namespace fs = std::filesystem;

volatile std::sig_atomic_t stop_signal_came = 0;

/// The folder that an XDG variable names, or else the one of that name in the user's home.
fs::path user_folder(const char* variable, const char* name_in_home) {
    const char* const given = std::getenv(variable);
    if (given != nullptr && *given == '/') return given;
    const char* const home = std::getenv("HOME");
    return fs::path(home != nullptr ? home : ".") / name_in_home;
}

fs::path or_working_folder(const fs::path& folder) {
    std::error_code ignored;
    return fs::is_directory(folder, ignored) ? folder : fs::current_path(ignored);
}

}  // namespace

void catch_stop_signals() {
    struct sigaction action {};
    action.sa_handler = [](int signal) { stop_signal_came = signal; };
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        action.sa_flags = static_cast<int>(SA_RESTART | (signal == SIGINT ? SA_RESETHAND : 0));
        // One that is ignored, as under nohup, stays so.
        struct sigaction before {};
        sigaction(signal, nullptr, &before);
        if (before.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
    }
    action.sa_handler = SIG_IGN;
    action.sa_flags = 0;
    for (const int signal : {SIGPIPE, SIGXFSZ}) sigaction(signal, &action, nullptr);
}

bool stop_requested() {
    return stop_signal_came != 0;
}

bool asked_to_finish() {
    return stop_signal_came == SIGTERM;
}

bool write_to_output(std::span<const std::uint8_t> bytes) {
    constexpr int patience_milliseconds = 300;
    while (!bytes.empty()) {
        pollfd output{STDOUT_FILENO, POLLOUT, 0};
        const int ready = poll(&output, 1, patience_milliseconds);
        if (ready == 0 && stop_requested()) return true;
        if (ready <= 0) continue;
        // A signal cuts this short. After the last signal, only so little is sure not to block.
        const ssize_t written =
            write(STDOUT_FILENO, bytes.data(),
                  stop_requested() ? std::min<std::size_t>(bytes.size(), PIPE_BUF) : bytes.size());
        if (written < 0 && errno != EINTR && errno != EAGAIN) return false;
        bytes = bytes.subspan(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    return true;
}

bool output_goes_to_terminal() {
    return isatty(STDOUT_FILENO) != 0;
}

bool messages_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

fs::path pictures_folder() {
    return or_working_folder(user_folder("XDG_PICTURES_DIR", "Pictures"));
}

fs::path videos_folder() {
    return or_working_folder(user_folder("XDG_VIDEOS_DIR", "Videos"));
}

fs::path state_folder() {
    return user_folder("XDG_STATE_HOME", ".local/state") / "sunaba";
}

fs::path cache_folder() {
    std::error_code error;
    const fs::path cache = user_folder("XDG_CACHE_HOME", ".cache") / "sunaba";
    fs::create_directories(cache, error);
    return error ? fs::current_path(error) : cache;
}

}  // namespace sunaba
