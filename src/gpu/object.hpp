#pragma once

#include <utility>

#include "gpu/device.hpp"

namespace sunaba {

/// Owns one GL object. A buffer, texture, framebuffer or vertex array is bound when it is made.
class Object {
public:
    Object() = default;
    /// `type` is GL_BUFFER, GL_TEXTURE, GL_FRAMEBUFFER, GL_VERTEX_ARRAY, GL_PROGRAM or GL_QUERY.
    /// Graphics debuggers show the label.
    Object(Device& device, GLenum type, const char* label, GLenum texture_target = GL_TEXTURE_2D);
    ~Object();

    Object(Object&& other) noexcept { *this = std::move(other); }
    Object& operator=(Object&& other) noexcept {
        std::swap(gl_, other.gl_);
        std::swap(type_, other.type_);
        std::swap(name_, other.name_);
        return *this;
    }

    [[nodiscard]] GLuint name() const { return name_; }

private:
    const GladGLContext* gl_ = nullptr;
    GLenum type_ = GL_NONE;
    GLuint name_ = 0;
};

}  // namespace sunaba
