#include "gpu/buffer.hpp"

#include <fmt/format.h>

#include "gpu/hazards.hpp"
#include "sunaba/error.hpp"

namespace sunaba {

Buffer::Buffer(Device& device, const char* label, std::size_t bytes, GLenum format)
    : device_(&device), label_(label), object_(device, GL_BUFFER, label), format_(format) {
    resize(bytes);
}

Buffer Buffer::for_read_back(Device& device, const char* label, std::size_t bytes) {
    Buffer buffer(device, label);
    // A driver keeps such a buffer in the host's memory. Reading any other queues a copy, and drains the
    // queue.
    buffer.usage_ = GL_STREAM_READ;
    buffer.resize(bytes);
    return buffer;
}

void Buffer::resize(std::size_t bytes) {
    if (bytes == size_) return;
    bind_for_update();
    size_ = 0;
    device_->allocate(label_, [&] {
        device_->gl.BufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, usage_);
    });
    size_ = bytes;
    if (device_->hazards != nullptr && bytes > 0) {
        // A GPU hands out used memory. This is both a NaN and an index that is out of range.
        constexpr GLuint rubbish = 0x7FF00BAD;
        device_->gl.ClearBufferData(GL_COPY_WRITE_BUFFER, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT,
                                    &rubbish);
    }
    if (format_ == GL_NONE) return;
    texture_ = Object(*device_, GL_TEXTURE, label_, GL_TEXTURE_BUFFER);
    device_->gl.TexBuffer(GL_TEXTURE_BUFFER, format_, name());
}

void Buffer::grow(std::size_t bytes) {
    if (bytes <= size_) return;
    Buffer larger(*device_, label_, bytes, format_);
    larger.fill_with_zeros();
    larger.copy_from(*this);
    *this = std::move(larger);
}

void Buffer::fill_with_zeros() {
    if (size_ == 0) return;
    bind_for_update();
    device_->gl.ClearBufferData(GL_COPY_WRITE_BUFFER, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, nullptr);
    after_update();
}

void Buffer::write(std::span<const std::byte> bytes, std::size_t offset) {
    if (bytes.empty()) return;
    bind_for_update();
    device_->gl.BufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(offset),
                              static_cast<GLsizeiptr>(bytes.size()), bytes.data());
    after_update();
}

void Buffer::copy_from(const Buffer& source) {
    const std::size_t bytes = std::min(size_, source.size_);
    if (bytes == 0) return;
    source.wait_for_shaders();
    bind_for_update();
    device_->gl.BindBuffer(GL_COPY_READ_BUFFER, source.name());
    device_->gl.CopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0,
                                  static_cast<GLsizeiptr>(bytes));
    after_update();
}

void Buffer::read_into(std::span<std::byte> bytes, std::size_t offset) const {
    if (fence_) {
        constexpr GLuint64 nanoseconds = 1'000'000'000;
        GLenum answer = GL_TIMEOUT_EXPIRED;
        while (answer == GL_TIMEOUT_EXPIRED)
            answer = device_->gl.ClientWaitSync(fence_.get(), GL_SYNC_FLUSH_COMMANDS_BIT, nanoseconds);
        if (answer == GL_WAIT_FAILED)
            throw Error(fmt::format("{} gave up on the {}", device_->info.renderer, label_));
    } else {
        ++device_->counters.read_backs;
    }
    bind_for_update();
    device_->gl.GetBufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(offset),
                                 static_cast<GLsizeiptr>(bytes.size()), bytes.data());
}

void Buffer::wait_for_shaders() const {
    device_->barriers.require(last_use, GL_BUFFER_UPDATE_BARRIER_BIT, false);
    device_->barriers.issue();
    if (device_->hazards != nullptr) device_->hazards->before_host_access(*this);
}

void Buffer::bind_for_update() const {
    wait_for_shaders();
    device_->gl.BindBuffer(GL_COPY_WRITE_BUFFER, name());
}

void Buffer::after_update() {
    if (usage_ == GL_STREAM_READ)
        fence_ = {device_->gl.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0), DeleteFence{&device_->gl}};
}

}  // namespace sunaba
