#pragma once

#include <filesystem>
#include <map>
#include <vector>

namespace sunaba {

/// Tells when any of some files has been saved. It looks only when it is asked.
class FileWatch {
public:
    FileWatch() = default;
    explicit FileWatch(const std::vector<std::filesystem::path>& files);

    /// True once, when the first is there and all are the same as at the last call: by then an editor has
    /// finished.
    bool changed();

private:
    using Stamps =
        std::map<std::filesystem::path, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    static void look(Stamps& stamps);

    std::filesystem::path first_;

    Stamps told_;
    Stamps seen_;
};

}  // namespace sunaba
