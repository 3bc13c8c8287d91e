#include "app/live/osc_addresses.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/live/osc_pattern.hpp"
#include "core/parameter_table.hpp"
#include "core/shapes.hpp"
#include "core/text.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

const std::vector<BuiltInScene>& built_ins() {
    static const std::vector<BuiltInScene> scenes = built_in_scenes();
    return scenes;
}

}  // namespace

std::optional<Action> action_at(std::string_view address) {
    return action_named(address.substr(1));
}

Input input_for(Action action, const Scene& scene) {
    if (action == Action::pulse && scene.kind() != Kind::three_balls)
        throw InputError("only the three balls have a pulse");
    if (action != Action::next_shape || plays_list(scene)) return {.actions = {action}};
    if (scene.things().shapes.empty() || !names_shape(scene))
        throw InputError("this scene has no list of [[shape]] to go through");
    // The scene's own text or picture has set the list aside.
    return {.edits = {{"sand.text", std::string()}, {"sand.image", std::string()}}};
}

const BuiltInScene& built_in_named(std::string_view name) {
    const auto found = std::ranges::find(built_ins(), name, &BuiltInScene::name);
    if (found == built_ins().end())
        throw InputError(fmt::format("there is no built-in scene {}", excerpt(name)));
    return *found;
}

std::vector<std::string> addresses_matching(std::string_view pattern, const Scene& scene) {
    constexpr std::size_t longest = 200;
    if (pattern.size() > longest) throw InputError(fmt::format("a pattern may have {} bytes", longest));
    std::vector<std::string> addresses{"/pointer", "/touch",      "/lift",  "/reset",
                                       "/pulse",   "/next_shape", "/scene", "/shape"};
    for (const Key key : scene.keys()) {
        if (!key->names_file) std::ranges::replace(addresses.emplace_back("/").append(key->key), '.', '/');
    }
    for (const Force& force : scene.score().forces) {
        for (const Parameter& row : force_parameters())
            addresses.push_back(fmt::format("/{}/{}", force.name, row.key));
    }
    for (const Control& control : scene.score().controls) {
        const std::string address = control.source.substr(control.source.find(':') + 1);
        if (address.starts_with('/') && std::ranges::count(addresses, address) == 0)
            addresses.push_back(address);
    }
    for (const BuiltInScene& built_in : built_ins()) addresses.push_back("/scene/" + built_in.name);
    std::erase_if(addresses, [pattern](const std::string& address) { return !matches(pattern, address); });
    if (addresses.empty()) throw InputError("the pattern matches no address of this scene");
    return addresses;
}

}  // namespace sunaba
