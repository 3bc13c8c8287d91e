#include <utility>

#include <fmt/format.h>
#include <zlib.h>

#include "core/shapes.hpp"
#include "core/text.hpp"
#include "files/bytes.hpp"
#include "files/image_reader.hpp"
#include "files/recording.hpp"
#include "files/scene_reader.hpp"

namespace sunaba {
namespace {

Point take_point(ByteReader& bytes) {
    return {bytes.take<float>(), bytes.take<float>(), bytes.take<float>()};
}

template <class Enum>
Enum take_up_to(ByteReader& bytes, Enum last) {
    const Enum value = bytes.take<Enum>();
    if (value > last) throw InputError("a tool or an action is unknown");
    return value;
}

Silhouette take_silhouette(ByteReader& bytes) {
    const Extent size{bytes.take<std::int32_t>(), bytes.take<std::int32_t>()};
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > max_silhouette_side)
        throw InputError(fmt::format("a silhouette is {}x{}", size.width, size.height));
    Silhouette silhouette{size, std::vector<std::uint8_t>(static_cast<std::size_t>(size.width * size.height)),
                          take_point(bytes), take_point(bytes)};
    uLongf length = silhouette.inside.size();
    if (uncompress(silhouette.inside.data(), &length, reinterpret_cast<const Bytef*>(bytes.rest().data()),
                   bytes.rest().size()) != Z_OK ||
        length != silhouette.inside.size())
        throw InputError("a silhouette's cells do not fit its size");
    return silhouette;
}

Input take_input(ByteReader& bytes, const std::shared_ptr<const Silhouette>& silhouette) {
    Input input;
    if (bytes.take<std::uint8_t>() != 0) input.silhouette = silhouette;
    for (auto left = bytes.take<std::uint32_t>(); left > 0; --left) {
        input.pointers.push_back({bytes.take<std::int64_t>(), take_point(bytes), take_point(bytes),
                                  bytes.take<float>(), take_up_to(bytes, Tool::drag)});
    }
    for (auto left = bytes.take<std::uint32_t>(); left > 0; --left) {
        const std::string_view name = bytes.take_text();
        const Parameter* const parameter = find_parameter(name);
        if (parameter == nullptr) throw InputError(fmt::format("it sets the unknown key {}", excerpt(name)));
        input.edits.push_back({std::string(name), parse_value(*parameter, bytes.take_text())});
    }
    while (!bytes.rest().empty()) {
        const bool names_entry = entry_of(static_cast<Action>(bytes.rest().front())).has_value();
        input.actions.push_back(names_entry ? bytes.take<Action>() : take_up_to(bytes, Action::next_shape));
    }
    return input;
}

}  // namespace

RecordingReader::RecordingReader(const std::filesystem::path& path) : records_(path) {
    RecordReader survey(path);
    bool has_scene = false;
    for (std::optional<Record> record = survey.next(); record; record = survey.next()) {
        if (is_whole_) survey.fail("more follows its end");
        constexpr std::array before_a_scene{tags::maker, tags::picture, tags::file};
        has_scene = has_scene || record->tag == tags::open;
        if (!has_scene && std::ranges::count(before_a_scene, record->tag) == 0)
            survey.fail("it has no scene");
        is_whole_ = record->tag == tags::end;
        ticks_ += record->tag == tags::step ? 1 : 0;
        ++records_left_;
    }
    if (!has_scene)
        throw InputError(fmt::format("{} was cut off before its scene, so none of it can play", name()));
}

std::optional<RecordingReader::Entry> RecordingReader::next() {
    pictures_ = {};
    while (records_left_ > 0) {
        --records_left_;
        const std::optional<Record> record = records_.next();
        if (!record) records_.fail("it changed while it played");
        try {
            if (std::optional<Entry> entry = decode(*record)) return entry;
        } catch (const InputError& error) {
            records_.fail(error.what());
        }
    }
    return std::nullopt;
}

std::optional<RecordingReader::Entry> RecordingReader::decode(const Record& record) {
    ByteReader bytes(record.bytes);
    const auto text = [&bytes] { return std::string(bytes.take_text()); };
    switch (record.tag) {
        case tags::maker: return Maker{text(), text(), bytes.take<std::uint64_t>()};
        case tags::check: return Check{bytes.take<std::uint64_t>()};
        case tags::step: return Change{Change::Type::step, take_input(bytes, silhouette_)};
        case tags::apply: return Change{Change::Type::apply, take_input(bytes, silhouette_)};
        case tags::refresh: return Change{Change::Type::refresh};
        case tags::open: return scene_change(Change::Type::open, record.bytes);
        case tags::revise: return scene_change(Change::Type::revise, record.bytes);
        case tags::silhouette: silhouette_ = std::make_shared<Silhouette>(take_silhouette(bytes)); break;
        case tags::file: {
            std::string& file = files_[text()];
            file = bytes.rest();
            break;
        }
        case tags::picture: {
            const ScenePictures::Name picture{text(), text(), text()};
            pictures_.add(picture, decode_image(bytes.rest(), "its picture"));
            break;
        }
        case tags::end: break;
        default: throw InputError("a record is of an unknown kind");
    }
    return std::nullopt;
}

Change RecordingReader::scene_change(Change::Type type, std::string_view toml) {
    const PackedFiles files = std::exchange(files_, {});
    return {.type = type, .scene = std::make_shared<Scene>(parse_scene(toml, "its scene", &files))};
}

}  // namespace sunaba
