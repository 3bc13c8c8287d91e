#pragma once

#include <filesystem>

#include "platform/descriptor.hpp"

namespace sunaba {

/// Keeps other runs from writing a file of this name, which need not be there yet. It leaves nothing on the
/// disk, and the system gives it up when the process ends, however it does.
class OutputLock {
public:
    /// Throws an Error if another has the name. A device or a pipe may be shared.
    explicit OutputLock(const std::filesystem::path& path);

private:
    Descriptor folder_;
};

}  // namespace sunaba
