#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include <glm/vec3.hpp>

#include "app/live/osc_packet.hpp"

namespace sunaba {

struct OscPointer {
    std::int64_t id = 0;  ///< New at each landing, so that two taps make no stroke.
    glm::vec3 place{};
    float radius = 0;
    bool is_on_picture = false;
    double heard = 0;
    bool is_fresh = true;  ///< No tick has had this place yet.
};

/// The pointers of /pointer, /touch and /lift. One that was last heard before `since` has timed out.
class OscPointers {
public:
    // These two throw an InputError to refuse.
    void place(const OscMessage& message, double now, double since);
    void lift(const OscMessage& message);

    /// Those that are down, and then those that lifted from a place which no tick has had.
    void list(std::vector<OscPointer>& pointers, double since) const;
    void end_tick();

private:
    std::map<std::int32_t, OscPointer> down_;
    std::vector<OscPointer> lifted_;
    std::uint32_t landings_ = 0;
};

}  // namespace sunaba
