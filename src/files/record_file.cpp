#include "files/record_file.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include "files/bytes.hpp"
#include "files/output_file.hpp"
#include "files/text_file.hpp"

namespace sunaba {
namespace {

namespace fs = std::filesystem;

/// The tag, the length, and the checksums of the contents and of these three.
constexpr std::size_t head_bytes = 13;

std::uint32_t checksum(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

fs::path unused_name(const fs::path& path, std::string_view ending) {
    std::error_code ignored;
    fs::path name = fs::path(path) += ending;
    for (int copy = 2; fs::exists(name, ignored); ++copy)
        name = fs::path(path) += fmt::format("{}{}", ending, copy);
    return name;
}

}  // namespace

RecordWriter::RecordWriter(fs::path path, OnCut on_cut) : path_(std::move(path)), on_cut_(std::move(on_cut)) {
    std::error_code error;
    // This says why a name cannot be written. A pipe would take its closing for the end.
    if (!fs::is_other(path_, error)) const OutputFile trial(path_);
    if (fs::is_regular_file(path_, error)) {
        if (fs::is_symlink(path_, error)) path_ = fs::canonical(path_, error);
        earlier_ = unused_name(path_, ".old");
        fs::rename(path_, earlier_, error);
        if (error) fail(error.message());
    }
    std::string start(recording_signature);
    put(start, recording_format);
    try {
        stream_.open(path_, std::ios::binary);
        append(start);
    } catch (const Error&) {
        give_way();
        throw;
    }
}

RecordWriter::~RecordWriter() {
    give_way();
}

void RecordWriter::give_way() noexcept {
    if (earlier_.empty()) return;
    std::error_code error;
    if (size_ > recording_signature.size() + sizeof recording_format) {
        const fs::path cut = unused_name(path_, ".cut");
        fs::rename(path_, cut, error);
        if (!error && on_cut_)
            on_cut_(fmt::format("the unfinished recording is {}, and {} is as it was", to_text(cut),
                                to_text(path_)));
    }
    fs::rename(earlier_, path_, error);
}

void RecordWriter::write(char tag, std::string_view bytes) {
    if (bytes.size() > max_record_mebibytes << 20U)
        fail(fmt::format("a scene or a picture in it may take {} MiB", max_record_mebibytes));
    if (size_ + head_bytes + bytes.size() > max_recording_gibibytes << 30U)
        fail(fmt::format("it has reached the limit of {} GiB", max_recording_gibibytes));
    std::string record(1, tag);
    put(record, static_cast<std::uint32_t>(bytes.size()));
    put(record, checksum(bytes));
    put(record, checksum(record));
    append(record.append(bytes));
}

void RecordWriter::append(std::string_view bytes) {
    if (!stream_.write(bytes.data(), std::ssize(bytes)).flush()) fail(std::generic_category().message(errno));
    size_ += bytes.size();
}

void RecordWriter::cut_to(std::uintmax_t size) {
    std::error_code error;
    fs::resize_file(path_, size, error);
    if (error) fail(error.message());
    stream_.seekp(static_cast<std::streamoff>(size));
    size_ = size;
}

void RecordWriter::finish() {
    stream_.close();
    if (!stream_) fail(std::generic_category().message(errno));
    std::error_code ignored;
    if (!earlier_.empty()) fs::remove(earlier_, ignored);
    earlier_.clear();
}

void RecordWriter::fail(std::string_view cause) const {
    throw Error(fmt::format("cannot write {}: {}", to_text(path_), cause));
}

RecordReader::RecordReader(const fs::path& path) : name_(to_text(path)) {
    const auto refuse = [this](std::string_view cause) {
        throw InputError(fmt::format("cannot read {}: {}", name_, cause));
    };
    std::error_code error;
    if (fs::is_other(path, error))
        refuse("a recording is read twice, so it must be a file and no pipe or device");
    size_ = fs::file_size(path, error);
    if (error) refuse(error.message());
    stream_.open(path, std::ios::binary);
    if (!stream_) refuse(std::generic_category().message(errno));
    if (size_ < recording_signature.size() + sizeof recording_format ||
        read(recording_signature.size()) != recording_signature)
        refuse(size_ == 0 ? "it is empty" : "it is not a Sunaba recording");
    const std::string bytes = read(sizeof recording_format);
    const auto format = ByteReader(bytes).take<std::uint32_t>();
    if (format == 0) fail("its format is 0");
    if (format > recording_format)
        refuse(fmt::format("format {} needs a newer Sunaba; this one reads up to format {}", format,
                           recording_format));
    if (size_ > max_recording_gibibytes << 30U)
        refuse(fmt::format("it is larger than the limit of {} GiB", max_recording_gibibytes));
}

std::string RecordReader::read(std::size_t count) {
    std::string bytes(count, '\0');
    if (!stream_.read(bytes.data(), std::ssize(bytes))) fail("it cannot be read to its end");
    done_ += count;
    return bytes;
}

bool RecordReader::only_zeros_follow() {
    // No more is read, so that a huge file of zeros is answered at once.
    constexpr std::uintmax_t enough = std::uintmax_t{16} << 20U;
    return read(std::min(size_ - done_, enough)).find_first_not_of('\0') == std::string::npos;
}

std::optional<Record> RecordReader::next() {
    record_start_ = done_;
    if (size_ - done_ < head_bytes) return std::nullopt;
    const std::string head = read(head_bytes);
    ByteReader fields(head);
    Record record{fields.take<char>(), {}};
    const auto length = fields.take<std::uint32_t>();
    const auto wanted = fields.take<std::uint32_t>();
    if (fields.take<std::uint32_t>() == checksum(std::string_view(head).substr(0, head_bytes - 4))) {
        if (length > max_record_mebibytes << 20U)
            fail(fmt::format("a record is larger than the limit of {} MiB", max_record_mebibytes));
        if (length > size_ - done_) {
            done_ = size_;
            return std::nullopt;
        }
        record.bytes = read(length);
        if (checksum(record.bytes) == wanted) return record;
    }
    // A power cut can leave zeros where the last writes should be.
    if (done_ == size_ || !only_zeros_follow()) fail("a checksum is wrong");
    return std::nullopt;
}

void RecordReader::fail(std::string_view problem) const {
    throw InputError(fmt::format("{} is damaged at byte {}: {}", name_, record_start_, problem));
}

}  // namespace sunaba
