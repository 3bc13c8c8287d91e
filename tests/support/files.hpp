#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>

#include "sunaba/error.hpp"
#include "support/places.hpp"

namespace sunaba {

/// An empty folder that goes, with what it holds, at the end of a test.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

    /// Makes any folders that the name needs, and returns the file's path.
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;
    [[nodiscard]] std::string read(std::string_view name) const;
    /// Sorted, hidden ones too.
    [[nodiscard]] std::vector<std::string> names() const;

private:
    std::filesystem::path path_;
};

[[nodiscard]] std::string read_all(const std::filesystem::path& path);
[[nodiscard]] std::vector<std::string> lines_of(std::string_view text);
/// Fails the test unless `text` holds `from`.
[[nodiscard]] std::string replaced(std::string text, std::string_view from, std::string_view to);

/// Matches a function that throws an InputError with these words in its message.
inline auto is_refused(const std::string& words) {
    return testing::ThrowsMessage<InputError>(testing::HasSubstr(words));
}

}  // namespace sunaba
