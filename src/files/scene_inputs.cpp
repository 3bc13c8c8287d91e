#include "files/scene_inputs.hpp"

#include <set>

#include "files/scene_pictures.hpp"
#include "files/text_file.hpp"

namespace sunaba {

std::vector<SceneInput> inputs_of(const Scene& scene) {
    std::vector<SceneInput> inputs;
    std::set<std::string> seen;
    const auto add = [&](std::string_view role, const std::string& path) {
        if (seen.insert(path).second) inputs.push_back({role, path});
    };
    // Any other name is that of a built-in file.
    const auto add_if_absolute = [&](std::string_view role, const std::string& path) {
        if (to_path(path).is_absolute()) add(role, path);
    };
    const Things& things = scene.things();
    add_if_absolute("world.balls", things.balls_file);
    for (const BodyDef& body : things.bodies) add_if_absolute("a [[mesh]]", body.file);
    for (const RigidDef& rigid : things.rigids) add_if_absolute("a [[rigid]]", rigid.form.file);
    for (const std::string& picture : picture_files_of(scene)) add("a picture of the scene", picture);
    return inputs;
}

}  // namespace sunaba
