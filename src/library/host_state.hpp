#pragma once

#include <array>

#include "gpu/device.hpp"

namespace sunaba {

/// While it lives, the context has the default state that the engine expects. Afterwards the host's is back.
/// It covers all that the engine changes or relies on, so a new kind of GL call may need a line here.
class HostState {
public:
    /// From OpenGL 4.5, and so beyond the loader. Null where there is none.
    using ClipControl = void(GLAD_API_PTR*)(GLenum origin, GLenum depth);
    [[nodiscard]] static ClipControl find_clip_control(const Device& device, GLADloadfunc get_proc_address);

    HostState(const Device& device, ClipControl clip_control);
    ~HostState();
    HostState(const HostState&) = delete;
    HostState& operator=(const HostState&) = delete;

private:
    struct TextureUnit {
        GLuint picture, texels, sampler;
    };
    struct ImageUnit {
        GLint texture, level, is_layered, layer, access, format;
    };
    struct Block {
        GLint64 buffer, start, size;
    };
    /// What shapes a draw, for the first viewport and draw buffer. The engine touches no other.
    struct Drawing {
        std::array<GLfloat, 4> viewport{};
        std::array<GLdouble, 2> depth_range{0, 1};
        std::array<GLboolean, 4> colour_mask{GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE};
        std::array<GLenum, 4> blend_factors{GL_ONE, GL_ZERO, GL_ONE, GL_ZERO};
        std::array<GLenum, 2> blend_equations{GL_FUNC_ADD, GL_FUNC_ADD};
        std::array<GLenum, 2> clip{GL_LOWER_LEFT, 0x935E};  // GL_NEGATIVE_ONE_TO_ONE
        GLenum depth_function = GL_LESS;
        GLenum polygon_mode = GL_FILL;
        GLenum front_face = GL_CCW;
        GLenum provoking_vertex = GL_LAST_VERTEX_CONVENTION;
        GLdouble clear_depth = 1;
        GLboolean depth_mask = GL_TRUE;
        bool blends = false;
        bool scissors = false;
    };

    [[nodiscard]] GLuint get(GLenum name) const;
    [[nodiscard]] GLint get(GLenum name, GLuint index) const;
    void save_bindings();
    void restore_bindings() const;
    [[nodiscard]] Drawing get_drawing() const;
    void set_drawing(const Drawing& drawing) const;

    const GladGLContext* gl_;
    ClipControl clip_control_;
    Drawing drawing_;
    std::array<bool, 22> switches_{};
    std::array<GLuint, 5> unpacking_{};
    std::array<GLuint, 7> buffers_{};
    std::array<TextureUnit, 16> textures_{};
    std::array<ImageUnit, 8> images_{};
    std::array<std::array<Block, 8>, 2> blocks_{};
    GLuint program_ = 0, vertex_array_ = 0, draw_framebuffer_ = 0, read_framebuffer_ = 0, active_texture_ = 0;
};

}  // namespace sunaba
