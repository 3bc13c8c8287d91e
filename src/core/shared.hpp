#pragma once

#include <memory>

namespace sunaba {

/// A value that the copies of a scene share, or none. They are compared by what it holds.
template <class Held>
class Shared {
public:
    Shared() = default;
    explicit Shared(Held value) : held_(std::make_shared<const Held>(std::move(value))) {}

    explicit operator bool() const { return held_ != nullptr; }
    const Held& operator*() const { return *held_; }
    const Held* operator->() const { return held_.get(); }

    bool operator==(const Shared& other) const {
        return held_ == other.held_ || (held_ && other.held_ && *held_ == *other.held_);
    }

private:
    std::shared_ptr<const Held> held_;
};

}  // namespace sunaba
