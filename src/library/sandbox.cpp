#include "sunaba/sandbox.hpp"

#include <fmt/format.h>

#include "files/scene_reader.hpp"
#include "gpu/layouts.hpp"
#include "gpu/program.hpp"
#include "library/host_state.hpp"
#include "session/canvas_map.hpp"
#include "sim/world/world.hpp"

namespace sunaba {

struct Sandbox::Parts {
    /// What holds GL objects, which must be made under a HostState.
    struct Running {
        Running(Gpu& gpu, const Scene& scene)
            : session(gpu, scene),
              picture(gpu.device, "picture"),
              no_attributes(gpu.device, GL_VERTEX_ARRAY, "no attributes"),
              lay_over(gpu, {.name = "lay over", .files = {"render/screen.vert", "render/lay_over.frag"}}) {}

        Session session;
        RenderTarget picture;
        Object no_attributes;
        Program lay_over;
    };

    Parts(GetProcAddress get_proc_address, const Scene& scene)
        : gpu(get_proc_address, Context::borrowed),
          clip_control(HostState::find_clip_control(gpu.device, get_proc_address)) {
        const HostState host = take_over();
        running.emplace(gpu, scene);
    }
    [[nodiscard]] HostState take_over() {
        // The host may have drawn from a borrowed buffer since the last call, and a step must wait for that.
        gpu.device.barriers.after_foreign_use();
        return {gpu.device, clip_control};
    }

    Gpu gpu;
    HostState::ClipControl clip_control;
    std::optional<Running> running;
};

namespace {

void check_size(Extent size) {
    if (size.width < 0 || size.height < 0)
        throw InputError(fmt::format("a picture cannot be {}x{}", size.width, size.height));
}

}  // namespace

Sandbox::Sandbox(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Sandbox::Sandbox(GetProcAddress get_proc_address, std::string_view scene, const std::vector<Edit>& settings)
    : Sandbox(std::make_unique<Parts>(get_proc_address, edited(load_scene(scene), settings))) {}

Sandbox Sandbox::from_toml(GetProcAddress get_proc_address, std::string_view toml) {
    return Sandbox(std::make_unique<Parts>(get_proc_address, parse_scene(toml, "scene")));
}

Sandbox::~Sandbox() = default;
Sandbox::Sandbox(Sandbox&& other) noexcept = default;
Sandbox& Sandbox::operator=(Sandbox&& other) noexcept = default;

void Sandbox::step(const Input& input) {
    const HostState host = parts_->take_over();
    parts_->running->session.step(input);
}

void Sandbox::apply(const Input& input) {
    const HostState host = parts_->take_over();
    parts_->running->session.apply(input);
}

void Sandbox::draw(unsigned framebuffer, Extent size, int x, int y) {
    check_size(size);
    if (size.width == 0 || size.height == 0) return;  // a minimised window
    const HostState host = parts_->take_over();
    Parts::Running& running = *parts_->running;
    running.picture.resize(size);
    running.session.render(running.picture);
    // It is drawn and not copied, which also suits a multisampled framebuffer and a transparent background.
    bind_for_drawing(parts_->gpu.device, framebuffer, {x, y}, size);
    running.picture.bind_as_texture(0);
    running.lay_over.set("corner", glm::vec2(x, y));
    running.lay_over.draw_quads(running.session.scene(), running.no_attributes, 1);
}

Point Sandbox::to_scene(float x, float y, Extent size) const {
    check_size(size);
    const Extent some{std::max(size.width, 1), std::max(size.height, 1)};
    return CanvasMap(parts_->running->session, some)
        .to_scene(glm::vec2(x, y) / glm::vec2(some.width, some.height));
}

BorrowedBuffer Sandbox::borrow(Data data) const {
    struct Source {
        Kind kind;
        std::string_view label;
        std::size_t stride;
    };
    constexpr std::array<Source, 6> sources{{{Kind::sand, "grains", sizeof(layout::Grain)},
                                             {Kind::sand, "offsets", sizeof(glm::vec2)},
                                             {Kind::world, "positions", sizeof(glm::vec4)},
                                             {Kind::world, "statuses", sizeof(std::uint32_t)},
                                             {Kind::world, "rigid_poses", 2 * sizeof(glm::vec4)},
                                             {Kind::world, "rigid_statuses", sizeof(std::uint32_t)}}};
    const Source& source = sources.at(static_cast<std::size_t>(data));
    const Session& session = parts_->running->session;
    const Scene& scene = session.scene_of(0);
    if (scene.kind() != source.kind)
        throw InputError(fmt::format("that buffer is of {} scenes, and this scene's kind is {}",
                                     name_of(source.kind), name_of(scene.kind())));
    if (data >= Data::rigid_poses && !has_rigids(scene)) return {.stride = source.stride};
    parts_->gpu.device.gl.MemoryBarrier(GL_ALL_BARRIER_BITS);
    const Buffer& buffer = session.buffer(source.label);
    const std::size_t count = scene.kind() == Kind::sand  ? buffer.size() / source.stride
                              : data >= Data::rigid_poses ? session.world().buffers().rigids.total
                                                          : session.world().buffers().ball_total;
    return {buffer.name(), count, source.stride};
}

Value Sandbox::value(std::string_view key) const {
    const Session& session = parts_->running->session;
    return (session.scene().things().variants.empty() ? session.scene_of(0) : session.scene())
        .value_named(key);
}

std::int64_t Sandbox::tick() const {
    return parts_->running->session.tick();
}

std::int64_t Sandbox::tick_rate() const {
    return sunaba::tick_rate(parts_->running->session.scene());
}

std::uint64_t Sandbox::hash() const {
    const HostState host = parts_->take_over();
    return parts_->running->session.hash();
}

}  // namespace sunaba
