// A show of a million ticks, which is 4.6 hours of play.
#include <fstream>

#include <fmt/format.h>

#include "app/live/live_input.hpp"
#include "support/gpu_test.hpp"
#include "support/osc.hpp"

namespace sunaba {
namespace {

std::int64_t resident_kibibytes() {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmRSS:") {
    }
    status >> word;
    return std::stoll(word);
}

using Show = GpuTest;

TEST_F(Show, MemoryStaysFlatOverAMillionTicks) {
    Session session(gpu, scene_with("words", {"sand.count=1000", "live.idle_seconds=0.5"}));
    LiveInput live({Listener{}, Listener{}, std::nullopt});
    const Stage stage{[&]() -> const Scene& { return session.scene(); },
                      [&](const Input& input) { session.apply(input); },
                      {}};
    std::vector<std::int64_t> sizes;
    for (int tick = 1; tick <= 1'000'000; ++tick) {
        // Each visitor has a new id, and now and then there is a new text.
        if (tick % 200 == 0)
            send_on_loopback(live.options().tuio->port, tuio_frame(tick, {tick}, {{tick, 0.5F, 0.5F}}));
        if (tick % 200 == 50) send_on_loopback(live.options().tuio->port, tuio_frame(tick, {}, {}));
        const std::string text = tick % 2000 == 0 ? std::to_string(tick) : "";
        if (tick % 1000 == 0) send_on_loopback(live.options().osc->port, osc("/sand/text", {text.c_str()}));
        live.receive(stage);
        Input input;
        live.add_to(input, session, {320, 200});
        session.step(input);
        if (tick % 100 == 0) picture_of(session, {320, 200});
        if (tick % 100'000 != 0) continue;
        sizes.push_back(resident_kibibytes());
        fmt::print("tick {}: {} KiB\n", tick, sizes.back());
    }
    // The allocator may or may not be holding on to the 8 MiB of each of a text's two pictures.
    EXPECT_LT(sizes.back() - sizes.at(1), 20 << 10);
}

}  // namespace
}  // namespace sunaba
