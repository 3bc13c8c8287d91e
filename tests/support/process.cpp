#include "support/process.hpp"

#include <csignal>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/needs.hpp"

namespace sunaba {

Process::Process(const std::vector<std::string>& command, const std::filesystem::path& folder,
                 const std::vector<std::string>& environment) {
    skip_unless_possible(command);
    std::vector<std::string> words{"env", "--chdir", folder};
    for (const std::string& entry : environment) {
        if (entry.find('=') == std::string::npos) words.push_back("--unset=" + entry);
    }
    for (const std::string& entry : environment) {
        if (entry.find('=') != std::string::npos) words.push_back(entry);
    }
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments(words.size() + 1, nullptr);
    for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (logs_ / "out").c_str(), O_WRONLY | O_CREAT,
                                     0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (logs_ / "err").c_str(), O_WRONLY | O_CREAT,
                                     0600);
    const int failure = posix_spawnp(&id_, "env", &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) throw Error("cannot start " + command.front());
}

Process::~Process() {
    if (id_ == 0) return;
    kill(id_, SIGTERM);
    waitpid(id_, nullptr, 0);
}

Outcome Process::wait() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), out(), err()};
}

Outcome Process::stop(int signal) {
    if (id_ == 0) throw Error("the process has already ended");
    kill(id_, signal);
    return wait();
}

bool eventually(const std::function<bool()>& condition) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(40);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > limit) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(25));
    }
    return true;
}

}  // namespace sunaba
