#pragma once

#include <algorithm>

#include "gpu/buffer.hpp"

namespace sunaba {

/// Brings a small buffer to the host without a stall: what is read is a copy that was made a fixed number
/// of copies ago, which the GPU has usually finished. If not, only that copy is waited for.
class LateCopies {
public:
    static constexpr std::size_t delay = 4;

    LateCopies(Device& device, const Buffer& source) : source_(&source) {
        for (std::size_t i = 0; i < delay; ++i)
            ring_.push_back(Buffer::for_read_back(device, "late copy", source.size()));
        clear();
    }

    /// The next `delay` reads give zeros.
    void clear() {
        for (Buffer& copy : ring_) copy.fill_with_zeros();
    }

    void read_oldest(std::span<std::byte> bytes) const { ring_.front().read_into(bytes); }

    void replace_oldest() {
        ring_.front().copy_from(*source_);
        std::ranges::rotate(ring_, ring_.begin() + 1);
    }

    /// Oldest first.
    [[nodiscard]] std::vector<Buffer>& copies() { return ring_; }

private:
    const Buffer* source_;
    std::vector<Buffer> ring_;
};

}  // namespace sunaba
