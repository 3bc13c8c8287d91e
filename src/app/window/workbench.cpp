#include "app/window/workbench.hpp"

#include <ctime>
#include <utility>

#include <fmt/chrono.h>

#include "app/commands/read_pictures.hpp"
#include "app/live/live_input.hpp"
#include "core/world_scene.hpp"
#include "files/png_file.hpp"
#include "files/text_file.hpp"
#include "sim/world/capture.hpp"
#include "sim/world/fill.hpp"
#include "sim/world/world.hpp"
#include "sunaba/error.hpp"

namespace sunaba {

namespace {

/// The built-in sand scenes of the switcher are views of one sand. Any other scene stands alone.
std::string family_of(const Scene& scene, std::string_view name) {
    return std::string(scene.kind() == Kind::sand && scene.text("category").empty() ? name_of(Kind::sand)
                                                                                    : name);
}

}  // namespace

Workbench::Workbench(Gpu& gpu, const Scene& scene, std::string_view source)
    : gpu_(&gpu),
      built_ins_(built_in_scenes()),
      as_opened_(scene),
      document_(scene),
      picture_(gpu.device, "canvas") {
    const auto built_in = std::ranges::find(built_ins_, source, &BuiltInScene::name);
    if (built_in != built_ins_.end()) {
        built_in_name_ = source;
        as_opened_ = built_in->scene;
    } else {
        file_ = to_path(source);
    }
    start(scene);
    std::error_code ignored;
    // A pipe can be read only once.
    if (std::filesystem::is_regular_file(file_, ignored))
        attempt([&] { document_.mark_saved(scene, file_, read_scene_file(file_)); });
    warn_of_scale();
}

bool Workbench::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        tell(error.what(), true);
        return false;
    }
}

void Workbench::tell(std::string text, bool is_error) {
    fmt::print(stderr, "sunaba: {}\n", text);
    notice = {std::move(text), is_error,
              std::chrono::steady_clock::now() + std::chrono::seconds(is_error ? 15 : 4)};
}

void Workbench::start(const Scene& scene) {
    auto session = std::make_unique<Session>(*gpu_, scene, read_pictures(scene));
    reading_log_.reset();
    session_ = std::move(session);
    history_.open(*session_);
    forget_run();
    gpu_->timers.start(gpu_->timers.best_method());
    picture_is_stale_ = true;
    ++openings_;
    ++revisions_;
    document_ = Document(scene);
    selection.reset();
    // An empty world waits to be built in, and linked things are made to be grabbed.
    const bool is_empty = scene.kind() == Kind::world && scene.things() == Things{};
    if (std::exchange(building, is_empty) || is_empty) paused = is_empty;
    if (is_empty) build_tool = BuildTool::ball;
    if (has_links(scene)) tool = Tool::grab;
}

void Workbench::warn_of_scale() {
    if (scene().kind() != Kind::world) return;
    if (const std::optional<std::string> warning = scale_warning(scene())) tell(*warning, true);
}

void Workbench::forget_run() {
    if (reading_log_) reading_log_->clear();
    if (breakdown_) paused = false;
    breakdown_.reset();
    inspection_.reset();
}

void Workbench::remember_tuning() {
    if (built_in_name_.empty()) return;
    std::vector<Edit>& tuning = tunings_[family_of(scene(), built_in_name_)] =
        edits_between(as_opened_, scene());
    // That is the count of a fill which the built-in scene may not have.
    if (!scene().has_things_of(built_in(built_in_name_).scene))
        std::erase_if(tuning, [](const Edit& edit) { return edit.key == Key("world.count")->key; });
}

const BuiltInScene& Workbench::built_in(std::string_view name) const {
    const auto index = std::ranges::find(built_ins_, name, &BuiltInScene::name) - built_ins_.begin();
    return built_ins_.at(static_cast<std::size_t>(index));
}

void Workbench::switch_to(std::string_view name) {
    unless_work_is_lost([this, chosen = &built_in(name)] { switch_now(*chosen); });
}

void Workbench::switch_now(const BuiltInScene& built_in) {
    const std::string family = family_of(built_in.scene, built_in.name);
    const bool keeps_running = !built_in_name_.empty() && family == family_of(scene(), built_in_name_) &&
                               scene().has_things_of(built_in.scene);
    remember_tuning();
    Scene wanted = built_in.scene;
    if (const auto tuning = tunings_.find(family); tuning != tunings_.end()) {
        // The view is what the switcher is for, so it alone is not carried over.
        for (const Edit& edit : tuning->second) {
            if (edit.key != Key("view.mode")->key) wanted.set(wanted.key_named(edit.key), edit.value);
        }
    }
    keep_room(scene(), wanted);
    attempt([&] {
        if (keeps_running) {
            apply({.edits = edits_between(scene(), wanted)});
            document_ = Document(scene());
        } else {
            start(wanted);
        }
        as_opened_ = built_in.scene;
        built_in_name_ = built_in.name;
        file_.clear();
    });
}

