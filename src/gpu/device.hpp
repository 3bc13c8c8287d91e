#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gpu/barriers.hpp"

namespace sunaba {

class Hazards;

struct DeviceInfo {
    std::string renderer;
    std::string vendor;
    std::string version;

    [[nodiscard]] bool is_llvmpipe() const { return renderer.starts_with("llvmpipe"); }
};

struct DeviceLimits {
    std::int64_t storage_block_bytes = 0;
    int storage_blocks_per_kernel = 0;
    int groups_per_axis = 0;
    int buffer_texels = 0;
    int image_side = 0;  ///< Pixels.
};

/// Running totals. A steady frame adds only to the dispatches.
struct DeviceCounters {
    std::int64_t dispatches = 0;
    std::int64_t allocations = 0;
    std::int64_t read_backs = 0;  ///< Those that wait for all earlier work.
};

/// A borrowed context is another program's, whose debug messages are its own affair.
enum class Context : std::uint8_t { own, borrowed };

/// The current OpenGL 4.3 context: its functions, its limits and its memory barriers.
class Device {
public:
    /// Throws an Error if the context is older than OpenGL 4.3.
    explicit Device(GLADloadfunc get_proc_address, Context context = Context::own);
    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    /// Runs `allocate`, and throws an Error that names `what` if the device's memory ran out.
    template <class Function>
    void allocate(const char* what, Function allocate) {
        static_cast<void>(out_of_memory());
        allocate();
        ++counters.allocations;
        if (out_of_memory()) fail_to_allocate(what);
    }

    /// The misuse that the driver has reported since the last call. Only a debug context must report any.
    [[nodiscard]] std::vector<std::string> take_errors();

    GladGLContext gl{};
    DeviceInfo info;
    DeviceLimits limits;
    DeviceCounters counters;
    Barriers barriers{gl};
    Hazards* hazards = nullptr;  ///< While there is one, it checks every launch.

private:
    [[nodiscard]] bool out_of_memory() const;
    [[noreturn]] void fail_to_allocate(const char* what) const;

    std::vector<std::string> errors_;
    bool hears_errors_ = false;
};

}  // namespace sunaba
