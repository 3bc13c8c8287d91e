#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "app/window/autosave.hpp"
#include "app/window/build_tools.hpp"
#include "app/window/document.hpp"
#include "app/window/history.hpp"
#include "app/window/reading_log.hpp"
#include "files/scene_reader.hpp"
#include "session/session.hpp"
#include "sim/world/picking.hpp"
#include "sunaba/error.hpp"

namespace sunaba {

struct Notice {
    std::string text;
    bool is_error = false;
    std::chrono::steady_clock::time_point until{};
};

struct Inspection {
    std::size_t run = 0;
    PairState contact{};
};

/// Something that only the user can decide.
struct Question {
    enum class About : std::uint8_t { unsaved_work, change_outside, recovery };

    About about;
    std::function<void()> if_yes;
    std::function<void()> if_no{};
};

/// A path in the folder that is named for the present time, and is not taken.
[[nodiscard]] std::filesystem::path dated_file(const std::filesystem::path& folder,
                                               std::string_view extension);

/// All that the window can do to a scene, with no widget and no window in it. Nothing here throws at
/// the user's mistake: it becomes a notice, and the running scene is left alone.
class Workbench {
public:
    /// `source` is the built-in name or the path that `scene` came from.
    Workbench(Gpu& gpu, const Scene& scene, std::string_view source);

    [[nodiscard]] const Session& session() const { return *session_; }
    [[nodiscard]] const Scene& scene() const { return session_->scene(); }
    [[nodiscard]] const BuiltInScene& built_in(std::string_view name) const;
    [[nodiscard]] const std::vector<BuiltInScene>& built_ins() const { return built_ins_; }
    /// The built-in scene that is showing; empty for one opened from a file.
    [[nodiscard]] const std::string& built_in_name() const { return built_in_name_; }
    /// The scene's file, if it has one.
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    /// Rises each time a scene starts afresh.
    [[nodiscard]] int openings() const { return openings_; }

    // These three first ask, if work would be lost.
    /// Keeps what was tuned and, between two views of the sand, the sand itself.
    void switch_to(std::string_view name);
    void open(const std::filesystem::path& path);
    void quit();
    [[nodiscard]] bool has_quit() const { return has_quit_; }
    [[nodiscard]] bool has_unsaved_work() const { return document_.has_unsaved_work(work()); }
    [[nodiscard]] const std::optional<Question>& question() const { return question_; }
    void answer(bool yes);
    /// Leaves things as they are.
    void drop_question() { question_.reset(); }

    /// Asks about any autosave in the folder whose window is gone.
    void keep_autosaves_in(const std::filesystem::path& folder);
    /// Call a few times a second. It autosaves, and returns whether the scene's file had been saved outside.
    bool tend_files();
    void autosave();
    /// Returns whether the file was written.
    bool save(const std::filesystem::path& path);
    void save_screenshot(const std::filesystem::path& folder);

    /// May throw an Error, to refuse the values that `edit` or `perform` is about to set.
    std::function<void(const std::vector<Edit>&)> before_edits;
    void edit(Key key, const Value& value);
    /// Takes a value as the user typed it.
    void edit_as_text(Key key, std::string_view text);
    /// Puts every value back as the scene's file has it.
    void revert();
    void act(Action action);
    /// The parameter, with its slider's reach fitted to the scene as it was opened.
    [[nodiscard]] Parameter slider_for(Key key) const;

    /// For what comes over the network. It is a performance, and neither a step to undo nor unsaved work.
    /// These two throw an Error to refuse.
    void perform(const Input& input);
    void cue(std::string_view built_in_name);

    // Edits of the authored scene. The running world goes on through them.
    /// With `build_tool`.
    void build(const Gesture& gesture);
    void edit_selection(std::string_view key, std::string_view text);
    void delete_selection();
    /// Makes the world as it is now the scene's starting pose.
    void capture_pose();
    /// Undoes or redoes.
    void go(Document::Way way);
    [[nodiscard]] const Document& document() const { return document_; }
    /// Rises each time the things may have changed.
    [[nodiscard]] int revisions() const { return revisions_; }