std::filesystem::path dated_file(const std::filesystem::path& folder, std::string_view extension) {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    const std::string stem = fmt::format("sunaba-{:%Y%m%d-%H%M%S}", local);
    std::filesystem::path path = folder / fmt::format("{}{}", stem, extension);
    std::error_code ignored;
    for (int copy = 2; std::filesystem::exists(path, ignored); ++copy) {
        path = folder / fmt::format("{}-{}{}", stem, copy, extension);
    }
    return path;
}

void Workbench::save_screenshot(const std::filesystem::path& folder) {
    const std::filesystem::path path = dated_file(folder, ".png");
    attempt([&] {
        write_png(path,
                  picture(picture_.size().width > 0 ? picture_.size() : session_->natural_size()).read());
        tell(fmt::format("Saved {}", to_text(path)), false);
    });
}

void Workbench::apply(const Input& input) {
    picture_is_stale_ = true;
    history_.apply(*session_, input);
    if (session_->tick() == 0) forget_run();
}

void Workbench::edit(Key key, const Value& value) {
    attempt([&] {
        const Scene before = scene();
        const Input input{.edits = {{std::string(key->key), value}}};
        if (before_edits) before_edits(input.edits);
        apply(input);
        if (scene().given(key) != before.given(key)) document_.remember(before, key);
        if (key == Key("world.count")) ++revisions_;
    });
}

void Workbench::perform(const Input& input) {
    if (before_edits) before_edits(input.edits);
    apply(input);
    document_.exempt(input.edits);
}

void Workbench::cue(std::string_view built_in_name) {
    if (has_unsaved_work()) throw InputError("the window has unsaved work");
    switch_now(built_in(built_in_name));
}

void Workbench::edit_as_text(Key key, std::string_view text) {
    std::string typed(text);
    if (key->type == Type::real) std::ranges::replace(typed, ',', '.');
    attempt([&] { edit(key, parse_value(key, typed)); });
}

void Workbench::revert() {
    attempt([&] {
        const Scene before = scene();
        apply({.edits = edits_between(before, as_opened_)});
        document_.remember(before);
    });
}

void Workbench::replace_scene(const Scene& scene) {
    if (breakdown_) act(Action::reset);
    const Kind kind = this->scene().kind();
    reading_log_.reset();  // it reads buffers that may go
    history_.revise(*session_, scene);
    forget_run();
    if (selection && !find_index(scene, *selection)) selection.reset();
    picture_is_stale_ = true;
    ++revisions_;
    if (scene.kind() != kind) ++openings_;
    if (scene.kind() != as_opened_.kind() || is_3d(scene) != is_3d(as_opened_)) as_opened_ = scene;
    // The sliders' reach follows the things.
    as_opened_.set_things(scene.things());
}

void Workbench::revise(const Revision& revision) {
    const Scene before = scene();
    if (revision.scene == before) return;
    replace_scene(revision.scene);
    document_.remember(before);
    if (revision.selection) selection = revision.selection;
}

void Workbench::build(const Gesture& gesture) {
    attempt([&] {
        for (std::optional<Revision> revision = apply_tool(build_tool, gesture, scene()); revision;) {
            try {
                return revise(*revision);
            } catch (const NoRoom& crowded) {
                revision->scene =
                    with_fewer_grains(revision->scene, crowded.box, crowded.count, crowded.room);
                tell(fmt::format("The grains start there, so their box now has {} and not {}", crowded.room,
                                 crowded.count),
                     false);
            }
        }
    });
}

void Workbench::edit_selection(std::string_view key, std::string_view text) {
    if (!selection) return;
    attempt([&] {
        Thing thing = thing_of(scene(), *selection);
        set_field_as_text(thing, key, text, scene());
        Draft draft(scene());
        draft.replace(*selection, thing);
        revise({draft.finished()});
    });
}

void Workbench::delete_selection() {
    if (!selection || !building) return;
    attempt([&] {
        Draft draft(scene());
        draft.erase(*selection);
        revise({draft.finished()});
    });
}

void Workbench::capture_pose() {
    if (breakdown_ || session_->tick() == 0) return;
    attempt([&] {
        revise({captured(scene(), session_->world(), session_->tick())});
        act(Action::reset);
        tell("The scene now starts from this pose", false);
    });
}

void Workbench::go(Document::Way way) {
    if (!document_.can_go(way)) return;
    attempt([&] {
        const Scene from = scene();
        const Scene there = document_.destination(way, from);
        if (there.kind() == from.kind() && is_3d(there) == is_3d(from) && there.has_things_of(from)) {
            apply({.edits = edits_between(from, there)});
        } else {
            replace_scene(there);
        }
        document_.go(way, from);
    });
}

