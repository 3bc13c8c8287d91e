#include "core/thing_id.hpp"

#include <atomic>

namespace sunaba {

// A counter in the scene would go back with an undo, and start again with a reload.
ThingId ThingId::fresh(ThingKind kind) {
    static std::atomic<std::uint64_t> serial = 0;
    ThingId id;
    id.bits_ = (++serial << kind_bits) | static_cast<std::uint64_t>(kind);
    return id;
}

}  // namespace sunaba
