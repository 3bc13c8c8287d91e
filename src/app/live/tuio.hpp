// TUIO 1.1 cursors and blobs.
#pragma once

#include <map>
#include <optional>

#include <glm/vec2.hpp>

#include "app/live/osc_packet.hpp"

namespace sunaba {

struct Touch {
    std::int64_t id = 0;   ///< New at each landing, so that two taps make no stroke.
    glm::dvec2 place{};    ///< From 0 to 1, y down.
    glm::dvec2 size{};     ///< A blob's; a cursor has none.
    bool is_fresh = true;  ///< No tick has had this place yet.
};

/// The touches of up to 16 sources.
class TuioTracker {
public:
    /// Takes the messages of one packet, heard at the time `now`. Throws an InputError for one that is
    /// malformed or late, and then changes nothing that shows.
    void take(std::span<const OscMessage> messages, const std::string& sender, double now);

    /// Adds those of each source that has been heard since that time.
    void list(std::vector<Touch>& touches, double since) const;
    /// Those that lifted from a place which no tick has had.
    [[nodiscard]] const std::vector<Touch>& lifted() const { return lifted_; }
    void end_tick();

private:
    /// A source's cursors, or its blobs.
    struct Stream {
        double heard = 0;
        std::optional<std::int32_t> frame{};
        double frame_heard = 0;
        std::map<std::int32_t, Touch> touches{};
        std::optional<std::vector<std::int32_t>> alive{};  ///< These two wait for the frame's end.
        std::map<std::int32_t, Touch> moved{};
    };

    Stream& stream_of(const std::string& name, double now);
    static void set(Stream& stream, const OscMessage& message, bool is_blob);
    static void count(Stream& stream, std::int32_t frame);
    void commit(Stream& stream, std::int32_t frame);

    std::map<std::string, Stream> streams_;
    std::vector<Touch> lifted_;
    std::int64_t landings_ = 0;
};

}  // namespace sunaba
