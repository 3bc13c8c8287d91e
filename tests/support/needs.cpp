#include "support/needs.hpp"

#include <cstdlib>
#include <map>

#include <gtest/gtest.h>

#include "support/places.hpp"

namespace sunaba {
namespace {

void mark_skipped(const std::string& what) {
    GTEST_SKIP() << "this machine lacks " << what;
}

/// `probe` is a shell command that succeeds if the thing is there.
void need(const std::string& what, const std::string& probe) {
    static std::map<std::string, bool> known;
    // NOLINTNEXTLINE(bugprone-command-processor): the probes are this file's own
    if (!known.contains(what)) known[what] = std::system((probe + " >/dev/null 2>&1").c_str()) == 0;
    if (known[what]) return;
    mark_skipped(what);
    // GoogleTest leaves a test on this exception, and reports nothing more.
    throw testing::AssertionException({testing::TestPartResult::kSkip, __FILE__, __LINE__, what.c_str()});
}

void need_program(const std::string& name) {
    need(name, "command -v '" + name + "'");
}

}  // namespace

void skip_unless_possible(const std::vector<std::string>& command) {
    if (!is_packed()) return;
    const std::string& program = command.front();
    if (program != program_path()) need_program(program);
    if (program.ends_with("python3"))
        need("Python's meshio, NumPy or Pillow", program + " -c 'import meshio, numpy, PIL'");
    if (program == "localedef") need("the sources of locales", "test -d /usr/share/i18n/locales");
    if (program == "Xvfb") need_program("xdotool");
    for (std::string_view before; const std::string& word : command) {
        if (word.starts_with("--video=") || (before == "--video" && word != "-")) need_program("ffmpeg");
        before = word;
    }
}

}  // namespace sunaba
