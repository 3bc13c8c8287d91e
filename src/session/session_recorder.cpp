#include "session/session_recorder.hpp"

#include <utility>

#include "sunaba/error.hpp"
#include "sunaba/version.hpp"

namespace sunaba {

Maker maker_of(const Gpu& gpu) {
    return {std::string(version), gpu.device.info.renderer + ", OpenGL " + gpu.device.info.version,
            gpu.hash_of_shaders()};
}

SessionRecorder::SessionRecorder(const std::filesystem::path& path, const Gpu& gpu, const Session& session,
                                 RecordWriter::OnCut on_cut)
    : gpu_(&gpu), writer_(path, std::move(on_cut)) {
    writer_.write(maker_of(gpu));
    note({.type = Change::Type::open, .scene = std::make_shared<Scene>(session.scene())}, session);
}

void SessionRecorder::note(const Change& change, const Session& session) {
    if (change.type == Change::Type::refresh) writer_.write(maker_of(*gpu_));
    writer_.write(change, session.pictures());
    const bool is_due = change.type == Change::Type::step && ++ticks_ % ticks_between_hashes == 0;
    if (is_due || change.type == Change::Type::open) check(session);
}

void SessionRecorder::check(const Session& session) {
    try {
        writer_.write(Check{session.hash()});
    } catch (const Breakdown&) {
        // Such a state has no hash. The next step tells the user.
    }
}

void SessionRecorder::cut_to(Mark mark) {
    writer_.cut_to(mark.bytes);
    ticks_ = mark.ticks;
}

void SessionRecorder::finish(const Session& session) {
    check(session);
    writer_.finish();
}

}  // namespace sunaba