    /// Why the scene has stopped, until it starts again.
    [[nodiscard]] const std::optional<Breakdown>& breakdown() const { return breakdown_; }
    /// Puts the setting that is to blame back to its default, and starts again.
    void mend();

    /// Picks the contact along a line of sight. It is followed through single steps, until play goes on.
    void inspect(std::size_t run, const Sight& sight);
    [[nodiscard]] const std::optional<Inspection>& inspection() const { return inspection_; }

    /// Call once a frame.
    void take_readings();
    /// Null unless the scene is a world that shows plots or counts.
    [[nodiscard]] const ReadingLog* reading_log() const { return reading_log_.get(); }

    Tool tool = Tool::push;
    bool building = false;  ///< The left button uses `build_tool`, and not `tool`.
    BuildTool build_tool = BuildTool::select;
    std::optional<ThingId> selection;
    bool sand_was_touched = false;
    bool is_remote_controlled = false;  ///< Then no stroke plays by itself.
    bool paused = false;

    /// See History for these three.
    void keep_timeline(std::size_t budget) { history_.keep_timeline(budget); }
    void record(const std::filesystem::path& path);
    /// Returns false if a recording could not be written to its end.
    bool finish_recording();
    [[nodiscard]] const History& history() const { return history_; }
    /// Pauses, and goes to that tick of the timeline. The values are then as they were, which can be undone.
    void seek(std::int64_t tick);

    /// Pauses, and asks for one tick. In the past, it is the next one of the timeline.
    void request_step();
    /// The ticks to run in this frame, given what the clock asks for.
    [[nodiscard]] int ticks_to_run(int by_the_clock);

    void step(const Input& input);
    /// May add to the input.
    std::function<void(Input&, Session&)> before_each_step;
    /// Moves the pointers without a tick, for the inspector to show.
    void hover(const Input& input);

    /// The canvas, drawn again only if something has changed. See Session::render for `lag`.
    const RenderTarget& picture(Extent size, float lag = 0);

    void watch_shaders(const std::filesystem::path& folder);
    /// Returns whether a save was found, good or bad.
    bool reload_saved_shaders();
    /// Why the saved shaders are not the ones running; empty if they are.
    [[nodiscard]] const std::string& shader_error() const { return shader_error_; }

    std::optional<Notice> notice;
    void tell(std::string text, bool is_error);
    /// An Error becomes a notice. Returns whether there was none.
    bool attempt(const std::function<void()>& action);

private:
    /// The scene with the user's latest values, also while the timeline shows earlier ones.
    [[nodiscard]] const Scene& work() const {
        return left_ && history_.is_in_past(*session_) ? *left_ : scene();
    }
    void start(const Scene& scene);
    void remember_tuning();
    void apply(const Input& input);
    void warn_of_scale();
    void forget_run();
    void follow_inspection();

    void unless_work_is_lost(std::function<void()> action);
    void switch_now(const BuiltInScene& built_in);
    void replace_scene(const Scene& scene);
    void revise(const Revision& revision);

    Gpu* gpu_;
    std::unique_ptr<Session> session_;
    History history_;
    bool lost_a_recording_ = false;
    std::optional<Scene> left_;  ///< As it was when the timeline left the present.
    bool can_undo_seek_ = false;
    std::unique_ptr<ReadingLog> reading_log_;
    std::optional<Breakdown> breakdown_;
    std::optional<Inspection> inspection_;
    std::vector<BuiltInScene> built_ins_;
    std::map<std::string, std::vector<Edit>> tunings_;  ///< What the user changed in the built-in scenes.
    Scene as_opened_;
    Document document_;
    std::unique_ptr<Autosave> autosave_;
    std::chrono::steady_clock::time_point last_autosave_;
    std::optional<Question> question_;
    bool has_quit_ = false;
    int revisions_ = 0;
    std::string built_in_name_;
    std::filesystem::path file_;
    int openings_ = 0;
    int requested_steps_ = 0;
    Input input_;  ///< Kept, so that a step allocates nothing.
    RenderTarget picture_;
    bool picture_is_stale_ = true;
    float picture_lag_ = 0;
    std::optional<ShaderFolderWatch> shader_watch_;
    std::string shader_error_;
};

}  // namespace sunaba
