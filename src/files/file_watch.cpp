#include "files/file_watch.hpp"

#include <utility>

namespace sunaba {

FileStamp stamp_of(const std::filesystem::path& file) {
    std::error_code ignored;
    return {std::filesystem::last_write_time(file, ignored), std::filesystem::file_size(file, ignored)};
}

FileWatch::FileWatch(const std::vector<std::filesystem::path>& files) : first_(files.at(0)) {
    for (const std::filesystem::path& file : files) told_[file] = {};
    look(told_);
    seen_ = told_;
}

void FileWatch::look(Stamps& stamps) {
    for (auto& [file, stamp] : stamps) stamp = stamp_of(file);
}

bool FileWatch::changed() {
    const Stamps before = seen_;
    look(seen_);
    std::error_code ignored;
    return std::filesystem::exists(first_, ignored) && seen_ == before &&
           std::exchange(told_, seen_) != seen_;
}

}  // namespace sunaba
