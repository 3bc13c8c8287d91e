#include "platform/output_lock.hpp"

#include <functional>
#include <string>
#include <system_error>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "files/text_file.hpp"
#include "sunaba/error.hpp"

namespace sunaba {

namespace fs = std::filesystem;

// Outputs are renamed into place, so the lock is on their folder: one byte of it, chosen by the name. A
// folder takes only shared locks, so each run sets its own and then looks for another's.
OutputLock::OutputLock(const fs::path& path) {
    std::error_code ignored;
    if (fs::is_other(path, ignored)) return;
    const fs::path whole = resolved(path);
    // What is wrong with a folder is told by whatever writes the file.
    folder_ = Descriptor(open(whole.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    struct flock byte {};
    byte.l_type = F_RDLCK;
    byte.l_whence = SEEK_SET;
    byte.l_start = static_cast<off_t>(std::hash<std::string>()(to_text(whole.filename())) >> 2U);
    byte.l_len = 1;
    if (fcntl(folder_.number(), F_OFD_SETLK, &byte) != 0) return;
    byte.l_type = F_WRLCK;
    if (fcntl(folder_.number(), F_OFD_GETLK, &byte) == 0 && byte.l_type != F_UNLCK)
        throw Error(fmt::format("cannot write {}: another run of Sunaba is writing it", to_text(path)));
}

}  // namespace sunaba
