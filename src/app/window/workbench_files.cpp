// The part of the workbench that opens, saves and reloads, and sees to it that no work is lost.
#include <fmt/format.h>

#include "app/window/workbench.hpp"
#include "core/parameter_table.hpp"
#include "core/text.hpp"
#include "files/image_reader.hpp"
#include "files/scene_writer.hpp"
#include "files/text_file.hpp"

namespace sunaba {
namespace {

constexpr auto time_between_autosaves = std::chrono::seconds(1);

}  // namespace

void Workbench::unless_work_is_lost(std::function<void()> action) {
    if (!has_unsaved_work()) return action();
    if (&work() != &scene()) seek(history_.timeline().last_tick());  // so that Save saves that work
    question_ = Question{Question::About::unsaved_work, std::move(action)};
}

void Workbench::answer(bool yes) {
    const std::optional<Question> asked = std::exchange(question_, std::nullopt);
    if (asked && yes) attempt(asked->if_yes);
    if (asked && !yes && asked->if_no) asked->if_no();
}

void Workbench::quit() {
    unless_work_is_lost([this] {
        if (autosave_) autosave_->remove();
        has_quit_ = true;
    });
}

void Workbench::open(const std::filesystem::path& path) {
    if (is_named_as_image(path) && scene().kind() == Kind::sand)
        return edit_as_text("sand.image", quote(to_text(path)));
    // It is read first, so that a bad file is told of before anything is asked.
    if (has_unsaved_work() && !attempt([&] { static_cast<void>(read_scene_file(path)); })) return;
    unless_work_is_lost([this, path] {
        remember_tuning();
        attempt([&] {
            start(read_scene_file(path));
            as_opened_ = scene();
            built_in_name_.clear();
            file_ = path;
            document_.mark_saved(scene(), path, scene());
            tell(fmt::format("Opened {}", to_text(path)), false);
            warn_of_scale();
        });
    });
}

bool Workbench::save(const std::filesystem::path& path) {
    const bool saved = attempt([&] {
        const bool overwrites = document_.has_unread_changes(path);
        write_scene_file(path, scene());
        left_.reset();
        file_ = path;
        document_.mark_saved(scene(), path, scene());
        if (autosave_) autosave_->remove();
        tell(fmt::format("Saved {}{}", to_text(path),
                         overwrites ? ", over the changes that another program had made to it" : ""),
             overwrites);
    });
    if (saved && question_) answer(question_->about == Question::About::unsaved_work);
    return saved;
}

void Workbench::keep_autosaves_in(const std::filesystem::path& folder) {
    autosave_ = std::make_unique<Autosave>(folder);
    const std::shared_ptr<Autosave> orphan = Autosave::find_orphan(folder);
    if (!orphan) return;
    const auto recover = [this, orphan] {
        start(read_scene_file(orphan->file()));
        as_opened_ = scene();
        built_in_name_.clear();
        document_.mark_recovered(scene(), orphan->source());
        file_ = document_.file();
        if (scene().kind() == Kind::world) {
            building = paused = true;
            build_tool = BuildTool::select;
        }
        autosave_->keep(scene(), document_.source());
        orphan->remove();
        tell("Recovered the unsaved scene", false);
    };
    question_ = Question{Question::About::recovery, recover, [orphan] { orphan->remove(); }};
}

void Workbench::autosave() {
    if (!autosave_ || has_quit_) return;
    last_autosave_ = std::chrono::steady_clock::now();
    if (!has_unsaved_work()) return autosave_->remove();
    attempt([this] { autosave_->keep(work(), document_.source()); });
}

bool Workbench::tend_files() {
    if (std::chrono::steady_clock::now() - last_autosave_ > time_between_autosaves) autosave();
    if (question_ || !document_.changed_outside()) return false;
    attempt([this] {
        const auto reload = [this, fresh = read_scene_file(document_.file())] {
            const Scene before = scene();
            replace_scene(document_.merged(before, fresh));
            act(Action::reset);
            document_.remember(before);
            document_.mark_reloaded(fresh);
            as_opened_ = fresh;
            tell(fmt::format("Reloaded {}", to_text(document_.file())), false);
        };
        if (!document_.has_unsaved_things(scene())) return reload();
        question_ = Question{Question::About::change_outside, reload, [this] { document_.mark_unsaved(); }};
    });
    return true;
}

}  // namespace sunaba
