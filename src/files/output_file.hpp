#pragma once

#include <filesystem>
#include <fstream>
#include <string_view>

namespace sunaba {

/// A file that appears whole or not at all. Bytes go to a hidden file beside it, which `commit` renames
/// into place; without that call an earlier file of the same name stays as it was. Failures throw Error.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path path);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    void write(std::string_view bytes);
    void commit();
    /// For another program to write in its stead.
    [[nodiscard]] const std::filesystem::path& draft() const {
        return draft_.empty() ? destination_ : draft_;
    }

private:
    [[noreturn]] void fail(std::string_view cause) const;
    void check_stream() const;

    std::filesystem::path path_;         ///< As the user named it.
    std::filesystem::path destination_;  ///< Where a symbolic link leads.
    std::filesystem::path draft_;        ///< Empty once renamed, and for a device or a pipe.
    std::ofstream stream_;
};

void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace sunaba
