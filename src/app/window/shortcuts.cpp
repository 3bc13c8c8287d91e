#include "app/window/shortcuts.hpp"

#include <array>

#include "app/live/osc_addresses.hpp"
#include "app/ui/theme.hpp"
#include "app/window/snapping.hpp"
#include "core/parameter_table.hpp"
#include "platform/system.hpp"
#include "session/world_view.hpp"

namespace sunaba {
namespace {

template <std::size_t Index>
void switch_scene(UiContext& ui) {
    ui.workbench.switcher.switch_to(first_scenes[Index]);
}

void flip(bool& flag) {
    flag = !flag;
}

void cycle(Editor& editor, Key key) {
    editor.edit(key, std::string(key->choices[(editor.shown().choice(key) + 1) % key->choices.size()]));
}

template <Tool Chosen>
void choose_tool(UiContext& ui) {
    ui.workbench.toolbox.tool = Chosen;
    ui.workbench.toolbox.building = false;
}

template <void (Builder::*Action)()>
void under_build(UiContext& ui) {
    if (ui.workbench.toolbox.building) (ui.workbench.builder.*Action)();
}

void paste(UiContext& ui) {
    Workbench& workbench = ui.workbench;
    if (!workbench.toolbox.building) return;
    const double step = snap_step(WorldView(workbench.player.session(), ui.canvas_size, 0).grid_step());
    workbench.builder.paste(workbench.toolbox.cursor, workbench.toolbox.snaps ? step : 0);
}

void duplicate(UiContext& ui) {
    if (ui.workbench.toolbox.building) ui.workbench.builder.make_row(2, ui.workbench.builder.step_aside());
}

void toggle_snap(UiContext& ui) {
    flip(ui.workbench.toolbox.snaps);
    if (ui.workbench.toolbox.snaps) ui.workbench.editor.edit("view.axes", true);
}

void add_plot(UiContext& ui) {
    Workbench& workbench = ui.workbench;
    workbench.plotter.add(workbench.toolbox.building ? workbench.builder.selected() : std::vector<ThingId>());
}

void toggle_slow_motion(UiContext& ui) {
    ui.workbench.editor.edit("view.speed", ui.workbench.player.scene().real("view.speed") < 1 ? 1.0 : 0.1);
}

void frame_world(UiContext& ui) {
    for (const Key key : {Key("view.zoom"), Key("view.pan")})
        ui.workbench.editor.edit(key, default_value(*key));
}

void fit_field(UiContext& ui) {
    // The shorter side is 1, so the pointer keeps its size on the screen.
    const double shorter = std::max(1, std::min(ui.canvas_size.width, ui.canvas_size.height));
    ui.workbench.editor.edit("sand.size",
                             Pair{ui.canvas_size.width / shorter, ui.canvas_size.height / shorter});
}

void next_shape(UiContext& ui) {
    Workbench& workbench = ui.workbench;
    workbench.notices.attempt([&] {
        // Through `edit`, so that a text which gives way to the list can be had back.
        const Input input = input_for(Action::next_shape, workbench.player.scene());
        for (const Edit& edit : input.edits) workbench.editor.edit(Key::find(edit.key).value(), edit.value);
        for (const Action action : input.actions) workbench.player.act(action);
    });
}

void scale_ui(UiContext& ui, double change) {
    ui.ui_scale = std::clamp(ui.ui_scale + change, ui_scale_range.low, ui_scale_range.high);
}

void toggle_calibration(UiContext& ui) {
    if (!ui.live.options().tuio)
        return ui.workbench.notices.error("Calibration is for a tracker; start with --tuio 3333");
    ui.calibration = ui.calibration ? std::nullopt : std::optional(Calibration());
}

void toggle_take(UiContext& ui) {
    Take& take = ui.workbench.take;
    take.is_recording() ? take.stop() : take.record(videos_folder());
}

void quit(UiContext& ui) {
    ui.dialog.cancel();  // it would hide the question
    ui.workbench.unsaved_work.quit();
}

void back_out(UiContext& ui) {
    if (ui.shows_help) {
        ui.shows_help = false;
    } else if (ui.workbench.notices.current() && ui.workbench.notices.current()->is_error) {
        ui.workbench.notices.dismiss();
    } else if (ui.keyframe) {
        ui.keyframe.reset();
    } else if (ui.workbench.toolbox.building && !ui.workbench.builder.selected().empty()) {
        ui.workbench.builder.select({});
    } else if (ui.window.is_full_screen()) {
        ui.window.toggle_full_screen();
    } else {
        ui.shows_panel = true;
    }
}

// clang-format off
constexpr std::array all_shortcuts{
    Shortcut{"scene 1", "1", "1 to 4", "Switch scene", switch_scene<0>},
    Shortcut{"scene 2", "2", nullptr, "", switch_scene<1>},
    Shortcut{"scene 3", "3", nullptr, "", switch_scene<2>},
    Shortcut{"scene 4", "4", nullptr, "", switch_scene<3>},
    Shortcut{"pause", "space", "Space", "Pause or play",
             [](UiContext& ui) { flip(ui.workbench.player.paused); }},
    Shortcut{"step", "right .", "Right", "Step one tick, or drive a motor",
             [](UiContext& ui) { ui.workbench.scrubber.step_forward(); }, {}, true},
    Shortcut{"step back", "left ,", "Left", "Step back one tick",
             [](UiContext& ui) { ui.workbench.scrubber.step_back(); }, {}, true},
    Shortcut{"reset", "r", "R", "Start again", [](UiContext& ui) { ui.workbench.player.act(Action::reset); }},
    Shortcut{"view", "v", "V", "Next view",
             [](UiContext& ui) { cycle(ui.workbench.editor, "view.mode"); }, Kind::sand},
    Shortcut{"palette", "c", "C", "Next palette",
             [](UiContext& ui) { cycle(ui.workbench.editor, "sand.palette"); }, Kind::sand},
    Shortcut{"stage", "i", "I", "Inspect the next stage",
             [](UiContext& ui) { cycle(ui.workbench.editor, "view.stage"); }, Kind::sand},
    Shortcut{"fit", "w", "W", "Fit the field to the canvas", fit_field, Kind::sand},
    Shortcut{"next shape", "n", "N", "Next shape", next_shape, Kind::sand},
    Shortcut{"collide", "g", "G", "Make the grains collide",
             [](UiContext& ui) { ui.workbench.editor.make_grains_collide(); }, Kind::sand},
    Shortcut{"pulse", "p", "P", "Pulse now",
             [](UiContext& ui) { ui.workbench.player.act(Action::pulse); }, Kind::three_balls},
    Shortcut{"push", "p", "P", "Push balls", choose_tool<Tool::push>, Kind::world},
    Shortcut{"grab", "g", "G", "Grab, throw, or drag an obstacle", choose_tool<Tool::grab>, Kind::world},
    Shortcut{"pour", "o", "O", "Pour grains or liquid", choose_tool<Tool::pour>, Kind::world},
    Shortcut{"erase", "e", "E", "Erase balls", choose_tool<Tool::erase>, Kind::world},
    Shortcut{"build", "b", "B", "Build, or stop building",
             [](UiContext& ui) { flip(ui.workbench.toolbox.building); }, Kind::world},
    Shortcut{"delete", "delete", "Del", "Delete the selection", under_build<&Builder::delete_selection>, Kind::world},
    Shortcut{"select all", "^a", "Ctrl A", "Select all", under_build<&Builder::select_all>, Kind::world},
    Shortcut{"copy", "^c", "Ctrl C", "Copy the selection", under_build<&Builder::copy>, Kind::world},
    Shortcut{"paste", "^v", "Ctrl V", "Paste at the cursor", paste, Kind::world},
    Shortcut{"duplicate", "^d", "Ctrl D", "Duplicate the selection", duplicate, Kind::world},
    Shortcut{"snap", "n", "N", "Snap to grid, angles and surfaces", toggle_snap, Kind::world},
    Shortcut{"plot", "l", "L", "Plot the selection, or the energy", add_plot, Kind::world},
    Shortcut{"capture", "k", "K", "Start from the present pose",
             [](UiContext& ui) { ui.workbench.builder.capture_pose(); }, Kind::world},
    Shortcut{"undo", "^z", "Ctrl Z", "Undo", [](UiContext& ui) { ui.workbench.editor.undo(); }, {}, true},
    Shortcut{"redo", "^y", "Ctrl Y", "Redo", [](UiContext& ui) { ui.workbench.editor.redo(); }, {}, true},
    Shortcut{"slow", "m", "M", "Slow motion", toggle_slow_motion, Kind::world},
    Shortcut{"colouring", "c", "C", "Next colouring",
             [](UiContext& ui) { cycle(ui.workbench.editor, "view.colour_by"); }, Kind::world},
    Shortcut{"axes", "x", "X", "Axes, and a grid in metres",
             [](UiContext& ui) { ui.workbench.editor.edit("view.axes", !ui.workbench.player.scene().flag("view.axes")); }, Kind::world},
    Shortcut{"frame", "w", "W", "Show the whole world", frame_world, Kind::world},
    Shortcut{"screenshot", "s f12", "S", "Save a screenshot",
             [](UiContext& ui) { ui.workbench.canvas.save_screenshot(pictures_folder()); }},
    Shortcut{"record", "^r", "Ctrl R", "Record a video, or stop",
             [](UiContext& ui) { ui.recorder.toggle(videos_folder(), ui.canvas_size); }},
    Shortcut{"take", "^t", "Ctrl T", "Record a take, or stop", toggle_take},
    Shortcut{"mark in", "[", "[  ]", "Mark a take's in, and its out",
             [](UiContext& ui) { ui.workbench.take.mark_in(ui.workbench.take.ticks()); }},
    Shortcut{"mark out", "]", nullptr, "", [](UiContext& ui) { ui.workbench.take.mark_out(ui.workbench.take.ticks()); }},
    Shortcut{"calibrate", "t", "T", "Calibrate a tracker", toggle_calibration},
    Shortcut{"full screen", "f f11", "F", "Full screen",
             [](UiContext& ui) { ui.window.toggle_full_screen(); }},
    Shortcut{"panel", "tab", "Tab", "Hide or show the panel", [](UiContext& ui) { flip(ui.shows_panel); }},
    Shortcut{"open", "^o", "Ctrl O", "Open a scene file",
             [](UiContext& ui) {
                 ui.dialog.show(FileDialog::Purpose::open, ui.workbench.document.location());
             }},
    Shortcut{"save", "^s", "Ctrl S", "Save the scene",
             [](UiContext& ui) {
                 ui.dialog.show(FileDialog::Purpose::save, ui.workbench.document.location());
             }},
    Shortcut{"larger", "^= ^+", "Ctrl +", "Larger panel and text",
             [](UiContext& ui) { scale_ui(ui, 0.125); }},
    Shortcut{"smaller", "^-", "Ctrl -", "Smaller panel and text",
             [](UiContext& ui) { scale_ui(ui, -0.125); }},
    Shortcut{"help", "h f1", "H", "Help", [](UiContext& ui) { flip(ui.shows_help); }},
    Shortcut{"back", "escape", "Esc", "Close, or leave full screen", back_out},
    Shortcut{"quit", "^q", "Ctrl Q", "Quit", quit},
};
// clang-format on

bool is_among(std::string_view keys, const KeyChange& key) {
    while (!keys.empty()) {
        const std::string_view one = keys.substr(0, keys.find(' '));
        if (one.starts_with('^') == key.control && one.substr(key.control ? 1 : 0) == key.name) return true;
        keys.remove_prefix(std::min(keys.size(), one.size() + 1));
    }
    return false;
}

}  // namespace

std::span<const Shortcut> shortcuts() {
    return all_shortcuts;
}

const Shortcut& shortcut(std::string_view id) {
    const auto index = std::ranges::find(all_shortcuts, id, &Shortcut::id) - all_shortcuts.begin();
    return all_shortcuts.at(static_cast<std::size_t>(index));
}

void press_key(UiContext& ui, const KeyChange& key) {
    if (key.control && key.shift && key.name == "z") return shortcut("redo").run(ui);
    const Kind kind = ui.workbench.player.scene().kind();
    for (const Shortcut& one : all_shortcuts) {
        if (one.kind.value_or(kind) == kind && (one.repeats || !key.repeat) && is_among(one.keys, key))
            one.run(ui);
    }
}

}  // namespace sunaba
