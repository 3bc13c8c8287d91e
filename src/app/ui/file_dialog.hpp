#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/ui/theme.hpp"
#include "app/window/scene_files.hpp"

namespace sunaba {

/// Picks a scene file to open or to save. It is drawn in the window, so it needs no desktop toolkit and
/// works in full screen.
class FileDialog {
public:
    enum class Purpose : std::uint8_t { open, save };

    /// Starts at `file`, or in the working folder if that is empty.
    void show(Purpose purpose, const std::filesystem::path& file);
    void cancel() { open_ = false; }
    [[nodiscard]] bool is_open() const { return open_; }

    void draw(SceneFiles& files, const Document& document, const Notices& notices, Theme& theme);

private:
    struct Entry {
        bool is_file;
        std::string name;

        /// Folders first.
        auto operator<=>(const Entry&) const = default;
    };

    void enter(const std::filesystem::path& folder);
    /// Returns whether an entry was chosen.
    bool draw_entries(Theme& theme);
    void accept(SceneFiles& files, const Document& document, const Notices& notices);

    bool open_ = false;
    bool wants_focus_ = false;
    Purpose purpose_ = Purpose::open;
    std::filesystem::path folder_;
    std::string folder_text_;
    std::vector<Entry> entries_;
    std::string name_;
    std::string problem_;
    bool asked_to_replace_ = false;
};

}  // namespace sunaba
