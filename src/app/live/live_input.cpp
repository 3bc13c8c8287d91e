#include "app/live/live_input.hpp"

#include <bit>
#include <cmath>
#include <numbers>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/live/osc_addresses.hpp"
#include "app/live/osc_pattern.hpp"
#include "app/live/osc_values.hpp"
#include "core/parameter_table.hpp"
#include "core/shapes.hpp"

namespace sunaba {
namespace {

/// A unit that each usual tick rate divides.
constexpr std::int64_t flicks_per_second = 705'600'000;
constexpr std::int64_t idle_id = -1;
/// What one frame takes from a socket. A flood's excess overflows the system's buffer.
constexpr std::size_t most_bytes = 256 << 10U;
constexpr std::size_t least_bytes_a_packet = 512;

double seconds_in(std::int64_t flicks) {
    return static_cast<double>(flicks) / flicks_per_second;
}

std::optional<UdpSocket> listen(std::string_view protocol, std::optional<Listener>& listener) {
    if (!listener) return std::nullopt;
    UdpSocket socket(listener->address, listener->port);
    listener->port = socket.port();
    fmt::print(stderr, "sunaba: listening for {} on {} port {}\n", protocol, listener->address,
               listener->port);
    return socket;
}

/// A button sends 1 and then 0.
bool fires(const OscMessage& message) {
    return message.arguments.empty() || message.number(0) != 0;
}

}  // namespace

LiveInput::LiveInput(const LiveOptions& options)
    : options_(options), osc_(listen("OSC", options_.osc)), tuio_(listen("TUIO", options_.tuio)) {
    if (options.silhouette) silhouettes_.emplace(*options.silhouette);
    if (options.audio == "-" && options.silhouette && options.silhouette->source == "-")
        throw InputError("--audio and --silhouette cannot both read standard input");
    if (options.audio) sound_.emplace(*options.audio, options.is_paced);
    if (options.midi) {
        midi_.emplace(*options.midi);
        fmt::print(stderr, "sunaba: listening for MIDI on {}\n", fmt::join(midi_->port_names(), ", "));
    }
}

void LiveInput::note(Heard heard) {
    constexpr std::size_t kept = 8;
    // A flood must not fill a log: after the first few, only the 32nd, the 64th and so on are told.
    if (!heard.problem.empty()) ++dropped_;
    if (!heard.problem.empty() &&
        (dropped_ < 32 || std::has_single_bit(static_cast<std::uint64_t>(dropped_))))
        fmt::print(stderr, "sunaba: dropped {}: {}{}\n", heard.message, heard.problem,
                   dropped_ < 32 ? "" : fmt::format(" ({} so far)", dropped_));
    // A fader's stream would push all else out.
    const auto address_of = [](const Heard& one) {
        return std::string_view(one.message).substr(0, one.message.find(' '));
    };
    std::erase_if(heard_, [&](const Heard& old) {
        return address_of(old) == address_of(heard) && old.problem.empty() == heard.problem.empty();
    });
    if (heard_.size() == kept) heard_.pop_front();
    heard_.push_back(std::move(heard));
}

bool LiveInput::receive(const Stage& stage, OscTime now) {
    bool any = false;
    const auto drain = [&](std::optional<UdpSocket>& socket, const char* name, const auto& take) {
        for (std::size_t bytes = 0; socket && bytes < most_bytes;) {
            const std::optional<UdpSocket::Packet> packet = socket->receive();
            if (!packet) return;
            any = true;
            bytes += std::max(packet->bytes.size(), least_bytes_a_packet);
            try {
                take(parse_osc(packet->bytes), packet->sender);
            } catch (const InputError& error) {
                note({fmt::format("{} packet from {}", name, packet->sender), error.what()});
            }
        }
    };
    drain(tuio_, "TUIO", [&](const std::vector<OscMessage>& messages, const std::string& sender) {
        tracker_.take(messages, sender, seconds_in(time_));
        if (stage.after_tuio) stage.after_tuio();
        if (!Perspective::of(stage.scene()))
            throw InputError("the four corners of [live] make no convex shape");
        if (!messages.empty()) note({fmt::format("TUIO packet from {}", sender)});
    });
    slow_work_left_ = 4;
    patterns_left_ = 64;
    for (const OscMessage& message : schedule_.take_due(now)) {
        any = true;
        dispatch(message, stage);
    }
    drain(osc_, "OSC", [&](const std::vector<OscMessage>& messages, const std::string& /*sender*/) {
        schedule_.hold(messages, now);
        for (const OscMessage& message : messages) {
            if (message.due <= now) {
                dispatch(message, stage);
            } else {
                note({fmt::format("{} in {:.1f} s", message.shown(),
                                  std::chrono::duration<double>(message.due - now).count())});
            }
        }
    });
    flush_edits(stage);
    any = (midi_ && hear_midi(*midi_, stage.scene())) || any;
    follow_controls(stage);
    return any;
}

bool LiveInput::hear_midi(MidiInput& midi, const Scene& scene) {
    bool any = false;
    while (const std::optional<MidiEvent> event = midi.receive()) {
        const std::string source = fmt::format("midi:{} {}", event->is_note ? "note" : "cc", event->number);
        controls.hear(source, event->value, scene);
        note({fmt::format("{} {:.2f}", source, event->value)});
        any = true;
    }
    return any;
}

void LiveInput::follow_controls(const Stage& stage) {
    const double seconds = seconds_in(time_ - std::exchange(followed_time_, time_));
    const auto attempt = [this](const char* what, const auto& action) {
        try {
            action();
        } catch (const Error& error) {
            note({what, error.what()});
        }
    };
    // In a pause the sound stands still too.
    if (sound_ && seconds > 0) {
        attempt("the sound", [&] {
            const SoundLevels levels = sound_->levels_at(scene_seconds_);
            for (std::size_t band = 0; band < levels.size(); ++band)
                controls.hear(fmt::format("audio:{}", sound_bands.at(band)), levels.at(band), stage.scene());
        });
    }
    Input input = controls.follow(stage.scene(), seconds);
    for (const Action action : std::exchange(input.actions, {}))
        attempt("a control", [&] { stage.apply(input_for(action, stage.scene())); });
    if (!input.edits.empty()) attempt("a control", [&] { stage.apply(input); });
}

void LiveInput::dispatch(const OscMessage& message, const Stage& stage) {
    const auto attempt = [this](const OscMessage& one, const auto& action) {
        try {
            action();
        } catch (const Error& error) {
            note({one.shown(), error.what()});
        }
    };
    attempt(message, [&] {
        if (!is_pattern(message.address)) return obey(message, stage);
        if (patterns_left_-- <= 0) throw InputError("too many patterns in one frame");
        OscMessage one = message;
        for (const std::string& address : addresses_matching(message.address, stage.scene())) {
            one.address = address;
            attempt(one, [&] { obey(one, stage); });
        }
    });
}

void LiveInput::prepare_action(const Stage& stage) {
    if (slow_work_left_-- <= 0) throw InputError("too many actions in one frame");
    flush_edits(stage);
}

void LiveInput::obey(const OscMessage& message, const Stage& stage) {
    const std::string& address = message.address;
    const std::optional<Action> action = action_at(address);
    const bool is_number =
        message.arguments.empty() || std::holds_alternative<double>(message.arguments.front());
    const bool is_pointer = address == "/pointer" || address == "/touch" || address == "/lift";
    if (!is_pointer && is_number &&
        controls.hear("osc:" + address, message.arguments.empty() ? 1 : message.number(0), stage.scene())) {
        // A control has taken it.
    } else if (address == "/shape") {
        if (message.whole_number(0) < 0) throw InputError("shapes are counted from 0");
        prepare_action(stage);
        const auto entry = static_cast<std::size_t>(message.whole_number(0));
        check_entry(stage.scene(), entry);
        stage.apply({.actions = {go_to_shape(entry)}});
    } else if (address == "/pointer" || address == "/touch") {
        osc_pointers_.place(message, seconds_in(time_), heard_since(stage.scene()));
    } else if (address == "/lift") {
        osc_pointers_.lift(message);
    } else if (action || address == "/scene" || address.starts_with("/scene/")) {
        if (address != "/scene" && !fires(message)) return;
        prepare_action(stage);
        if (action) stage.apply(input_for(*action, stage.scene()));
        if (!action)
            stage.switch_to(built_in_named(address == "/scene" ? message.text(0) : address.substr(7)));
    } else {
        Edit edit = edit_from(message, stage.scene());
        std::erase_if(edits_, [&edit](const auto& earlier) { return earlier.first.key == edit.key; });
        edits_.emplace_back(std::move(edit), message.shown());
        return;
    }
    note({message.shown()});
}

// Together, since one may fit only beside another. If that is refused, each on its own.
void LiveInput::flush_edits(const Stage& stage) {
    const auto problem_with = [&stage](std::span<const std::pair<Edit, std::string>> edits) -> std::string {
        Input input;
        for (const auto& [edit, message] : edits) input.edits.push_back(edit);
        try {
            stage.apply(input);
            return "";
        } catch (const Error& error) {
            return error.what();
        }
    };
    if (edits_.empty()) return;
    const bool all_fit = problem_with(edits_).empty();
    for (const auto& edit : edits_) note({edit.second, all_fit ? "" : problem_with({&edit, 1})});
    edits_.clear();
}

double LiveInput::heard_since(const Scene& scene) const {
    return scene.real("live.timeout") > 0 ? seconds_in(time_) - scene.real("live.timeout") : 0;
}

const std::vector<Touch>& LiveInput::touches(const Scene& scene) {
    touches_.clear();
    tracker_.list(touches_, heard_since(scene));
    return touches_;
}

void LiveInput::put(std::int64_t id, Point place, float radius, Tool tool) {
    const auto before = std::ranges::find(earlier_, id, &Pointer::id);
    pointers_.push_back({id, before != earlier_.end() ? before->position : place, place, radius, tool});
}

void LiveInput::gather(const Scene& scene, const CanvasMap& map) {
    const auto tool = static_cast<Tool>(scene.choice("live.tool"));
    osc_listed_.clear();
    osc_pointers_.list(osc_listed_, heard_since(scene));
    for (const OscPointer& pointer : osc_listed_) {
        const Point given{pointer.place.x, pointer.place.y, pointer.place.z};
        put(pointer.id,
            pointer.is_on_picture ? map.to_scene(glm::clamp(pointer.place, -10.0F, 10.0F)) : given,
            pointer.radius, tool);
    }
    const std::optional<Perspective> onto_tracker = tuio_ ? Perspective::of(scene) : std::nullopt;
    if (!onto_tracker) return;
    const Perspective onto_picture = onto_tracker->inverse();
    touches_.clear();
    tracker_.list(touches_, heard_since(scene));
    touches_.insert(touches_.end(), tracker_.lifted().begin(), tracker_.lifted().end());
    for (const Touch& touch : touches_) {
        const std::optional<glm::dvec2> place = onto_picture.map(touch.place);
        const std::optional<glm::dvec2> corner = onto_picture.map(touch.place + touch.size / 2.0);
        if (!place || !corner || glm::length(*place) + glm::length(*corner) > 100) continue;
        const glm::vec2 half = glm::vec2(glm::abs(*corner - *place)) * map.size();
        put(touch.id, map.to_scene(*place), (half.x + half.y) / 2, tool);
    }
}

void LiveInput::idle(const Input& input, const Scene& scene, const CanvasMap& map) {
    const auto moves = [](const Pointer& pointer) { return pointer.last != pointer.position; };
    const bool is_shaded = input.silhouette && std::ranges::any_of(input.silhouette->inside, std::identity());
    if (is_shaded || !pointers_.empty() || std::ranges::any_of(input.pointers, moves)) {
        still_ticks_ = 0;
        return;
    }
    const auto in_ticks = [&scene](Key key) {
        return std::llround(scene.real(key) * static_cast<double>(tick_rate(scene)));
    };
    const std::int64_t age = still_ticks_++ - in_ticks("live.idle_seconds");
    if (scene.real("live.idle_seconds") < 0 || age < 0) return;
    const std::int64_t period = std::max<std::int64_t>(in_ticks("live.idle_period"), 1);
    const double angle =
        2 * std::numbers::pi * static_cast<double>(age % period) / static_cast<double>(period);
    // A figure of loops, over the field if the picture is wider than that.
    const glm::vec2 swing(0.4 * std::sin(angle) + 0.06 * std::sin(5 * angle),
                          0.22 * std::sin(2 * angle) + 0.08 * std::cos(5 * angle));
    const auto [width, height] = scene.pair("sand.size");
    const glm::vec2 share = scene.kind() == Kind::sand ? glm::vec2(width, height) / map.size() : glm::vec2(1);
    put(idle_id, map.to_scene(0.5F + swing * share), 0, Tool::push);
}

void LiveInput::add_to(Input& input, const Session& session, Extent canvas) {
    const Scene& scene = session.scene();
    earlier_.swap(pointers_);
    pointers_.clear();
    if (has_source() || scene.real("live.idle_seconds") >= 0) {
        const CanvasMap map(session, canvas);
        if (silhouettes_ && has_silhouette(scene))
            input.silhouette = silhouettes_->at(seconds_in(time_), scene, map);
        gather(scene, map);
        idle(input, scene, map);
        pointers_.resize(
            std::min(pointers_.size(), max_pointers - std::min(input.pointers.size(), max_pointers)));
        input.pointers.insert(input.pointers.end(), pointers_.begin(), pointers_.end());
    }
    drop_taps();
    scene_seconds_ = session.seconds() + 1 / static_cast<double>(tick_rate(scene));
    time_ += flicks_per_second / tick_rate(scene);
}

void LiveInput::drop_taps() {
    osc_pointers_.end_tick();
    tracker_.end_tick();
}

void keep_room(const Scene& from, Scene& to) {
    for (const Key key : Key::all()) {
        if (key->key.starts_with("live.") || key == Key("view.transparent") ||
            key == Key("view.background_image"))
            to.set(key, from.given(key));
    }
}

}  // namespace sunaba
