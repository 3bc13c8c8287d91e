#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "app/window/document.hpp"
#include "core/scene.hpp"
#include "platform/file_lock.hpp"

namespace sunaba {

/// One window's copy of its unsaved work. The file outlasts the object, unless it is removed.
class Autosave {
public:
    /// A new one. Nothing is written until there is something to keep.
    explicit Autosave(const std::filesystem::path& folder);
    /// The newest in the folder whose window is gone, or null.
    [[nodiscard]] static std::unique_ptr<Autosave> find_orphan(const std::filesystem::path& folder);

    /// Does nothing if it holds these already. Throws an Error if it cannot write.
    void keep(const Scene& scene, const SceneSource& source);
    void remove();
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    /// Read from the disk, since an orphan has kept nothing itself.
    [[nodiscard]] SceneSource source() const;

private:
    [[nodiscard]] std::filesystem::path lock_file() const;
    [[nodiscard]] std::filesystem::path source_file() const;

    std::filesystem::path file_;
    std::optional<FileLock> lock_;
    std::optional<Scene> kept_;
    SceneSource kept_source_;
};

}  // namespace sunaba
