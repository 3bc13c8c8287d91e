#pragma once

#include <cstdint>

namespace sunaba {

/// How often this thread has called operator new.
[[nodiscard]] std::int64_t heap_allocations();

}  // namespace sunaba
