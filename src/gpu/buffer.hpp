#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "gpu/object.hpp"

namespace sunaba {

/// Memory on the GPU. Each access waits for the kernels that wrote before it.
class Buffer {
public:
    /// With a texel format such as GL_RGBA32F, shaders can also take it as a buffer texture or an image.
    Buffer(Device& device, const char* label, std::size_t bytes = 0, GLenum format = GL_NONE);

    /// The contents are undefined after a change of size.
    void resize(std::size_t bytes);
    void fill_with_zeros();
    /// Replaces the first `bytes.size()` bytes.
    void write(std::span<const std::byte> bytes);

    void copy_from(const Buffer& source);

    /// For a buffer that was last written some ticks ago, so that nothing is left to wait for.
    void read_finished(std::span<std::byte> bytes) const;

    /// Blocks until the GPU has caught up, so it has no place in a steady frame.
    template <class Element>
    [[nodiscard]] std::vector<Element> read() const {
        std::vector<Element> elements(size_ / sizeof(Element));
        read_finished(std::as_writable_bytes(std::span(elements)));
        ++device_->counters.read_backs;
        return elements;
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] GLuint name() const { return object_.name(); }

    [[nodiscard]] const char* label() const { return label_; }
    [[nodiscard]] GLuint texture() const { return texture_.name(); }
    [[nodiscard]] GLenum format() const { return format_; }

private:
    void bind_for_update() const;
    Device* device_;
    const char* label_;
    Object object_;
    GLenum format_;
    Object texture_;
    std::size_t size_ = 0;
};

}  // namespace sunaba
