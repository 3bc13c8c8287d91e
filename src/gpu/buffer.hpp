#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "gpu/object.hpp"

namespace sunaba {

/// Memory on the GPU. Each access waits for the kernels that wrote before it. Its label is its name in
/// shaders.
class Buffer {
public:
    /// Memory that only takes copies, and that the host reads without waiting for later work.
    [[nodiscard]] static Buffer for_read_back(Device& device, const char* label, std::size_t bytes);

    /// With a texel format such as GL_RGBA32F, shaders can also take it as a buffer texture or an image.
    Buffer(Device& device, const char* label, std::size_t bytes = 0, GLenum format = GL_NONE);

    /// The contents are undefined after a change of size.
    void resize(std::size_t bytes);
    /// Keeps the contents, and adds zeros.
    void grow(std::size_t bytes);
    void fill_with_zeros();
    /// Replaces `bytes.size()` bytes.
    void write(std::span<const std::byte> bytes, std::size_t offset = 0);
    /// Replaces the elements from `first` on.
    template <class Element>
    void write_at(std::size_t first, const std::vector<Element>& elements) {
        write(std::as_bytes(std::span(elements)), first * sizeof(Element));
    }

    /// As much as both hold.
    void copy_from(const Buffer& source);

    /// A buffer for read-back waits only for the copy into it. Any other waits for all earlier work.
    void read_into(std::span<std::byte> bytes, std::size_t offset = 0) const;

    /// Blocks until the GPU has caught up, so it has no place in a steady frame.
    template <class Element>
    [[nodiscard]] std::vector<Element> read() const {
        return read<Element>(0, size_ / sizeof(Element));
    }
    template <class Element>
    [[nodiscard]] std::vector<Element> read(std::size_t first, std::size_t count) const {
        std::vector<Element> elements(count);
        read_into(std::as_writable_bytes(std::span(elements)), first * sizeof(Element));
        return elements;
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] GLuint name() const { return object_.name(); }

    [[nodiscard]] const char* label() const { return label_; }
    [[nodiscard]] GLuint texture() const { return texture_.name(); }
    [[nodiscard]] GLenum format() const { return format_; }

    mutable LastUse last_use;  ///< Program keeps it up to date.

private:
    struct DeleteFence {
        const GladGLContext* gl;
        void operator()(GLsync fence) const { gl->DeleteSync(fence); }
    };

    void wait_for_shaders() const;
    void bind_for_update() const;
    void after_update();

    Device* device_;
    const char* label_;
    Object object_;
    GLenum format_;
    Object texture_;
    std::size_t size_ = 0;
    GLenum usage_ = GL_DYNAMIC_DRAW;
    std::unique_ptr<std::remove_pointer_t<GLsync>, DeleteFence> fence_;  ///< Follows the last update.
};

}  // namespace sunaba
