#include "files/scene_pictures.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/parameter_table.hpp"
#include "core/shapes.hpp"
#include "core/shrink.hpp"
#include "core/text.hpp"
#include "files/image_reader.hpp"
#include "files/lettering.hpp"
#include "files/text_file.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

constexpr const char* trimmed_inverted = "trimmed, inverted";

std::array<std::string, 3> name_of_shape(const Scene& scene) {
    const char* const trim = scene.flag("sand.invert") ? trimmed_inverted : "trimmed";
    if (scene.text("sand.text").empty())
        return {scene.text("sand.image"), scene.flag("sand.trim") ? trim : ""};
    return {scene.text("sand.text"), scene.text("sand.font"), scene.text("sand.align")};
}

/// This is asked at each edit, so it makes no scene of each entry.
std::int64_t share_of_pixels(const Scene& scene) {
    if (names_shape(scene)) return max_list_pixels;
    std::set<std::string> files;
    for (const Variant& shape : scene.things().shapes) {
        for (const Edit& edit : shape) {
            if (edit.key == Key("sand.image")->key) files.insert(std::get<std::string>(edit.value));
        }
    }
    return max_list_pixels / std::max<std::int64_t>(std::ssize(files), 1);
}

[[noreturn]] void refuse_empty(const Scene& scene, const Stencil& stencil) {
    if (!scene.text("sand.text").empty()) throw InputError("sand.text has nothing in it that shows");
    const char* const colour = scene.flag("sand.invert") ? "white" : "black";
    throw InputError(fmt::format("{} leaves no place for sand: it is all {}", scene.text("sand.image"),
                                 stencil.uses_alpha() ? "transparent" : colour));
}

}  // namespace

ScenePictures::ScenePictures(const std::vector<Scene>& runs, const ScenePictures& earlier,
                             const OnProgress& on_progress) {
    for (const Scene& run : runs) {
        if (const std::string& file = run.text("view.background_image"); !file.empty())
            load({file}, earlier, max_image_pixels);
        if (!has_shapes(run)) continue;
        const std::int64_t share = share_of_pixels(run);
        for (std::size_t index = 0; index < shape_count(run); ++index) {
            const Scene shaped = with_shape(run, index);
            if (!names_shape(shaped)) continue;
            const Stencil& stencil = load(name_of_shape(shaped), earlier, share);
            if (stencil.is_empty(shaped.flag("sand.invert"))) refuse_empty(shaped, stencil);
            if (on_progress) on_progress(index + 1);
        }
    }
}

ScenePictures ScenePictures::and_those_of(const ScenePictures& others) const {
    ScenePictures both = *this;
    both.pictures_.insert(others.pictures_.begin(), others.pictures_.end());
    return both;
}

std::shared_ptr<const Stencil> ScenePictures::find(const Name& name) const {
    const auto found = pictures_.find(name);
    return found != pictures_.end() ? found->second : nullptr;
}

const Stencil& ScenePictures::load(const Name& name, const ScenePictures& earlier, std::int64_t most_pixels) {
    std::shared_ptr<const Stencil>& picture = pictures_[name];
    if (!picture) picture = earlier.find(name);
    if (picture) return *picture;
    const bool is_file = name[2].empty();
    Image image = is_file ? read_image(name[0]) : set_in_type(name[0], name[1], name[2]);
    if (is_file && !name[1].empty()) image = without_margins(std::move(image), name[1] == trimmed_inverted);
    picture =
        std::make_shared<Stencil>(shrunk_to(std::move(image), is_file ? most_pixels : max_image_pixels));
    return *picture;
}

std::shared_ptr<const Stencil> ScenePictures::shape_of(const Scene& scene) const {
    return find(name_of_shape(scene));
}

std::shared_ptr<const Stencil> ScenePictures::background_of(const Scene& scene) const {
    // This is asked in every frame, so it makes no Name.
    for (const auto& [name, picture] : pictures_) {
        if (name[1].empty() && name[2].empty() && name[0] == scene.text("view.background_image"))
            return picture;
    }
    return nullptr;
}

std::vector<std::string> picture_files_of(const Scene& scene) {
    std::vector<std::string> files;
    for (const Scene& run : scene.runs()) files.push_back(run.text("view.background_image"));
    for (std::size_t index = 0; index < shape_count(scene); ++index)
        files.push_back(with_shape(scene, index).text("sand.image"));
    for (const Batch& fill : scene.things().fills) files.push_back(fill.shape.file);
    std::erase_if(files, [](const std::string& file) { return !to_path(file).is_absolute(); });
    return files;
}

}  // namespace sunaba
