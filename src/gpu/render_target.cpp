#include "gpu/render_target.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "sunaba/error.hpp"

namespace sunaba {
namespace {

void to_straight_alpha(std::vector<std::uint8_t>& rgba) {
    for (std::size_t pixel = 0; pixel < rgba.size(); pixel += 4) {
        const int alpha = rgba[pixel + 3];
        if (alpha == 0 || alpha == 255) continue;
        for (std::size_t i = pixel; i < pixel + 3; ++i) {
            rgba[i] = static_cast<std::uint8_t>(std::min(255, (rgba[i] * 255 + alpha / 2) / alpha));
        }
    }
}

}  // namespace

void RenderTarget::resize(Extent size) {
    if (size == size_) return;
    if (std::max(size.width, size.height) > device_->limits.image_side) {
        throw InputError(fmt::format("a picture of {}x{} is past this device's limit of {} pixels a side",
                                     size.width, size.height, device_->limits.image_side));
    }
    const GladGLContext& gl = device_->gl;
    size_ = {};
    const auto attach = [&gl](GLenum place, const Object& texture) {
        gl.FramebufferTexture2D(GL_FRAMEBUFFER, place, GL_TEXTURE_2D, texture.name(), 0);
    };
    if (holds_ != Holds::shadows) {
        texture_ = make_texture(holds_ == Holds::light     ? GL_RGBA16F
                                : holds_ == Holds::lengths ? GL_RGBA32F
                                                           : GL_RGBA8,
                                GL_LINEAR, size);
        colour_framebuffer_ = Object(*device_, GL_FRAMEBUFFER, label_);
        attach(GL_COLOR_ATTACHMENT0, texture_);
    }
    framebuffer_ = Object(*device_, GL_FRAMEBUFFER, label_);
    holds_ != Holds::shadows ? attach(GL_COLOR_ATTACHMENT0, texture_) : gl.DrawBuffer(GL_NONE);
    if (holds_ == Holds::picture || holds_ == Holds::shadows) {
        depth_ = make_texture(GL_DEPTH_COMPONENT32F, holds_ == Holds::shadows ? GL_LINEAR : GL_NEAREST, size);
        if (holds_ == Holds::shadows)
            gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        attach(GL_DEPTH_ATTACHMENT, depth_);
    }
    size_ = size;
}

Object RenderTarget::make_texture(GLenum format, GLint filter, Extent size) const {
    const GladGLContext& gl = device_->gl;
    Object texture(*device_, GL_TEXTURE, label_);
    device_->allocate(label_, [&] { gl.TexStorage2D(GL_TEXTURE_2D, 1, format, size.width, size.height); });
    for (const GLenum way : std::array<GLenum, 2>{GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        gl.TexParameteri(GL_TEXTURE_2D, way, filter);
    for (const GLenum axis : std::array<GLenum, 2>{GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        gl.TexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
    return texture;
}

void RenderTarget::load(const Image& image) {
    resize(image.size);
    std::vector<std::uint8_t> premultiplied = image.rgba;
    for (std::size_t at = 0; at < premultiplied.size(); ++at) {
        if (at % 4 < 3)
            premultiplied[at] = static_cast<std::uint8_t>((image.rgba[at] * image.rgba[at | 3U] + 127) / 255);
    }
    const GladGLContext& gl = device_->gl;
    gl.BindTexture(GL_TEXTURE_2D, texture_.name());
    gl.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size_.width, size_.height, GL_RGBA, GL_UNSIGNED_BYTE,
                     premultiplied.data());
}

void bind_for_drawing(const Device& device, GLuint framebuffer, glm::ivec2 corner, Extent size) {
    const GladGLContext& gl = device.gl;
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    const glm::vec4 viewport(corner, size.width, size.height);
    gl.ViewportIndexedfv(0, &viewport.x);
    gl.Disable(GL_DITHER);
    gl.Enablei(GL_BLEND, 0);
    gl.BlendFunci(0, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void RenderTarget::bind() const {
    bind_for_drawing(*device_, framebuffer_.name(), {0, 0}, size_);
}

void RenderTarget::clear(glm::vec4 premultiplied_colour) const {
    bind();
    device_->gl.ClearBufferfv(GL_COLOR, 0, &premultiplied_colour.x);
}

void RenderTarget::bind_without_depth() const {
    bind_for_drawing(*device_, colour_framebuffer_.name(), {0, 0}, size_);
}

void RenderTarget::bind_texture(const Object& texture, GLuint unit) const {
    device_->gl.ActiveTexture(GL_TEXTURE0 + unit);
    device_->gl.BindTexture(GL_TEXTURE_2D, texture.name());
    device_->gl.ActiveTexture(GL_TEXTURE0);
}

void RenderTarget::blit(glm::ivec2 bottom_left) const {
    device_->gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    device_->gl.BlitFramebuffer(0, 0, size_.width, size_.height, bottom_left.x, bottom_left.y,
                                bottom_left.x + size_.width, bottom_left.y + size_.height,
                                GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void RenderTarget::copy_to_window(int window_height) const {
    device_->gl.Clear(GL_COLOR_BUFFER_BIT);
    blit({0, window_height - size_.height});
}

void RenderTarget::copy_to(const RenderTarget& target, glm::ivec2 corner) const {
    target.bind();
    blit({corner.x, target.size_.height - corner.y - size_.height});
}

Image RenderTarget::read() const {
    const std::ptrdiff_t row_bytes = std::ptrdiff_t{4} * size_.width;
    Image image{size_, std::vector<std::uint8_t>(static_cast<std::size_t>(row_bytes * size_.height))};
    device_->gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    device_->gl.ReadPixels(0, 0, size_.width, size_.height, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
    ++device_->counters.read_backs;

    // GL gives the bottom row first.
    const auto row = [&](int y) { return image.rgba.begin() + y * row_bytes; };
    for (int y = 0; y < size_.height / 2; ++y)
        std::swap_ranges(row(y), row(y + 1), row(size_.height - 1 - y));
    to_straight_alpha(image.rgba);
    return image;
}

}  // namespace sunaba
