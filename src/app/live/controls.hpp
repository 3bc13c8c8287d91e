#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/scene.hpp"

namespace sunaba {

/// Turns what faders, keys and sounds say into the edits and actions that a scene's [[control]] asks for.
class Controls {
public:
    /// Takes a source's new number, from 0 to 1. Returns whether the scene maps it, or it was learnt.
    bool hear(const std::string& source, double number, const Scene& scene);
    /// Call after `hear`, with the time that the scene has run since the last call.
    [[nodiscard]] Input follow(const Scene& scene, double seconds);
    /// What a source last said, if the scene maps it.
    [[nodiscard]] std::optional<double> number_of(const std::string& source) const;

    /// While it is set, the next fader or key that moves is put in `learnt`, which clears it.
    bool is_learning = false;
    std::optional<std::string> learnt;

private:
    struct Signal {
        double number = 0;
        bool is_new = true;
        bool has_risen = false;
    };

    std::map<std::string, Signal> signals_;
    /// By source and key: how far each smoothed control has got, while it is on its way.
    std::map<std::pair<std::string, std::string>, double> levels_;
};

}  // namespace sunaba
