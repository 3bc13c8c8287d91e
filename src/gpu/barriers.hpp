#pragma once

#include <array>
#include <cstdint>

#include <glad/gl.h>

namespace sunaba {

/// The numbers of the last launches that read a buffer and wrote it. Launches count from 1.
struct LastUse {
    std::uint64_t read = 0;
    std::uint64_t written = 0;
};

/// Works out which memory barriers an access needs, from who used the buffer last.
class Barriers {
public:
    explicit Barriers(const GladGLContext& gl) : gl_(&gl) {}

    /// Asks for the barrier of that kind of access, unless one has come since the buffer's last write.
    /// A shader that writes must also wait for the earlier readers.
    void require(const LastUse& last, GLbitfield kind, bool shader_writes);
    /// Issues those that were asked for, in one call.
    void issue();

    [[nodiscard]] std::uint64_t next_launch() { return ++launches_; }
    /// Another program's shaders may have used any buffer.
    void after_foreign_use() { foreign_use_ = next_launch(); }

private:
    const GladGLContext* gl_;
    std::uint64_t launches_ = 0;
    std::uint64_t foreign_use_ = 0;
    std::array<std::uint64_t, 32> covered_{};  ///< For each barrier bit, the last launch before it.
    GLbitfield wanted_ = 0;
};

}  // namespace sunaba
