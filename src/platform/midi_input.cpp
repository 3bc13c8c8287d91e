#include "platform/midi_input.hpp"

#include <RtMidi.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <jack/jack.h>

#include "core/text.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

constexpr const char* midi_client = "sunaba";

/// RtMidi would go on without a server, and JACK print many lines for each try.
bool is_jack_running() {
    jack_set_error_function([](const char* /*message*/) {});
    jack_client_t* const client = jack_client_open(midi_client, JackNoStartServer, nullptr);
    return client != nullptr && jack_client_close(client) == 0;
}

/// Null if that system is not there.
std::unique_ptr<RtMidiIn> connect_to(RtMidi::Api system) {
    constexpr unsigned most_waiting = 4096;
    try {
        auto input = std::make_unique<RtMidiIn>(system, midi_client, most_waiting);
        input->setErrorCallback(
            [](RtMidiError::Type /*type*/, const std::string& /*message*/, void* /*data*/) {});
        return input;
    } catch (const RtMidiError&) {
        return nullptr;
    }
}

}  // namespace

MidiInput::MidiInput(const std::string& name) {
    std::vector<RtMidi::Api> systems;
    RtMidi::getCompiledApi(systems);
    std::vector<std::string> seen;
    for (const RtMidi::Api system : systems) {
        if (system == RtMidi::UNIX_JACK && !is_jack_running()) continue;
        std::unique_ptr<RtMidiIn> survey = connect_to(system);
        const unsigned count = survey ? survey->getPortCount() : 0;
        for (unsigned port = 0; port < count; ++port) {
            seen.push_back(survey->getPortName(port));
            if (lower_case(seen.back()).find(lower_case(name)) == std::string::npos) continue;
            std::unique_ptr<RtMidiIn> input = connect_to(system);
            if (input) input->openPort(port, "in");
            if (!input || !input->isPortOpen()) continue;
            ports_.push_back(std::move(input));
            names_.push_back(seen.back());
        }
        if (!survey || !name.empty()) continue;
        survey->openVirtualPort("in");
        ports_.push_back(std::move(survey));
        names_.push_back(
            fmt::format("its own {} port {}:in", RtMidi::getApiDisplayName(system), midi_client));
    }
    if (!ports_.empty()) return;
    if (seen.empty()) throw Error("--midi: there is no MIDI port, through either ALSA or JACK");
    throw InputError(fmt::format("--midi: no port has {} in its name; there are {}", excerpt(name),
                                 fmt::join(seen, ", ")));
}

MidiInput::~MidiInput() = default;

std::optional<MidiEvent> MidiInput::receive() {
    constexpr unsigned note_off = 8;
    constexpr unsigned note_on = 9;
    constexpr unsigned controller = 11;
    for (const std::unique_ptr<RtMidiIn>& port : ports_) {
        for (port->getMessage(&message_); !message_.empty(); port->getMessage(&message_)) {
            const unsigned kind = message_.front() / 16U;
            if (message_.size() == 3 && (kind == note_off || kind == note_on || kind == controller))
                return MidiEvent{kind != controller, message_[1], kind == note_off ? 0 : message_[2] / 127.0};
        }
    }
    return std::nullopt;
}

}  // namespace sunaba
