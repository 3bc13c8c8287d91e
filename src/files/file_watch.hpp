#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <vector>

namespace sunaba {

/// What shows that a file has been saved again. All missing files have the same one.
struct FileStamp {
    std::filesystem::file_time_type time{};
    std::uintmax_t size = 0;

    bool operator==(const FileStamp&) const = default;
};

[[nodiscard]] FileStamp stamp_of(const std::filesystem::path& file);

/// Tells when any of some files has been saved. It looks only when it is asked.
class FileWatch {
public:
    FileWatch() = default;
    explicit FileWatch(const std::vector<std::filesystem::path>& files);

    /// True once, when the first is there and all are the same as at the last call: by then an editor has
    /// finished.
    bool changed();

private:
    using Stamps = std::map<std::filesystem::path, FileStamp>;

    static void look(Stamps& stamps);

    std::filesystem::path first_;

    Stamps told_;
    Stamps seen_;
};

}  // namespace sunaba
