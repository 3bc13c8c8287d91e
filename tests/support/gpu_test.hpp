#pragma once

#include <initializer_list>

#include <gmock/gmock.h>

#include "core/parameter_table.hpp"
#include "files/scene_reader.hpp"
#include "platform/headless_context.hpp"
#include "session/session.hpp"

namespace sunaba {

/// A test on a real debug context. It fails if there is none, and if the driver reports any misuse.
class GpuTest : public testing::Test {
protected:
    void TearDown() override { EXPECT_THAT(gpu.device.take_errors(), testing::IsEmpty()); }

    Image picture_of(Session& session, Extent size) {
        RenderTarget target(gpu.device, "test picture");
        target.resize(size);
        session.render(target);
        return target.read();
    }

    HeadlessContext context{true};
    Gpu gpu{HeadlessContext::get_proc_address};
};

/// A built-in scene with settings as --set takes them.
inline Scene scene_with(std::string_view name, const std::vector<std::string>& settings = {}) {
    Scene scene = load_scene(name);
    for (const std::string& setting : settings) apply_setting(scene, setting);
    return scene;
}

inline Input still_pointer(Point place) {
    return {.pointers = {{.last = place, .position = place}}};
}

inline Input stroke(Point from, Point to) {
    return {.pointers = {{.last = from, .position = to}}};
}

inline void run(Session& session, int ticks, const Input& input = {}) {
    for (int tick = 0; tick < ticks; ++tick) session.step(input);
}

inline std::int64_t displaced_grains(const Session& session) {
    return values_of<Column::Integers>(session.read_statistics(), "displaced")[0];
}

}  // namespace sunaba
