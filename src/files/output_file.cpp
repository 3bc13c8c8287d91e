#include "files/output_file.hpp"

#include <cerrno>
#include <random>
#include <system_error>

#include <fmt/format.h>

#include "files/text_file.hpp"
#include "sunaba/error.hpp"

namespace sunaba {

namespace fs = std::filesystem;

OutputFile::OutputFile(fs::path path) : path_(std::move(path)), destination_(path_) {
    std::error_code error;
    const fs::file_status status = fs::status(path_, error);
    if (fs::is_directory(status) || !path_.has_filename()) fail("it is a folder");
    if (error && status.type() != fs::file_type::not_found) fail(error.message());

    if (fs::is_regular_file(status)) {
        // A rename would replace a read-only file without asking the file itself.
        if (!std::ofstream(path_, std::ios::app)) fail(std::generic_category().message(errno));
        destination_ = fs::canonical(path_, error);
        if (error) fail(error.message());
    }
    // A device or a pipe must be written, never replaced.
    if (!fs::is_other(status)) {
        draft_ = destination_.parent_path() / fmt::format(".sunaba-{:08x}.part", std::random_device()());
    }
    stream_.open(draft_.empty() ? destination_ : draft_, std::ios::binary);
    if (!stream_ && errno == ENOENT) fail("its folder does not exist");
    check_stream();
    if (fs::is_regular_file(status)) fs::permissions(draft_, status.permissions(), error);
}

OutputFile::~OutputFile() {
    stream_.close();
    std::error_code ignored;
    if (!draft_.empty()) fs::remove(draft_, ignored);
}

void OutputFile::write(std::string_view bytes) {
    stream_.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    check_stream();
}

void OutputFile::commit() {
    stream_.close();
    check_stream();
    std::error_code error;
    if (!draft_.empty()) fs::rename(draft_, destination_, error);
    if (error) fail(error.message());
    draft_.clear();
}

void OutputFile::fail(std::string_view cause) const {
    throw Error(fmt::format("cannot write {}: {}", to_text(path_), cause));
}

void OutputFile::check_stream() const {
    if (!stream_) fail(std::generic_category().message(errno));
}

void write_file(const fs::path& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace sunaba
