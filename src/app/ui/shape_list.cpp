#include "app/ui/shape_list.hpp"

#include "app/ui/widgets.hpp"
#include "core/direction.hpp"
#include "core/shapes.hpp"
#include "core/text.hpp"
#include "files/text_file.hpp"

namespace sunaba {
namespace {

std::string_view entry_title(const Variant& entry) {
    for (const Edit& edit : entry) {
        if (edit.key != "sand.text" && edit.key != "sand.image") continue;
        std::string_view words = std::get<std::string>(edit.value);
        if (!words.empty())
            return edit.key == "sand.text" ? take_line(words) : words.substr(words.rfind('/') + 1);
    }
    return "Loose sand";
}

void set_entry_value(Editor& editor, std::size_t entry, const Edit& edit) {
    editor.redirect([&](Scene scene) { return with_entry_value(std::move(scene), entry, edit); },
                    Label("shape {} {}", entry, edit.key));
}

}  // namespace

void ShapeList::select(UiContext& ui, std::size_t entry) {
    selected_ = entry;
    if (!names_shape(ui.workbench.player.scene()))
        ui.workbench.notices.attempt([&] { ui.workbench.player.apply({.actions = {go_to_shape(entry)}}); });
}

void ShapeList::add(UiContext& ui, const Edit& shape) {
    Editor& editor = ui.workbench.editor;
    Variant entry{shape};
    if (shape.key == "sand.image") entry.push_back({"sand.trim", true});
    const std::size_t before = editor.scene().things().shapes.size();
    editor.redirect([&](Scene scene) { return with_new_entry(std::move(scene), entry); });
    if (const std::size_t count = editor.scene().things().shapes.size(); count > before)
        select(ui, count - 1);
}

void ShapeList::draw_entries(UiContext& ui, Theme& theme) {
    const Session& session = ui.workbench.player.session();
    std::optional<std::size_t> clicked;
    for (std::size_t index = 0; index < session.scene().things().shapes.size(); ++index) {
        if (ImGui::Selectable(Label("{}", index).c_str(), index == selected_)) clicked = index;
        const std::string_view title = entry_title(session.scene().things().shapes[index]);
        theme.require_glyphs(title);
        const bool is_showing = index == session.entry() && !names_shape(session.scene());
        paint_text({ImGui::GetItemRectMin().x + scaled(32),
                    (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2},
                   {0, 0.5F}, title, is_showing ? colours::accent : colours::text);
    }
    if (clicked) select(ui, *clicked);
}

void ShapeList::draw_buttons(UiContext& ui) {
    enum Button : std::uint8_t { text, picture, earlier, later, remove };
    const std::optional<std::size_t> clicked =
        button_row({"+ Text", "+ Picture", "Earlier", "Later", "Remove"});
    if (clicked == text) add(ui, {"sand.text", std::string("Words")});
    if (clicked == picture)
        ui.dialog.pick_picture([this, &ui](const std::filesystem::path& file) {
            add(ui, {"sand.image", name_in_scene(file)});
        });
    if (clicked < earlier) return;
    std::vector<Variant> entries = ui.workbench.player.scene().things().shapes;
    const std::size_t other = clicked == earlier ? selected_ - 1
                              : clicked == later ? selected_ + 1
                                                 : selected_;
    if (other >= entries.size()) return;
    std::swap(entries[selected_], entries[other]);
    selected_ = other;
    if (clicked == remove) entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(other));
    ui.workbench.editor.redirect([&](Scene scene) { return with_entries(std::move(scene), entries); });
}

void ShapeList::draw_values(UiContext& ui, ParameterRows& rows, Theme& theme) const {
    Editor& editor = ui.workbench.editor;
    // A copy, since an edit changes the scene.
    std::vector<Variant> entries = editor.scene().things().shapes;
    for (const Edit& edit : Variant(entries[selected_])) {
        const Parameter parameter = editor.slider_named(edit.key);
        const bool is_automatic = parameter.follows != nullptr && edit.value == Value(std::string(automatic));
        const Setting setting{parameter, edit.key,
                              is_automatic ? &editor.shown().value_named(edit.key) : &edit.value,
                              is_automatic, Icon::cross};
        const RowEvent event = rows.draw(setting, ui.workbench.notices, theme);
        if (event.value) set_entry_value(editor, selected_, {edit.key, *event.value});
        if (event.wants_file) {
            ui.dialog.pick_picture([&editor, entry = selected_](const std::filesystem::path& file) {
                set_entry_value(editor, entry, {"sand.image", name_in_scene(file)});
            });
        }
        if (!event.clicked_button) continue;
        std::erase(entries[selected_], edit);
        editor.redirect([&](Scene scene) { return with_entries(std::move(scene), entries); });
    }
    constexpr std::array<std::string_view, 5> of_shapes{"sand.seconds", "sand.font", "sand.align",
                                                        "sand.invert", "sand.trim"};
    if (const std::optional<std::string> key =
            choose_value("Give it a value of its own", editor.scene(), of_shapes))
        set_entry_value(editor, selected_, {*key, editor.shown().value_named(*key)});
}

void ShapeList::draw(UiContext& ui, ParameterRows& rows, Theme& theme) {
    const Player& player = ui.workbench.player;
    if (player.scene().kind() != Kind::sand || !section("List of shapes", false, theme)) return;
    ImGui::PushID("shapes");
    draw_entries(ui, theme);
    ImGui::PushFont(theme.small);
    draw_buttons(ui);
    ImGui::PopFont();
    if (const std::size_t count = player.scene().things().shapes.size(); count > 0) {
        selected_ = std::min(selected_, count - 1);
        draw_values(ui, rows, theme);
    }
    ImGui::PopID();
}

}  // namespace sunaba
