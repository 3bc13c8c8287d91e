// The window's frame loop: gather input, run the ticks that the clock asks for, draw, and sleep.
#include <chrono>
#include <utility>

#include <imgui.h>

#include "app/commands/commands.hpp"
#include "app/commands/run_outputs.hpp"
#include "app/ui/force_handles.hpp"
#include "app/ui/keyframe_strip.hpp"
#include "app/ui/lab_strip.hpp"
#include "app/ui/overlays.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/plots.hpp"
#include "app/ui/question.hpp"
#include "app/window/balls_controller.hpp"
#include "app/window/load_guard.hpp"
#include "app/window/recovery.hpp"
#include "app/window/sand_controller.hpp"
#include "app/window/throttle_keys.hpp"
#include "app/window/world_controller.hpp"
#include "core/parameter_table.hpp"
#include "core/tick_clock.hpp"
#include "files/image_reader.hpp"
#include "files/mesh_file.hpp"
#include "files/text_file.hpp"
#include "platform/gui_backend.hpp"
#include "platform/system.hpp"

namespace sunaba {
namespace {

using Clock = std::chrono::steady_clock;

/// How often an idle window wakes to look for a saved file or a request to stop.
constexpr double idle_seconds = 0.1;
/// After an event, widgets take a few frames to settle, and a tooltip waits for a moment.
constexpr auto settling_time = std::chrono::milliseconds(800);
constexpr int settling_frames = 3;

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

bool works_while_typing(const KeyChange& key) {
    return key.name == "f11" || key.name == "f12" || (key.control && key.name == "q");
}

class WindowLoop {
public:
    WindowLoop(const Scene& scene, const SceneOptions& scene_options, const WindowOptions& options)
        : is_kiosk_(options.is_kiosk),
          live_(scene_options.live),
          window_(options.size),
          gpu_(Window::get_proc_address),
          gui_(window_),
          workbench_(gpu_, scene, scene_options.scene),
          ui_{.window = window_,
              .workbench = workbench_,
              .live = live_,
              .recorder = VideoRecorder(gpu_, workbench_.player, workbench_.notices),
              .ui_scale = options.ui_scale} {
        if (scene_options.shader_dir) workbench_.shaders.watch(to_path(*scene_options.shader_dir));
        if (scene_options.record) workbench_.player.record(to_path(*scene_options.record));
        // In a kiosk nobody can reach it.
        if (!is_kiosk_) workbench_.player.keep_timeline(options.rewind_mebibytes << 20U);
        workbench_.toolbox.is_remote_controlled = is_kiosk_ || live_.has_source();
        workbench_.player.before_each_step = [this](Input& input, Session& session) {
            ui_.recorder.capture_frame(session);
            live_.add_to(input, session, ui_.canvas_size);
        };
        workbench_.editor.before_edits = [this](const std::vector<Edit>& edits) {
            load_guard_.check_start(workbench_.player.scene(), edits);
        };
        if (options.monitor) window_.choose_monitor(*options.monitor);
        if (is_kiosk_) {
            window_.be_kiosk();
            // Nobody is there to say so.
            load_guard_.allow(workbench_.player.session());
            ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
            ui_.shows_panel = workbench_.player.paused = workbench_.toolbox.building = false;
        } else {
            workbench_.unsaved_work.keep_autosaves_in(state_folder());
            offer_recovery(workbench_, state_folder());
        }
        ui_.canvas_size = window_.pixels();
        ui_.recorder.size = options.video_size;
        if (options.video) ui_.recorder.start(*options.video, ui_.canvas_size);
    }

