#include <zlib.h>

#include "files/bytes.hpp"
#include "files/png_file.hpp"
#include "files/recording.hpp"
#include "files/scene_writer.hpp"

namespace sunaba {
namespace {

void put_point(std::string& bytes, Point point) {
    for (const float coordinate : {point.x, point.y, point.z}) put(bytes, coordinate);
}

std::string bytes_of(const Silhouette& silhouette) {
    std::string bytes;
    put<std::int32_t>(bytes, silhouette.size.width);
    put<std::int32_t>(bytes, silhouette.size.height);
    put_point(bytes, silhouette.top_left);
    put_point(bytes, silhouette.bottom_right);
    uLongf length = compressBound(silhouette.inside.size());
    std::string packed(length, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &length, silhouette.inside.data(),
                  silhouette.inside.size(), Z_BEST_SPEED) != Z_OK)
        throw Error("cannot compress a silhouette");
    return bytes.append(packed, 0, length);
}

}  // namespace

void RecordingWriter::write(const Maker& maker) {
    std::string bytes;
    put_text(bytes, maker.version);
    put_text(bytes, maker.renderer);
    put(bytes, maker.shaders);
    records_.write(tags::maker, bytes);
}

void RecordingWriter::write(Check check) {
    std::string bytes;
    put(bytes, check.hash);
    records_.write(tags::check, bytes);
}

void RecordingWriter::write(const Change& change, const ScenePictures& pictures) {
    write_pictures(pictures);
    switch (change.type) {
        case Change::Type::step: return write_input(tags::step, change.input);
        case Change::Type::apply: return write_input(tags::apply, change.input);
        case Change::Type::revise: return write_scene(tags::revise, *change.scene);
        case Change::Type::open: return write_scene(tags::open, *change.scene);
        case Change::Type::refresh: return records_.write(tags::refresh, {});
    }
}

// As pixels, so that a replay needs neither the file nor the font.
void RecordingWriter::write_pictures(const ScenePictures& pictures) {
    if (written_.all() == pictures.all()) return;
    for (const auto& [name, picture] : pictures.all()) {
        if (written_.find(name) == picture) continue;
        std::string bytes;
        for (const std::string& part : name) put_text(bytes, part);
        records_.write(tags::picture, bytes.append(encode_png(picture->image())));
    }
    written_ = pictures;
}

void RecordingWriter::write_scene(char tag, const Scene& scene) {
    for (const auto& [name, text] : pack_files(scene.things())) {
        std::string bytes;
        put_text(bytes, name);
        records_.write(tags::file, bytes.append(text));
    }
    records_.write(tag, scene_to_toml(scene));
}

void RecordingWriter::write_input(char tag, const Input& input) {
    if (input.silhouette && input.silhouette != silhouette_) {
        records_.write(tags::silhouette, bytes_of(*input.silhouette));
        silhouette_ = input.silhouette;
    }
    std::string bytes;
    put(bytes, static_cast<std::uint8_t>(input.silhouette != nullptr));
    put(bytes, static_cast<std::uint32_t>(input.pointers.size()));
    for (const Pointer& pointer : input.pointers) {
        put(bytes, pointer.id);
        put_point(bytes, pointer.last);
        put_point(bytes, pointer.position);
        put(bytes, pointer.radius);
        put(bytes, pointer.tool);
    }
    put(bytes, static_cast<std::uint32_t>(input.edits.size()));
    for (const Edit& edit : input.edits) {
        put_text(bytes, edit.key);
        put_text(bytes, to_toml(edit.value));
    }
    for (const Action action : input.actions) put(bytes, action);
    records_.write(tag, bytes);
}

void RecordingWriter::cut_to(std::uintmax_t size) {
    records_.cut_to(size);
    written_ = {};
    silhouette_ = nullptr;
}

void RecordingWriter::finish() {
    records_.write(tags::end, {});
    records_.finish();
}

}  // namespace sunaba
