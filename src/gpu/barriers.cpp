#include "gpu/barriers.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace sunaba {

void Barriers::require(const LastUse& last, GLbitfield kind, bool shader_writes) {
    std::uint64_t& covered = covered_.at(static_cast<std::size_t>(std::countr_zero(kind)));
    if (std::max({last.written, shader_writes ? last.read : 0, foreign_use_}) <= covered) return;
    wanted_ |= kind;
    covered = launches_;
}

void Barriers::issue() {
    if (wanted_ != 0) gl_->MemoryBarrier(std::exchange(wanted_, 0));
}

}  // namespace sunaba
