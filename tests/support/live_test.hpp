#pragma once

#include "app/live/live_input.hpp"
#include "support/gpu_test.hpp"
#include "support/osc.hpp"
#include "support/process.hpp"

namespace sunaba {

inline auto is_at(float x, float y) {
    return testing::Field(&Pointer::position,
                          testing::FieldsAre(testing::FloatNear(x, 1e-4F), testing::FloatNear(y, 1e-4F), 0));
}

/// Real packets, into a session that the test steps itself.
class Live : public GpuTest {
protected:
    void send_osc(const std::string& packet) { deliver(live->options().osc->port, packet); }
    void send_tuio(const std::string& packet) { deliver(live->options().tuio->port, packet); }

    /// On a picture that shows x from -1 to 1.
    Input step(int ticks = 1) {
        Input input;
        for (int tick = 0; tick < ticks; ++tick) {
            input = {};
            live->add_to(input, session, {200, 100});
            session.step(input);
        }
        return input;
    }

    Session session{gpu, scene_with("sand", {"sand.count=100"})};
    std::optional<LiveInput> live{LiveOptions{Listener{}, Listener{}, std::nullopt}};
    Stage stage{[this]() -> const Scene& { return session.scene(); },
                [this](const Input& input) { session.apply(input); },
                [this](const BuiltInScene& built_in) { session = Session(gpu, built_in.scene); }};

private:
    void deliver(int port, const std::string& packet) {
        send_on_loopback(port, packet);
        ASSERT_TRUE(eventually([this] { return live->receive(stage); }));
    }
};

}  // namespace sunaba
