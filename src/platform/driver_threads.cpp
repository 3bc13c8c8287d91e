#include "platform/driver_threads.hpp"

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <sched.h>
#include <unistd.h>

namespace sunaba {
namespace {

/// The cores that this thread may use, from its present one on, so that two programs start on different ones.
std::vector<std::size_t> allowed_cores() {
    cpu_set_t allowed{};
    std::vector<std::size_t> cores;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return cores;
    const auto present = static_cast<std::size_t>(std::max(sched_getcpu(), 0));
    for (std::size_t step = 0; step < CPU_SETSIZE; ++step) {
        const std::size_t core = (present + step) % CPU_SETSIZE;
        if (CPU_ISSET(core, &allowed)) cores.push_back(core);
    }
    return cores;
}

/// In the order of their making, in which those of one pool follow each other.
std::vector<pid_t> other_threads() {
    std::vector<pid_t> threads;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator("/proc/self/task", ignored))
        threads.push_back(std::stoi(entry.path().filename()));
    std::erase(threads, gettid());
    std::ranges::sort(threads);
    return threads;
}

}  // namespace

void spread_driver_threads(GLADloadfunc get_proc_address) {
    const auto get_string = reinterpret_cast<PFNGLGETSTRINGPROC>(get_proc_address("glGetString"));
    const GLubyte* renderer = get_string != nullptr ? get_string(GL_RENDERER) : nullptr;
    if (renderer == nullptr ||
        !std::string_view(reinterpret_cast<const char*>(renderer)).starts_with("llvmpipe"))
        return;
    const std::vector<std::size_t> cores = allowed_cores();
    if (cores.size() < 2) return;
    std::size_t turn = 0;
    for (const pid_t thread : other_threads()) {
        cpu_set_t one{};
        CPU_SET(cores[turn++ % cores.size()], &one);
        sched_setaffinity(thread, sizeof one, &one);
    }
}

}  // namespace sunaba
