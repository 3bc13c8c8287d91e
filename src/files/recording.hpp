// What the records of a recording hold. docs/replay.md gives their layouts.
#pragma once

#include <utility>
#include <variant>

#include "core/change.hpp"
#include "files/packed_files.hpp"
#include "files/record_file.hpp"
#include "files/scene_pictures.hpp"

namespace sunaba {

namespace tags {
inline constexpr char maker = 'M';
inline constexpr char file = 'F';
inline constexpr char picture = 'P';
inline constexpr char silhouette = 'H';
inline constexpr char open = 'O';
inline constexpr char revise = 'V';
inline constexpr char refresh = 'R';
inline constexpr char apply = 'A';
inline constexpr char step = 'S';
inline constexpr char check = 'C';
inline constexpr char end = 'E';
}  // namespace tags

/// What must be the same for a run to repeat bit for bit.
struct Maker {
    std::string version;
    std::string renderer;
    std::uint64_t shaders = 0;  ///< A hash of their texts.
};

/// The hash that the state had after the changes so far.
struct Check {
    std::uint64_t hash = 0;
};

class RecordingWriter {
public:
    explicit RecordingWriter(const std::filesystem::path& path, RecordWriter::OnCut on_cut = {})
        : records_(path, std::move(on_cut)) {}

    void write(const Maker& maker);
    void write(Check check);
    /// `pictures` are those in use after it.
    void write(const Change& change, const ScenePictures& pictures);

    [[nodiscard]] std::uintmax_t size() const { return records_.size(); }
    void cut_to(std::uintmax_t size);
    void finish();

private:
    void write_pictures(const ScenePictures& pictures);
    void write_scene(char tag, const Scene& scene);
    void write_input(char tag, const Input& input);

    RecordWriter records_;
    ScenePictures written_;
    std::shared_ptr<const Silhouette> silhouette_;
};

/// Failures throw an InputError that names the file.
class RecordingReader {
public:
    /// Reads the whole file once, so that a damaged one is refused before any of it plays.
    explicit RecordingReader(const std::filesystem::path& path);

    using Entry = std::variant<Maker, Check, Change>;
    /// None at the end. The first change is an `open`.
    [[nodiscard]] std::optional<Entry> next();
    /// Those that the last change brought into use.
    [[nodiscard]] const ScenePictures& pictures() const { return pictures_; }

    [[nodiscard]] const std::string& name() const { return records_.name(); }
    [[nodiscard]] std::int64_t ticks() const { return ticks_; }
    /// False if it was cut off.
    [[nodiscard]] bool is_whole() const { return is_whole_; }

private:
    std::optional<Entry> decode(const Record& record);
    Change scene_change(Change::Type type, std::string_view toml);

    RecordReader records_;
    std::int64_t ticks_ = 0;
    bool is_whole_ = false;
    std::uintmax_t records_left_ = 0;  ///< A file that is still being written plays as far as it was checked.
    PackedFiles files_;
    ScenePictures pictures_;
    std::shared_ptr<const Silhouette> silhouette_;
};

}  // namespace sunaba
