#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

class RtMidiIn;

namespace sunaba {

/// A controller's or a key's new value, on any channel.
struct MidiEvent {
    bool is_note;
    int number;
    double value;  ///< From 0 to 1. A key that is let go gives 0.
};

/// Listens through ALSA and JACK, whichever are there.
class MidiInput {
public:
    /// Opens the ports whose names hold `name`. With an empty one it opens all, and a port of its own. Throws
    /// an Error if that leaves none.
    explicit MidiInput(const std::string& name);
    ~MidiInput();
    MidiInput(const MidiInput&) = delete;
    MidiInput& operator=(const MidiInput&) = delete;

    /// Never waits.
    [[nodiscard]] std::optional<MidiEvent> receive();
    [[nodiscard]] const std::vector<std::string>& port_names() const { return names_; }

private:
    std::vector<std::unique_ptr<RtMidiIn>> ports_;
    std::vector<std::string> names_;
    std::vector<unsigned char> message_;
};

}  // namespace sunaba
