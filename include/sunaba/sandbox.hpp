#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "sunaba/error.hpp"
#include "sunaba/input.hpp"
#include "sunaba/table.hpp"
#include "sunaba/things.hpp"

namespace sunaba {

/// One of a simulation's buffers, with an element for each grain or ball in id order. A world's also have
/// places for balls that have gone, or are yet to come.
enum class Data : std::uint8_t {
    grains,          ///< Sand: vec2 rest position, float radius, and 4 bytes of colour.
    offsets,         ///< Sand: vec2. A grain is at its rest position plus this.
    balls,           ///< A world: vec4 of x, y, z and radius.
    statuses,        ///< A world: uint. Bit 0 is set if the ball is there, and bit 1 if it sleeps.
    rigid_poses,     ///< For each rigid body: vec4 of its centre of mass and its 2D angle, and vec4 of its
                     ///< quaternion, w last.
    rigid_statuses,  ///< For each rigid body: uint, as in `statuses`.
};

struct BorrowedBuffer {
    unsigned name = 0;  ///< Of an OpenGL buffer.
    std::size_t count = 0;
    std::size_t stride = 0;  ///< Bytes.
};

/// The tables that `sunaba run` writes, by its flags.
enum class Report : std::uint8_t { state, stats, rigids, contacts, links, joints };

/// The host's camera, as two matrices in OpenGL's order, a column at a time.
struct HostCamera {
    std::array<float, 16> view{};
    std::array<float, 16> projection{};
};

/// A running scene in the caller's OpenGL 4.3 context, which must be current for each call and for the
/// destructor. Each call leaves the context's state as it found it. A failure throws an Error.
class Sandbox {
public:
    /// Such as glfwGetProcAddress or eglGetProcAddress.
    using GetProcAddress = void (*(*)(const char* name))();

    /// `scene` is a built-in scene's name, or the path of a scene file, a picture or a mesh.
    Sandbox(GetProcAddress get_proc_address, std::string_view scene, const std::vector<Edit>& settings = {});
    /// From the text of a scene file. Its paths are relative to the working folder.
    [[nodiscard]] static Sandbox from_toml(GetProcAddress get_proc_address, std::string_view toml);

    /// With settings as --set takes them, so they also reach NAME.KEY of a thing.
    [[nodiscard]] static Sandbox open(GetProcAddress get_proc_address, std::string_view scene,
                                      const std::vector<Setting>& settings);

    ~Sandbox();
    Sandbox(Sandbox&& other) noexcept;
    Sandbox& operator=(Sandbox&& other) noexcept;

    /// Takes the input and advances one tick. If the input is refused, nothing changes.
    void step(const Input& input = {});
    /// Takes its edits and actions without advancing.
    void apply(const Input& input);

    /// Lays the picture over a framebuffer, 0 for the window, with its bottom left corner at the pixel x, y.
    void draw(unsigned framebuffer, Extent size, int x = 0, int y = 0);
    /// Draws a world's things from the host's camera, and tests and writes the framebuffer's depth.
    void draw(unsigned framebuffer, Extent size, const HostCamera& camera, int x = 0, int y = 0);
    /// What `draw` would show. It waits for the GPU.
    [[nodiscard]] Image picture(Extent size);
    /// The place in the scene under a pixel of a picture of that size, counted from its top left.
    [[nodiscard]] Point to_scene(float x, float y, Extent size) const;

    /// To read only, until the next `step` or `apply`. Throws an InputError if this kind of scene lacks it.
    [[nodiscard]] BorrowedBuffer borrow(Data data) const;

    /// The value in force of a parameter, such as "sand.count".
    [[nodiscard]] Value value(std::string_view key) const;
    [[nodiscard]] std::int64_t tick() const;
    /// Ticks a second.
    [[nodiscard]] std::int64_t tick_rate() const;
    /// As `sunaba run` prints it. It waits for the GPU.
    [[nodiscard]] std::uint64_t hash() const;

    /// It waits for the GPU.
    [[nodiscard]] Table read(Report report) const;

    // The things of a world. Each of these waits for the GPU. A stale id is an InputError, and a call that is
    // refused changes nothing.

    /// Its places are those of this moment.
    Id add(const Definition& definition);
    /// What hangs on it goes too, such as a joint or a link.
    void remove(Id id);
    /// Gives one of its keys a new value. If that changes how it starts, it starts again.
    void set(Id id, std::string_view key, const Datum& value);
    /// A parameter, or NAME.KEY of a force or of each thing of that name.
    void set(std::string_view key, const Datum& value);
    /// In N s, through its centre of mass or at a point of the world.
    void push(Id id, Vec3 impulse, std::optional<Vec3> point = std::nullopt);
    void set_velocity(Id id, Vec3 velocity);
    /// In rad/s. In 2D it is about z.
    void set_spin(Id id, Vec3 spin);
    /// Of its centre of mass.
    void set_position(Id id, Vec3 position);

    /// False for a stale id.
    [[nodiscard]] bool contains(Id id) const;
    /// The one thing of that name.
    [[nodiscard]] Id find(std::string_view name) const;
    [[nodiscard]] std::vector<Id> find_all(std::string_view name) const;
    [[nodiscard]] std::string name_of(Id id) const;
    /// Its table in a scene file, such as "ball". It is "poured" for a poured ball, and "bounds" for a wall.
    [[nodiscard]] std::string_view kind_of(Id id) const;
    [[nodiscard]] State state_of(Id id) const;
    /// The first thing that it meets. It passes through anything that it starts in.
    [[nodiscard]] std::optional<RayHit> cast_ray(
        Vec3 origin, Vec3 direction, double length = std::numeric_limits<double>::infinity()) const;

    /// From the next step on, the thing's contacts make events, or no longer do.
    void watch(Id id, bool is_wanted = true);
    /// Those of the last step.
    [[nodiscard]] std::vector<ContactEvent> contact_events() const;

    /// A moment of one Sandbox, kept on the GPU. The context must be current when its last copy goes.
    class Saved {
        friend class Sandbox;
        struct Contents;
        std::shared_ptr<const Contents> contents_;
    };
    [[nodiscard]] Saved save() const;
    /// It goes on exactly as it did from there, with the things and the ids that it then had.
    void restore(const Saved& saved);

private:
    struct Parts;
    explicit Sandbox(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace sunaba
