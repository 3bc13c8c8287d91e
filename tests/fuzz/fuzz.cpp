// libFuzzer's way into the parsers. SUNABA_FUZZ names one; scripts/fuzz runs each. An InputError is the right
// answer to bad bytes, and anything else is a find.
#include <cstdlib>
#include <map>

#include <zlib.h>

#include "app/live/tuio.hpp"
#include "files/bytes.hpp"
#include "files/obj_reader.hpp"
#include "files/pointer_file.hpp"
#include "files/recording.hpp"
#include "files/scene_reader.hpp"
#include "files/scene_writer.hpp"
#include "files/things_reader.hpp"

namespace sunaba {
namespace {

std::filesystem::path as_file(std::string_view bytes) {
    static const std::filesystem::path path = std::filesystem::absolute("input");
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
}

/// What the program writes of a scene must open to the same scene.
void check_round_trip(const Scene& scene) {
    const PackedFiles files = pack_files(scene.things());
    try {
        if (parse_scene(scene_to_toml(scene), "written", &files) != scene)
            throw std::logic_error("it opens to another scene");
    } catch (const InputError& error) {
        throw std::logic_error(error.what());
    }
}

void fuzz_scene(std::string_view bytes) {
    // So that it opens no file.
    static const PackedFiles files{
        {"built-in:pudding.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 1 4 3"}};
    check_round_trip(parse_scene(bytes, "scene", &files));
}

void fuzz_csv(std::string_view bytes) {
    const std::filesystem::path path = as_file(bytes);
    try {
        PointerTrack track(read_pointer_file(path).events);
        for (std::int64_t tick = 0; tick < 4; ++tick) static_cast<void>(track.pointers_at(tick));
    } catch (const InputError&) {
        Things things;
        read_balls_file(things, path, 2 + bytes.size() % 2);
    }
}

void fuzz_obj(std::string_view bytes) {
    static_cast<void>(parse_obj(bytes, "mesh"));
}

/// A changed byte would else never get past them.
std::string with_right_checksums(std::string bytes) {
    const auto mend = [&bytes](std::size_t place, std::size_t from, std::size_t count) {
        const auto sum = static_cast<std::uint32_t>(
            crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data() + from), count));
        std::memcpy(bytes.data() + place, &sum, sizeof sum);
    };
    for (std::size_t at = 23; at + 13 <= bytes.size();) {
        const std::size_t length = ByteReader(std::string_view(bytes).substr(at + 1)).take<std::uint32_t>();
        if (length > bytes.size() - at - 13) break;
        mend(at + 5, at + 13, length);
        mend(at + 9, at, 9);
        at += 13 + length;
    }
    return bytes;
}

void fuzz_recording(std::string_view bytes) {
    RecordingReader reader(as_file(with_right_checksums(std::string(bytes))));
    while (reader.next()) {
    }
}

/// Packets with "||" between them, from two senders.
void fuzz_tuio(std::string_view bytes) {
    TuioTracker tracker;
    for (int packets = 0; !bytes.empty(); ++packets) {
        const std::string_view packet = bytes.substr(0, bytes.find("||"));
        bytes.remove_prefix(std::min(bytes.size(), packet.size() + 2));
        try {
            const std::vector<OscMessage> messages =
                parse_osc(std::vector<char>(packet.begin(), packet.end()));
            for (const OscMessage& message : messages) static_cast<void>(message.shown());
            tracker.take(messages, packets % 3 == 2 ? "b" : "a", packets);
        } catch (const InputError&) {
            // A refusal is right. Only a crash is a find.
        }
        std::vector<Touch> touches;
        tracker.list(touches, 0);
    }
}

}  // namespace
}  // namespace sunaba

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace sunaba;
    static const std::map<std::string_view, void (*)(std::string_view)> parsers{{"scene", fuzz_scene},
                                                                                {"csv", fuzz_csv},
                                                                                {"obj", fuzz_obj},
                                                                                {"recording", fuzz_recording},
                                                                                {"tuio", fuzz_tuio}};
    const char* const chosen = std::getenv("SUNABA_FUZZ");
    try {
        parsers.at(chosen != nullptr ? chosen : "scene")({data, size});
    } catch (const InputError&) {
        // A refusal is right. Only a crash is a find.
    }
    return 0;
}