    void run() {
        while (!workbench_.unsaved_work.has_quit() && !stop_requested()) {
            Window::wait_for_events(seconds_to_sleep());
            if (window_.take_close_request() && !is_kiosk_) shortcut("quit").run(ui_);
            if (window_.has_lost_display()) break;
            if (live_.receive(stage_)) wake();
            if (poll() || window_.events().any || !window_.input().is_empty()) wake();
            if (window_.is_minimised()) {
                last_frame_ = Clock::now();
                frames_to_settle_ = 0;
                window_.clear_events();
            } else if (wants_frame()) {
                frame();
            }
            // Or they would all land when the play goes on.
            if (workbench_.player.paused || window_.is_minimised()) live_.drop_taps();
        }
        ui_.recorder.stop();
        // A signal leaves no time for a question.
        workbench_.unsaved_work.autosave();
        if (!workbench_.player.finish_recording()) throw Error("the recording was not written to its end");
        if (window_.has_lost_display()) throw Error("the display has gone");
    }

    [[nodiscard]] bool lost_a_video() const { return ui_.recorder.has_failed; }

private:
    [[nodiscard]] double seconds_to_sleep() const {
        if (window_.is_minimised()) return idle_seconds;
        if (is_busy_) return 0;
        if (workbench_.player.paused) return frames_to_settle_ > 0 ? 1.0 / ticks_per_second : idle_seconds;
        // Where nothing waits for the screen, this keeps the loop from spinning.
        return std::min(clock_.seconds_to_next_tick() / pace(), 1.0 / ticks_per_second) -
               seconds_since(last_frame_);
    }

    /// How much faster than the usual 60 a second this scene's ticks come.
    [[nodiscard]] double pace() const {
        const Scene& scene = workbench_.editor.shown();
        const double speed = scene.kind() == Kind::world ? scene.real("view.speed") : 1;
        return speed * static_cast<double>(tick_rate(scene)) / ticks_per_second;
    }

    /// Where ticks come more slowly than frames, the picture glides from one to the next.
    [[nodiscard]] float lag() const {
        if (workbench_.player.paused || pace() > 0.75) return 0;
        return static_cast<float>(std::min(clock_.seconds_to_next_tick() * ticks_per_second, 1.0));
    }

    void play(const CanvasMouse& mouse, int clock_ticks) {
        Controller& active = controller();
        load_guard_.check(workbench_.player, workbench_.toolbox, workbench_.notices);
        const int ticks = workbench_.player.ticks_to_run(affordable_ticks(clock_ticks, tick_cost_));
        const Clock::time_point start = Clock::now();
        active.update(workbench_, mouse, ticks);
        if (ticks > 0) tick_cost_ = seconds_since(start) / ticks;
        // Work that is not paced gets this much of each frame, so that the window still answers.
        constexpr std::chrono::milliseconds share(80);
        is_busy_ = workbench_.player.hurry(share) || workbench_.take.work(share);
        if (is_busy_) wake();
        workbench_.readings.update();
    }

    void calibrate() {
        if (!ui_.calibration) return;
        workbench_.notices.attempt([this] {
            const std::optional<std::vector<Edit>> corners =
                ui_.calibration->follow(live_.touches(workbench_.player.scene()));
            if (!corners) return;
            for (const Edit& corner : *corners)
                workbench_.editor.edit(Key::find(corner.key).value(), corner.value);
            ui_.calibration.reset();
            workbench_.notices.info("Calibrated. Ctrl S saves it with the scene");
        });
    }

    void handle_keys(const FrameInput& input, bool typing) {
        const bool had_dialog = ui_.dialog.is_open();
        for (const KeyChange& key : input.keys) {
            const bool is_free = !(typing || ui_.dialog.is_open() || workbench_.questions.pending());
            if (throttle_keys_.take(workbench_, key, is_free && !is_kiosk_)) continue;
            if (!key.down || (is_kiosk_ && !(key.control && key.name == "q"))) continue;
            if (is_free || works_while_typing(key)) press_key(ui_, key);
            if (key.name == "escape" && !ui_.dialog.is_open()) workbench_.questions.dismiss();
            if (key.name == "escape") ui_.dialog.cancel();
        }
        if (!had_dialog && ui_.dialog.is_open()) window_.input().wait_for_focus();
        if (!is_kiosk_ && !window_.events().dropped_files.empty())
            take_dropped_file(to_path(window_.events().dropped_files.front()));
    }

