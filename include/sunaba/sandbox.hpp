#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "sunaba/error.hpp"
#include "sunaba/input.hpp"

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

    ~Sandbox();
    Sandbox(Sandbox&& other) noexcept;
    Sandbox& operator=(Sandbox&& other) noexcept;

    /// Takes the input and advances one tick. If the input is refused, nothing changes.
    void step(const Input& input = {});
    /// Takes its edits and actions without advancing.
    void apply(const Input& input);

    /// Lays the picture over a framebuffer, 0 for the window, with its bottom left corner at the pixel x, y.
    void draw(unsigned framebuffer, Extent size, int x = 0, int y = 0);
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

private:
    struct Parts;
    explicit Sandbox(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace sunaba
