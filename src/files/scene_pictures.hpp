#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>

#include "core/scene.hpp"
#include "core/stencil.hpp"

namespace sunaba {

/// The picture files of a list of shapes get equal shares of this, and one that is past its share is scaled
/// down.
inline constexpr std::int64_t max_list_pixels = std::int64_t{2} * 8192 * 8192;

/// The pictures and the texts that a scene names, each read or set in type once.
class ScenePictures {
public:
    using Name = std::array<std::string, 3>;  ///< A file and its trim; or a text, its font and its alignment.
    using ByName = std::map<Name, std::shared_ptr<const Stencil>>;

    /// Hears how many entries of a list of shapes are ready. It may throw, to stop the reading.
    using OnProgress = std::function<void(std::size_t)>;

    ScenePictures() = default;
    /// Takes over what `earlier` has of them. Throws an InputError for one that cannot be read, or is empty.
    ScenePictures(const std::vector<Scene>& runs, const ScenePictures& earlier,
                  const OnProgress& on_progress = {});

    void add(const Name& name, Image image) { pictures_[name] = std::make_shared<Stencil>(std::move(image)); }
    /// These, and those of `others` that have other names.
    [[nodiscard]] ScenePictures and_those_of(const ScenePictures& others) const;
    [[nodiscard]] const ByName& all() const { return pictures_; }
    [[nodiscard]] std::shared_ptr<const Stencil> find(const Name& name) const;

    /// Each is null if the scene names none.
    [[nodiscard]] std::shared_ptr<const Stencil> shape_of(const Scene& scene) const;
    [[nodiscard]] std::shared_ptr<const Stencil> background_of(const Scene& scene) const;

private:
    const Stencil& load(const Name& name, const ScenePictures& earlier, std::int64_t most_pixels);

    ByName pictures_;
};

/// The paths of those that are files.
[[nodiscard]] std::vector<std::string> picture_files_of(const Scene& scene);

}  // namespace sunaba