    void take_dropped_file(const std::filesystem::path& path) {
        const Scene& scene = workbench_.player.scene();
        const bool wants_bodies =
            scene.kind() == Kind::world && (workbench_.toolbox.building || has_rigids(scene));
        wants_bodies && (is_named_as_image(path) || is_named_as_mesh(path)) ? workbench_.builder.drop(path)
                                                                            : workbench_.files.open(path);
    }

    /// Nobody is there to answer, or to mend a world that has blown up.
    void keep_kiosk_running() {
        if (workbench_.questions.pending()) workbench_.questions.answer(true);
        if (workbench_.player.breakdown()) workbench_.player.act(Action::reset);
        workbench_.toolbox.building = false;
        workbench_.player.paused = load_guard_.is_holding();
    }

    /// Looks at the monitors and the files. Returns whether a shader or the scene was saved.
    bool poll() {
        if (seconds_since(last_poll_) < idle_seconds) return false;
        last_poll_ = Clock::now();
        if (is_kiosk_) window_.be_kiosk();
        const bool shaders_changed = workbench_.shaders.reload_if_changed();
        workbench_.unsaved_work.autosave_if_due();
        return workbench_.files.reload_if_changed() || shaders_changed;
    }

    void wake() {
        frames_to_settle_ = settling_frames;
        settled_at_ = Clock::now() + settling_time;
    }

    bool wants_frame() {
        if (workbench_.notices.dismiss_if_expired()) wake();
        if (workbench_.readings.log() != nullptr && workbench_.readings.log()->is_behind()) wake();
        return !workbench_.player.paused || frames_to_settle_ > 0 || Clock::now() < settled_at_;
    }

    void frame() {
        const double elapsed = seconds_since(last_frame_);
        last_frame_ = Clock::now();
        // Time spent paused is not owed afterwards.
        const int clock_ticks = workbench_.player.paused ? 0 : clock_.advance(elapsed * pace());
        frames_to_settle_ = std::max(frames_to_settle_ - 1, 0);

        const auto scale = window_.content_scale() * static_cast<float>(ui_.ui_scale);
        if (theme_.update(scale, window_.pixel_ratio())) GuiBackend::reload_fonts();
        const bool typing = ImGui::GetIO().WantTextInput;
        const FrameInput& input = window_.input().next_frame(typing);
        if (!gui_.begin_frame(input)) return;
        const bool widgets_have_mouse = ImGui::GetIO().WantCaptureMouse || ImGui::IsAnyItemActive();
        handle_keys(input, typing);
        if (is_kiosk_) keep_kiosk_running();

        ui_.canvas_size = panel_.draw(ui_, theme_, gpu_.timers, frame_times_);
        ui_.canvas_size = draw_keyframe_strip(ui_, theme_);
        if (!is_kiosk_) ui_.canvas_size = draw_plots(ui_, theme_);
        if (!is_kiosk_) ui_.canvas_size = lab_strip_.draw(ui_, theme_);
        draw_force_handles(ui_, theme_);
        ui_.dialog.draw(workbench_.files, workbench_.document, workbench_.notices, theme_);
        draw_question(ui_, theme_);
        play(canvas_mouse(input, widgets_have_mouse), clock_ticks);
        window_.clear_events();
        if (!is_kiosk_) draw_overlays(ui_, theme_, controller());

        const RenderTarget& picture = workbench_.canvas.picture(ui_.canvas_size, lag());
        if (!window_.bind(gpu_.device.gl)) return;
        picture.copy_to_window(window_.pixels().height);
        gpu_.timers.time("panel", GuiBackend::end_frame);
        window_.present();
        gpu_.timers.collect(!workbench_.player.paused);
        frame_times_.add(seconds_since(last_frame_), elapsed);
        update_title();
    }

