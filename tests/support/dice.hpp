#pragma once

#include <initializer_list>
#include <random>

#include <glm/vec3.hpp>

namespace sunaba {

/// Chance for a property test. The standard's distributions differ between libraries, and its engine does
/// not.
class Dice {
public:
    Dice(unsigned seed, bool in_3d) : engine_(seed), in_3d_(in_3d) {}

    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_()) / std::mt19937::max();
    }

    template <class Item>
    Item one_of(std::initializer_list<Item> items) {
        return items.begin()[engine_() % items.size()];
    }

    bool flip() { return one_of({false, true}); }

    /// Each component is within `most` of 0.
    glm::dvec3 vector(double most) {
        return {between(-most, most), between(-most, most), in_3d_ ? between(-most, most) : 0};
    }

    /// The same for a turn or a spin, which in 2D is about z.
    glm::dvec3 turn(double most) { return in_3d_ ? vector(most) : glm::dvec3(0, 0, between(-most, most)); }

private:
    std::mt19937 engine_;
    bool in_3d_;
};

}  // namespace sunaba
