// The container of a recording: a signature, the format, and checksummed records. docs/replay.md gives it.
#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>
#include <string>

namespace sunaba {

/// Its first and last bytes show a copy that took it for text.
inline constexpr std::string_view recording_signature = "\x89Sunaba recording\r\n";
/// The newest format that this version reads, and the one it writes.
inline constexpr std::uint32_t recording_format = 1;
inline constexpr std::size_t max_record_mebibytes = 1024;
inline constexpr std::uintmax_t max_recording_gibibytes = 256;

struct Record {
    char tag = 0;
    std::string bytes;
};

/// The file has its name from the start, and each record is handed to the system at once, so a crash loses
/// at most one. Until `finish`, an earlier file of that name waits beside it. Failures throw Error.
class RecordWriter {
public:
    /// Hears, in words for the user, that the file was left under another name. It must not throw.
    using OnCut = std::function<void(const std::string&)>;

    explicit RecordWriter(std::filesystem::path path, OnCut on_cut = {});
    /// Without `finish`, an earlier file gets its name back, and this one ends in ".cut".
    ~RecordWriter();
    RecordWriter(const RecordWriter&) = delete;
    RecordWriter& operator=(const RecordWriter&) = delete;

    void write(char tag, std::string_view bytes);
    [[nodiscard]] std::uintmax_t size() const { return size_; }
    /// Drops what was written since it had that size.
    void cut_to(std::uintmax_t size);
    void finish();

private:
    void append(std::string_view bytes);
    void give_way() noexcept;
    [[noreturn]] void fail(std::string_view cause) const;

    std::filesystem::path path_;
    std::filesystem::path earlier_;  ///< Empty if there is none.
    OnCut on_cut_;
    std::ofstream stream_;
    std::uintmax_t size_ = 0;
};

/// Failures throw an InputError that names the file.
class RecordReader {
public:
    explicit RecordReader(const std::filesystem::path& path);

    /// None after the last whole one.
    [[nodiscard]] std::optional<Record> next();
    [[nodiscard]] const std::string& name() const { return name_; }
    /// For a fault in the last record.
    [[noreturn]] void fail(std::string_view problem) const;

private:
    std::string read(std::size_t count);
    bool only_zeros_follow();

    std::string name_;
    std::ifstream stream_;
    std::uintmax_t size_ = 0;
    std::uintmax_t done_ = 0;
    std::uintmax_t record_start_ = 0;
};

}  // namespace sunaba