    Controller& controller() {
        if (controller_opening_ != workbench_.player.openings()) {
            controller_opening_ = workbench_.player.openings();
            if (workbench_.player.scene().kind() == Kind::sand) {
                controller_ = std::make_unique<SandController>(workbench_);
            } else if (workbench_.player.scene().kind() == Kind::world) {
                controller_ = std::make_unique<WorldController>();
            } else {
                controller_ = std::make_unique<BallsController>();
            }
        }
        return *controller_;
    }

    CanvasMouse canvas_mouse(const FrameInput& input, bool widgets_have_mouse) {
        // On its way out to a widget, the mouse still ploughs the part of its path that is on the canvas.
        const bool canvas_had_mouse = std::exchange(canvas_had_mouse_, !widgets_have_mouse);
        if (widgets_have_mouse) {
            return {.canvas = ui_.canvas_size,
                    .path = canvas_had_mouse ? std::span(input.cursor_path) : std::span<const glm::vec2>()};
        }
        return {.canvas = ui_.canvas_size,
                .pixel = input.cursor,
                .path = input.cursor_path,
                .pressed = ImGui::IsMouseClicked(ImGuiMouseButton_Left),
                .held = ImGui::IsMouseDown(ImGuiMouseButton_Left),
                .right_held = !is_kiosk_ && ImGui::IsMouseDown(ImGuiMouseButton_Right),
                .middle_held = !is_kiosk_ && ImGui::IsMouseDown(ImGuiMouseButton_Middle),
                .shift = input.shift,
                .wheel = is_kiosk_ ? 0 : input.wheel.y};
    }

    void update_title() {
        const std::string& title = workbench_.player.scene().text("title");
        const bool is_unsaved = workbench_.unsaved_work.exists();
        if (shown_title_ == title && shown_unsaved_ == is_unsaved) return;
        shown_title_ = title;
        shown_unsaved_ = is_unsaved;
        window_.set_title((is_unsaved ? "* " : "") + (title.empty() ? "Sunaba" : title + " - Sunaba"));
    }

    bool is_kiosk_;
    LiveInput live_;
    Window window_;
    Gpu gpu_;
    GuiBackend gui_;
    Theme theme_;
    Workbench workbench_;
    UiContext ui_;
    Stage stage_{[this]() -> const Scene& { return workbench_.player.scene(); },
                 [this](const Input& input) { workbench_.editor.apply_remote(input); },
                 [this](const BuiltInScene& built_in) { workbench_.switcher.switch_remotely(built_in.name); },
                 [this] { calibrate(); }};
    LoadGuard load_guard_{work_of_a_second(gpu_.device.info)};
    Panel panel_;
    LabStrip lab_strip_;
    ThrottleKeys throttle_keys_;
    std::unique_ptr<Controller> controller_;
    int controller_opening_ = 0;
    bool canvas_had_mouse_ = false;
    bool is_busy_ = false;
    TickClock clock_;
    double tick_cost_ = 0;  ///< Seconds, in the last frame that had any.
    FrameTimes frame_times_;
    Clock::time_point last_frame_ = Clock::now();
    Clock::time_point last_poll_ = Clock::now();
    Clock::time_point settled_at_;
    int frames_to_settle_ = settling_frames;
    std::string shown_title_;
    bool shown_unsaved_ = false;
};

}  // namespace

void open_window(const SceneOptions& scene_options, const WindowOptions& options) {
    const Scene scene = scene_options.load();
    // A bad argument is told before a missing display.
    check_outputs(scene_options, scene, {.video = options.video});
    static_cast<void>(scene_options.load_shaders());
    catch_stop_signals();
    WindowLoop loop(scene, scene_options, options);
    loop.run();
    if (options.video && loop.lost_a_video()) throw Error("a video was not written");
}

}  // namespace sunaba
