#include "gpu/buffer.hpp"

namespace sunaba {

Buffer::Buffer(Device& device, const char* label, std::size_t bytes, GLenum format)
    : device_(&device), label_(label), object_(device, GL_BUFFER, label), format_(format) {
    resize(bytes);
}

void Buffer::resize(std::size_t bytes) {
    if (bytes == size_) return;
    bind_for_update();
    size_ = 0;
    device_->allocate(label_, [&] {
        device_->gl.BufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr,
                               GL_DYNAMIC_DRAW);
    });
    size_ = bytes;
    if (format_ == GL_NONE) return;
    texture_ = Object(*device_, GL_TEXTURE, label_, GL_TEXTURE_BUFFER);
    device_->gl.TexBuffer(GL_TEXTURE_BUFFER, format_, name());
}

void Buffer::fill_with_zeros() {
    bind_for_update();
    device_->gl.ClearBufferData(GL_COPY_WRITE_BUFFER, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, nullptr);
}

void Buffer::write(std::span<const std::byte> bytes) {
    if (bytes.empty()) return;
    bind_for_update();
    device_->gl.BufferSubData(GL_COPY_WRITE_BUFFER, 0, static_cast<GLsizeiptr>(bytes.size()), bytes.data());
}

void Buffer::copy_from(const Buffer& source) {
    if (size_ == 0) return;
    bind_for_update();
    device_->gl.BindBuffer(GL_COPY_READ_BUFFER, source.name());
    device_->gl.CopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0,
                                  static_cast<GLsizeiptr>(size_));
}

void Buffer::read_finished(std::span<std::byte> bytes) const {
    bind_for_update();
    device_->gl.GetBufferSubData(GL_COPY_WRITE_BUFFER, 0, static_cast<GLsizeiptr>(bytes.size()),
                                 bytes.data());
}

void Buffer::bind_for_update() const {
    device_->before_access(GL_BUFFER_UPDATE_BARRIER_BIT);
    device_->gl.BindBuffer(GL_COPY_WRITE_BUFFER, name());
}

}  // namespace sunaba
