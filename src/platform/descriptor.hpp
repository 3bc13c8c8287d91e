#pragma once

#include <utility>

namespace sunaba {

/// Owns an open file, pipe or socket, or with -1 nothing.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    ~Descriptor();
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }

    [[nodiscard]] int number() const { return number_; }

private:
    int number_;
};

}  // namespace sunaba
