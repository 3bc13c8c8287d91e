#include "app/window/controls.hpp"

#include <array>

#include "app/live/osc_addresses.hpp"
#include "app/ui/theme.hpp"
#include "core/parameter_table.hpp"
#include "platform/system.hpp"

namespace sunaba {
namespace {

template <std::size_t Index>
void switch_scene(Desk& desk) {
    desk.workbench.switch_to(first_scenes[Index]);
}

void flip(bool& flag) {
    flag = !flag;
}

void cycle(Workbench& workbench, Key key) {
    workbench.edit(key, std::string(key->choices[(workbench.scene().choice(key) + 1) % key->choices.size()]));
}

template <Tool Chosen>
void choose_tool(Desk& desk) {
    desk.workbench.tool = Chosen;
    desk.workbench.building = false;
}

template <Document::Way Way>
void go(Desk& desk) {
    desk.workbench.go(Way);
}

void toggle_slow_motion(Desk& desk) {
    desk.workbench.edit("view.speed", desk.workbench.scene().real("view.speed") < 1 ? 1.0 : 0.1);
}

void frame_world(Desk& desk) {
    for (const Key key : {Key("view.zoom"), Key("view.pan")}) desk.workbench.edit(key, default_value(*key));
}

void fit_field(Desk& desk) {
    // The shorter side is 1, so the pointer keeps its size on the screen.
    const double shorter = std::max(1, std::min(desk.canvas.width, desk.canvas.height));
    desk.workbench.edit("sand.size", Pair{desk.canvas.width / shorter, desk.canvas.height / shorter});
}

void next_shape(Desk& desk) {
    Workbench& workbench = desk.workbench;
    workbench.attempt([&] {
        // Through `edit`, so that a text which gives way to the list can be had back.
        const Input input = input_for(Action::next_shape, workbench.scene());
        for (const Edit& edit : input.edits) workbench.edit(Key::find(edit.key).value(), edit.value);
        for (const Action action : input.actions) workbench.act(action);
    });
}

void scale_ui(Desk& desk, double change) {
    desk.ui_scale = std::clamp(desk.ui_scale + change, ui_scale_range.low, ui_scale_range.high);
}

void toggle_calibration(Desk& desk) {
    if (!desk.live.options().tuio)
        return desk.workbench.tell("Calibration is for a tracker; start with --tuio 3333", true);
    desk.calibration = desk.calibration ? std::nullopt : std::optional(Calibration());
}

void quit(Desk& desk) {
    desk.dialog.cancel();  // it would hide the question
    desk.workbench.quit();
}

void back_out(Desk& desk) {
    if (desk.shows_help) {
        desk.shows_help = false;
    } else if (desk.workbench.notice && desk.workbench.notice->is_error) {
        desk.workbench.notice.reset();
    } else if (desk.workbench.building && desk.workbench.selection) {
        desk.workbench.selection.reset();
    } else if (desk.window.is_full_screen()) {
        desk.window.toggle_full_screen();
    } else {
        desk.shows_panel = true;
    }
}

// clang-format off
constexpr std::array all_controls{
    Control{"scene 1", "1", "1  2  3", "Switch scene", switch_scene<0>},
    Control{"scene 2", "2", nullptr, "", switch_scene<1>},
    Control{"scene 3", "3", nullptr, "", switch_scene<2>},
    Control{"pause", "space", "Space", "Pause or play", [](Desk& desk) { flip(desk.workbench.paused); }},
    Control{"step", "right .", "Right", "Step one tick", [](Desk& desk) { desk.workbench.request_step(); }, {}, true},
    Control{"step back", "left ,", "Left", "Step back one tick",
            [](Desk& desk) { desk.workbench.seek(desk.workbench.session().tick() - 1); }, {}, true},
    Control{"reset", "r", "R", "Start again", [](Desk& desk) { desk.workbench.act(Action::reset); }},
    Control{"view", "v", "V", "Next view", [](Desk& desk) { cycle(desk.workbench, "view.mode"); }, Kind::sand},
    Control{"palette", "c", "C", "Next palette", [](Desk& desk) { cycle(desk.workbench, "sand.palette"); }, Kind::sand},
    Control{"stage", "i", "I", "Inspect the next stage", [](Desk& desk) { cycle(desk.workbench, "view.stage"); },
            Kind::sand},
    Control{"fit", "w", "W", "Fit the field to the canvas", fit_field, Kind::sand},
    Control{"next shape", "n", "N", "Next shape", next_shape, Kind::sand},
    Control{"pulse", "p", "P", "Pulse now", [](Desk& desk) { desk.workbench.act(Action::pulse); }, Kind::three_balls},
    Control{"push", "p", "P", "Push balls", choose_tool<Tool::push>, Kind::world},
    Control{"grab", "g", "G", "Grab, throw, or drag an obstacle", choose_tool<Tool::grab>, Kind::world},
    Control{"pour", "o", "O", "Pour balls", choose_tool<Tool::pour>, Kind::world},
    Control{"erase", "e", "E", "Erase balls", choose_tool<Tool::erase>, Kind::world},
    Control{"build", "b", "B", "Build, or stop building", [](Desk& desk) { flip(desk.workbench.building); }, Kind::world},
    Control{"delete", "delete", "Del", "Delete the selected thing", [](Desk& desk) { desk.workbench.delete_selection(); },
            Kind::world},
    Control{"capture", "k", "K", "Start from the present pose", [](Desk& desk) { desk.workbench.capture_pose(); },
            Kind::world},
    Control{"undo", "^z", "Ctrl Z", "Undo", go<Document::Way::back>, {}, true},
    Control{"redo", "^y", "Ctrl Y", "Redo", go<Document::Way::forward>, {}, true},
    Control{"slow", "m", "M", "Slow motion", toggle_slow_motion, Kind::world},
    Control{"colouring", "c", "C", "Next colouring", [](Desk& desk) { cycle(desk.workbench, "view.colour_by"); },
            Kind::world},
    Control{"frame", "w", "W", "Show the whole world", frame_world, Kind::world},
    Control{"screenshot", "s f12", "S", "Save a screenshot",
            [](Desk& desk) { desk.workbench.save_screenshot(pictures_folder()); }},
    Control{"record", "^r", "Ctrl R", "Record a video, or stop",
            [](Desk& desk) { desk.recorder.toggle(desk.workbench, videos_folder(), desk.canvas); }},
    Control{"calibrate", "t", "T", "Calibrate a tracker", toggle_calibration},
    Control{"full screen", "f f11", "F", "Full screen", [](Desk& desk) { desk.window.toggle_full_screen(); }},
    Control{"panel", "tab", "Tab", "Hide or show the panel", [](Desk& desk) { flip(desk.shows_panel); }},
    Control{"open", "^o", "Ctrl O", "Open a scene file",
            [](Desk& desk) { desk.dialog.show(FileDialog::Purpose::open, desk.workbench.file()); }},
    Control{"save", "^s", "Ctrl S", "Save the scene",
            [](Desk& desk) { desk.dialog.show(FileDialog::Purpose::save, desk.workbench.file()); }},
    Control{"larger", "^= ^+", "Ctrl +", "Larger panel and text", [](Desk& desk) { scale_ui(desk, 0.125); }},
    Control{"smaller", "^-", "Ctrl -", "Smaller panel and text", [](Desk& desk) { scale_ui(desk, -0.125); }},
    Control{"help", "h f1", "H", "Help", [](Desk& desk) { flip(desk.shows_help); }},
    Control{"back", "escape", "Esc", "Close, or leave full screen", back_out},
    Control{"quit", "^q", "Ctrl Q", "Quit", quit},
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

std::span<const Control> controls() {
    return all_controls;
}

const Control& control(std::string_view id) {
    const auto index = std::ranges::find(all_controls, id, &Control::id) - all_controls.begin();
    return all_controls.at(static_cast<std::size_t>(index));
}

void press_key(Desk& desk, const KeyChange& key) {
    if (key.control && key.shift && key.name == "z") return control("redo").run(desk);
    const Kind kind = desk.workbench.scene().kind();
    for (const Control& one : all_controls) {
        if (one.kind.value_or(kind) == kind && (one.repeats || !key.repeat) && is_among(one.keys, key))
            one.run(desk);
    }
}

}  // namespace sunaba
