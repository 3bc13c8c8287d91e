#pragma once

#include <vector>

#include "files/shader_folder.hpp"
#include "gpu/device.hpp"
#include "gpu/pass_timers.hpp"

namespace sunaba {

class Profile;
class Program;

/// What simulations and renderers share: the device, the timers and the shader files in force.
class Gpu {
public:
    /// The context must be current, and outlive this.
    explicit Gpu(GLADloadfunc get_proc_address, Context context = Context::own)
        : device(get_proc_address, context), timers(device) {}

    /// Rebuilds every living program from `files`. If any fails, it throws an InputError and none changes.
    void use_shaders(ShaderFiles files);
    [[nodiscard]] std::uint64_t hash_of_shaders() const;

    Device device;
    PassTimers timers;
    Profile* profile = nullptr;  ///< While there is one, it times the launches, in place of `timers`.

private:
    friend class Program;

    ShaderFiles shaders_ = built_in_shaders();
    std::vector<Program*> programs_;
};

}  // namespace sunaba
