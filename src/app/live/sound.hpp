#pragma once

#include <array>
#include <memory>
#include <string>

#include "core/score.hpp"

namespace sunaba {

/// For each of `sound_bands`. A sine at full scale gives 1.
using SoundLevels = std::array<double, sound_bands.size()>;

/// How loud a sound is in each band, from a file or a stream.
class Sound {
public:
    /// "-" is standard input. In a live show a pipe is listened to as it comes. Otherwise it is read like a
    /// file. Throws an InputError if it cannot be read.
    Sound(const std::string& name, bool is_live);

    /// Over the thirtieth of a second before that time, or before now for a live pipe. Past the end it is
    /// silent. Throws an InputError, once, if a live pipe turns out to hold no sound.
    [[nodiscard]] SoundLevels levels_at(double seconds);

private:
    class Meter;
    struct Heard;

    std::shared_ptr<Meter> meter_;  ///< Null for a live pipe, whose thread has its own.
    std::shared_ptr<Heard> heard_;
};

}  // namespace sunaba