void Workbench::act(Action action) {
    apply({.actions = {action}});
}

Parameter Workbench::slider_for(Key key) const {
    Parameter parameter = *key;
    // Not the running scene, or a slider's ends would run away from the knob.
    if (key->reach != nullptr) parameter.slider = key->reach(as_opened_);
    return parameter;
}

void Workbench::mend() {
    if (const std::optional<Key> key = breakdown_ ? Key::find(breakdown_->setting) : std::nullopt)
        edit(*key, default_value(**key));
    act(Action::reset);
}

void Workbench::inspect(std::size_t run, const Sight& sight) {
    inspection_.reset();
    if (const auto contact = pick_contact(session_->world(run).read(), session_->scene_of(run), sight))
        inspection_ = Inspection{run, *contact};
}

void Workbench::follow_inspection() {
    const std::optional<Inspection> old = std::exchange(inspection_, std::nullopt);
    if (!old || !paused) return;
    for (const PairState& pair : session_->world(old->run).read().pairs(session_->scene_of(old->run))) {
        if (pair.a == old->contact.a && pair.b == old->contact.b) inspection_ = Inspection{old->run, pair};
    }
}

void Workbench::take_readings() {
    const bool wanted =
        scene().kind() == Kind::world && (scene().flag("view.plots") || scene().flag("view.histogram") ||
                                          scene().flag("view.pairs") || scene().flag("view.link_error"));
    if (!wanted) return reading_log_.reset();
    if (!reading_log_) reading_log_ = std::make_unique<ReadingLog>(*gpu_, *session_);
    reading_log_->update();
}

void Workbench::record(const std::filesystem::path& path) {
    history_.record(path, *gpu_, *session_, [this](const Error& error) {
        lost_a_recording_ = true;
        tell(fmt::format("The recording has stopped: {}", error.what()), true);
    });
}

bool Workbench::finish_recording() {
    history_.finish(*session_);
    return !lost_a_recording_;
}

void Workbench::seek(std::int64_t tick) {
    if (history_.timeline().is_empty()) return;
    if (!history_.is_in_past(*session_)) {
        left_ = scene();
        can_undo_seek_ = false;
    }
    const Scene before = scene();
    forget_run();
    paused = picture_is_stale_ = true;
    attempt([&] { history_.seek(*session_, tick); });
    if (scene() != before && !std::exchange(can_undo_seek_, true)) document_.remember(before);
}

void Workbench::request_step() {
    if (history_.is_in_past(*session_)) return seek(session_->tick() + 1);
    paused = true;
    ++requested_steps_;
}

int Workbench::ticks_to_run(int by_the_clock) {
    const int requested = std::exchange(requested_steps_, 0);
    return paused ? requested : by_the_clock;
}

void Workbench::step(const Input& input) {
    picture_is_stale_ = true;
    const bool stepped = !breakdown_ && attempt([this, &input] {
        try {
            input_ = input;
            if (before_each_step) before_each_step(input_, *session_);
            history_.step(*session_, input_);
        } catch (const Breakdown& breakdown) {
            fmt::print(stderr, "sunaba: {}\n", breakdown.what());
            breakdown_ = breakdown;
        }
    });
    if (!stepped || breakdown_) paused = true;
    follow_inspection();
}

void Workbench::hover(const Input& input) {
    if (scene().text("view.stage") != "off") apply(input);
}

const RenderTarget& Workbench::picture(Extent size, float lag) {
    if (picture_is_stale_ || picture_.size() != size || picture_lag_ != lag) {
        picture_.resize(size);
        session_->render(picture_, lag);
        picture_lag_ = lag;
        picture_is_stale_ = false;
    }
    return picture_;
}

void Workbench::watch_shaders(const std::filesystem::path& folder) {
    // A wrong folder is a wrong argument, and stops the program. A wrong shader is only shown.
    static_cast<void>(read_shader_folder(folder));
    shader_watch_.emplace(folder);
    reload_saved_shaders();
}

bool Workbench::reload_saved_shaders() {
    if (!shader_watch_ || !shader_watch_->changed()) return false;
    try {
        gpu_->use_shaders(read_shader_folder(shader_watch_->folder()));
        history_.refresh(*session_);
        picture_is_stale_ = true;
        shader_error_.clear();
        tell(fmt::format("Loaded the shaders in {}", to_text(shader_watch_->folder())), false);
    } catch (const Error& error) {
        shader_error_ = error.what();
        notice.reset();
        fmt::print(stderr, "sunaba: {}\n", shader_error_);
    }
    return true;
}

}  // namespace sunaba
