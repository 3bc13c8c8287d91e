#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>

#include "gpu/linked_program.hpp"
#include "sunaba/error.hpp"

namespace sunaba {

/// A fault in how the engine or a shader uses the GPU, which one driver may forgive and another not.
class Hazard : public Error {
public:
    using Error::Error;
};

/// The checking mode. While it lives, each launch on the device is checked and waited for, and the first
/// fault throws a Hazard. Make it before any Program, and only one at a time on a thread.
class Hazards {
public:
    explicit Hazards(Device& device);
    ~Hazards();
    Hazards(const Hazards&) = delete;
    Hazards& operator=(const Hazards&) = delete;

    /// `attempt` does one piece of work from the same start each time, and returns a hash of its result.
    /// That must not change when the kernels' invocations run in another order.
    void check_order(const std::function<std::uint64_t()>& attempt);

    // What Program and Buffer tell it, once they have issued their barriers.
    void before_launch(const LinkedProgram& program, std::span<const BufferUse> uses);
    void after_launch(const LinkedProgram& program);
    void before_host_access(const Buffer& buffer);

    /// Where shaders/shared/hazards_main.glsl writes.
    [[nodiscard]] const Buffer& faults() const { return faults_; }

private:
    /// Of one buffer: the barriers that have not come since a shader last wrote it, and last read it.
    /// They are kept apart from Barriers' own account, and only the driver's real calls clear them.
    struct Unordered {
        GLbitfield since_write = 0;
        GLbitfield since_read = 0;
        std::string writer;
        std::string reader;
    };

    static void GLAD_API_PTR hear_barrier(GLbitfield kinds);
    void check_barrier(std::string_view who, const BufferUse& use);

    Device* device_;
    PFNGLMEMORYBARRIERPROC drivers_barrier_;
    std::map<GLuint, Unordered> unordered_;
    Buffer faults_;

    std::uint32_t order_ = 0;  ///< See invocation_order in the shader.
    std::uint32_t orders_checked_ = 0;
    std::vector<std::string> launched_;   ///< Titles, in the order of their first launch.
    std::vector<std::string> reordered_;  ///< Those that run in that order; the others run in the usual one.
};

}  // namespace sunaba
