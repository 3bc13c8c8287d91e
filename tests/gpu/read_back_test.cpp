// A GPU's driver drains its queue for any read but that of a fenced STREAM_READ buffer. llvmpipe shows no
// difference, so the calls themselves are watched.
#include "sim/world/readout/monitor.hpp"
#include "sim/world/world.hpp"
#include "support/gpu_test.hpp"

namespace sunaba {
namespace {

class ReadBack : public GpuTest {
protected:
    ReadBack() {
        GladGLContext& gl = gpu.device.gl;
        driver = gl;
        fenced = stalls = 0;
        gl.ClientWaitSync = [](GLsync fence, GLbitfield flags, GLuint64 timeout) {
            has_waited = true;
            return driver.ClientWaitSync(fence, flags, timeout);
        };
        gl.GetBufferSubData = [](GLenum target, GLintptr offset, GLsizeiptr size, void* data) {
            GLint usage = 0;
            driver.GetBufferParameteriv(target, GL_BUFFER_USAGE, &usage);
            ++(std::exchange(has_waited, false) && usage == GL_STREAM_READ ? fenced : stalls);
            driver.GetBufferSubData(target, offset, size, data);
        };
        gl.Finish = [] { ++stalls; };
        gl.MapBuffer = nullptr;
        gl.MapBufferRange = nullptr;
        gl.ReadPixels = nullptr;
    }

    static inline GladGLContext driver{};
    static inline bool has_waited = false;
    static inline int fenced = 0;
    static inline int stalls = 0;
};

TEST_F(ReadBack, ARunningWorldAndItsPlotsReadOnlyFencedCopies) {
    Session session(gpu, scene_with("pile", {"world.count=10"}));
    Monitor monitor(gpu, session.world().buffers());
    stalls = 0;
    std::optional<Reading> reading;
    for (int tick = 0; tick < 10; ++tick) {
        run(session, 1);
        reading = monitor.exchange(session.scene(), session.tick(), 1);
        if (tick == 5) session.restore(session.snapshot());
    }
    EXPECT_EQ(stalls, 0);
    EXPECT_EQ(fenced, 20 - LateCopies::delay);
    EXPECT_EQ(reading.value().balls, 10);
}

TEST_F(ReadBack, TheCounterCountsTheOthers) {
    const Session session(gpu, scene_with("pile", {"world.count=10"}));
    static_cast<void>(session.hash());
    EXPECT_GT(stalls, 0);
    EXPECT_EQ(gpu.device.counters.read_backs, stalls);
}

}  // namespace
}  // namespace sunaba
