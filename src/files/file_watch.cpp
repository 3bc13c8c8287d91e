#include "files/file_watch.hpp"

#include <utility>

namespace sunaba {

FileWatch::FileWatch(const std::vector<std::filesystem::path>& files) {
    for (const std::filesystem::path& file : files) told_[file] = {};
    look(told_);
    seen_ = told_;
}

bool FileWatch::look(Stamps& stamps) {
    bool all = true;
    for (auto& [file, stamp] : stamps) {
        std::error_code error;
        stamp = {std::filesystem::last_write_time(file, error), std::filesystem::file_size(file, error)};
        all = all && !error;
    }
    return all;
}

bool FileWatch::changed() {
    const Stamps before = seen_;
    return look(seen_) && seen_ == before && std::exchange(told_, seen_) != seen_;
}

}  // namespace sunaba
