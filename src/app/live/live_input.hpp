#pragma once

#include <deque>
#include <functional>

#include "app/live/calibration.hpp"
#include "app/live/controls.hpp"
#include "app/live/osc_pointers.hpp"
#include "app/live/osc_schedule.hpp"
#include "app/live/silhouettes.hpp"
#include "app/live/sound.hpp"
#include "files/scene_reader.hpp"
#include "platform/midi_input.hpp"
#include "platform/udp_socket.hpp"

namespace sunaba {

struct Listener {
    std::string address = "127.0.0.1";
    int port = 0;
};

/// These come only from the command line, so that no scene file can open a port.
struct LiveOptions {
    std::optional<Listener> osc;
    std::optional<Listener> tuio;
    std::optional<SilhouetteOptions> silhouette;
    std::optional<std::string> midi{};  ///< A part of the ports' names.
    std::optional<std::string> audio{};
    bool is_paced = true;  ///< By the clock. Otherwise the ticks wait for the sound.
};

/// What the network acts on. `apply` and `switch_to` throw an Error to refuse.
struct Stage {
    std::function<const Scene&()> scene;
    std::function<void(const Input&)> apply;
    std::function<void(const BuiltInScene&)> switch_to;
    std::function<void()> after_tuio{};  ///< Called for each packet, so that it misses no tap.
};

struct Heard {
    std::string message;
    std::string problem{};  ///< Why it was dropped; empty if it was not.
};

/// The pointers that are not the mouse or a file: OSC, TUIO, silhouettes and the idle pointer; and the
/// controls. Its time is that of the ticks, so a pause times nothing out.
class LiveInput {
public:
    /// Says on standard error where it listens. Throws an Error if it cannot.
    explicit LiveInput(const LiveOptions& options);

    /// Takes what has come over the network, up to a limit, and the bundles whose time it is. Returns whether
    /// there was anything.
    bool receive(const Stage& stage, OscTime now = std::chrono::system_clock::now());

    /// Call once for each tick. `input` holds the other pointers, which come first if there are too many.
    void add_to(Input& input, const Session& session, Extent canvas);
    /// A touch that has lifted acts for one tick more if its last place has had none. This forgets them.
    void drop_taps();

    /// Its own, in the last tick.
    [[nodiscard]] const std::vector<Pointer>& pointers() const { return pointers_; }
    /// In the tracker's coordinates.
    [[nodiscard]] const std::vector<Touch>& touches(const Scene& scene);
    /// The last few, oldest first.
    [[nodiscard]] const std::deque<Heard>& heard() const { return heard_; }
    [[nodiscard]] const LiveOptions& options() const { return options_; }
    [[nodiscard]] bool has_source() const { return osc_ || tuio_ || silhouettes_; }

    Controls controls;

private:
    void dispatch(const OscMessage& message, const Stage& stage);
    void obey(const OscMessage& message, const Stage& stage);
    void prepare_action(const Stage& stage);
    /// Returns whether any message came.
    bool hear_midi(MidiInput& midi, const Scene& scene);
    void follow_controls(const Stage& stage);
    void flush_edits(const Stage& stage);
    void note(Heard heard);
    [[nodiscard]] double heard_since(const Scene& scene) const;
    void gather(const Scene& scene, const CanvasMap& map);
    void put(std::int64_t id, Point place, float radius, Tool tool);
    void idle(const Input& input, const Scene& scene, const CanvasMap& map);

    LiveOptions options_;
    std::optional<UdpSocket> osc_, tuio_;
    std::optional<Silhouettes> silhouettes_;
    std::optional<MidiInput> midi_;
    std::optional<Sound> sound_;
    TuioTracker tracker_;
    OscPointers osc_pointers_;
    OscSchedule schedule_;
    std::vector<std::pair<Edit, std::string>>
        edits_;  ///< Each with its message, until they are applied together.
    std::deque<Heard> heard_;
    std::int64_t dropped_ = 0;
    int slow_work_left_ = 0;  ///< Actions and changes of scene, in this frame.
    int patterns_left_ = 0;
    std::vector<OscPointer> osc_listed_;
    std::vector<Touch> touches_;
    std::vector<Pointer> pointers_, earlier_;
    std::int64_t time_ = 0;  ///< In flicks, so that it stays exact.
    std::int64_t followed_time_ = 0;
    double scene_seconds_ = 0;  ///< At the end of the last tick.
    std::int64_t still_ticks_ = 0;
};

/// Gives `to` the values of `from` that describe the room and not the scene: the keys of [live], and what
/// lies behind the picture.
void keep_room(const Scene& from, Scene& to);

}  // namespace sunaba
