#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include "gpu/object.hpp"
#include "sunaba/image.hpp"

namespace sunaba {

/// Draws are then laid over that part of the framebuffer. Like all the engine, it sets only the first
/// viewport and draw buffer, which leaves a host program less state to get back.
void bind_for_drawing(const Device& device, GLuint framebuffer, glm::ivec2 corner, Extent size);

/// An off-screen picture in premultiplied RGBA, with a depth buffer that a renderer clears if it uses it.
class RenderTarget {
public:
    enum class Holds : std::uint8_t {
        picture,
        light,    ///< Half floats, for sums of faint light, and no depth.
        lengths,  ///< Whole floats, and no depth.
        shadows,  ///< Depth alone, for a sampler2DShadow.
    };

    RenderTarget(Device& device, const char* label, Holds holds = Holds::picture)
        : device_(&device), label_(label), holds_(holds) {}

    /// Throws an InputError past the device's limit. The contents are undefined after a change.
    void resize(Extent size);
    [[nodiscard]] Extent size() const { return size_; }
    /// Takes its size too. The image's top row is the texture's first.
    void load(const Image& image);

    /// Makes this the target of draws, which are laid over what it holds.
    void bind() const;
    /// Binds it too.
    void clear(glm::vec4 premultiplied_colour) const;
    void bind_as_texture(GLuint unit) const { bind_texture(texture_, unit); }
    void bind_depth_as_texture(GLuint unit) const { bind_texture(depth_, unit); }
    /// For draws that read its depth.
    void bind_without_depth() const;

    /// Copies the picture to the top left corner of the bound window, which is so many pixels high.
    void copy_to_window(int window_height) const;
    /// `corner` is where its top left goes, from the target's.
    void copy_to(const RenderTarget& target, glm::ivec2 corner) const;

    /// Blocks until the picture is drawn.
    [[nodiscard]] Image read() const;

private:
    void bind_texture(const Object& texture, GLuint unit) const;
    [[nodiscard]] Object make_texture(GLenum format, GLint filter, Extent size) const;
    void blit(glm::ivec2 bottom_left) const;

    Device* device_;
    const char* label_;
    Holds holds_;
    Object texture_;
    Object depth_;
    Object framebuffer_, colour_framebuffer_;
    Extent size_;
};

}  // namespace sunaba
