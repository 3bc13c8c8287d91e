#include "platform/driver_settings.hpp"

#include <cstdlib>

namespace sunaba {

void avoid_driver_faults() {
    // Zink can compile a kernel for each value of a uniform, and then launch it with another launch's value.
    // src/app/check/uniforms.cpp shows it, on Mesa 22.3 and 25.0.
    setenv("ZINK_INLINE_UNIFORMS", "false", 0);
}

}  // namespace sunaba
