#pragma once

#include <filesystem>

namespace sunaba {

/// A claim on a file, which is made if need be. The system gives it up when the process ends, however it
/// does.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    /// False if another has the claim.
    [[nodiscard]] bool is_held() const { return is_held_; }

private:
    int descriptor_;
    bool is_held_;
};

}  // namespace sunaba
