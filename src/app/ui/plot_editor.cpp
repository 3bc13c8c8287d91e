#include "app/ui/plot_editor.hpp"

#include <set>

#include "app/lab/changes.hpp"
#include "app/ui/widgets.hpp"
#include "core/text.hpp"
#include "core/thing_lookup.hpp"

namespace sunaba {
namespace {

constexpr float editor_width = 400;
constexpr float label_width = 62;

void draw_label(const char* label, const char* help) {
    ImGui::AlignTextToFramePadding();
    text(label, colours::dim);
    if (wants_tooltip()) tooltip(help);
    ImGui::SameLine(ImGui::GetStyle().WindowPadding.x + scaled(label_width));
}

/// The words are painted apart, since ImGui would read a ## in them as the start of an id.
bool list_entry(std::string_view words, bool is_chosen) {
    ImGui::PushID(words.data(), words.data() + words.size());
    const bool is_clicked = ImGui::Selectable("##entry", is_chosen, ImGuiSelectableFlags_DontClosePopups);
    ImGui::PopID();
    paint_text(
        {ImGui::GetItemRectMin().x + scaled(6), (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2},
        {0, 0.5F}, words, colours::text);
    return is_clicked;
}

}  // namespace

void PlotEditor::choose_name(const std::string& name, const Session& session) {
    name_ = name;
    const Gauge gauge(session, 0);
    const Observables& all = gauge.of_name(name, true);
    keys_ = changes_among(all);
    for (const Observable& one : all) keys_.push_back(one.key);
    std::ranges::sort(keys_);
}

std::optional<std::string> PlotEditor::pick(const Session& session, Theme& theme) {
    if (icon_button(Icon::unfolded, {scaled(24), ImGui::GetFrameHeight()})) {
        std::set<std::string> names;
        session.scene().things().visit_identities(
            [&names](const Identity& thing) { names.insert(thing.name); });
        names.erase("");
        names.erase("world");
        names_.assign(names.begin(), names.end());
        names_.emplace_back("world");
        choose_name(std::ranges::count(names_, name_) > 0 ? name_ : names_.front(), session);
        ImGui::OpenPopup("pick");
    }
    if (wants_tooltip()) tooltip("Pick a quantity. Only a thing that has a name is listed.");
    const ImVec2 size{scaled(editor_width), scaled(270)};
    ImGui::SetNextWindowPos({ImGui::GetWindowPos().x, std::max(ImGui::GetItemRectMin().y - size.y, 0.0F)});
    ImGui::SetNextWindowSize(size);
    if (!ImGui::BeginPopup("pick")) return std::nullopt;
    std::optional<std::string> picked;
    ImGui::BeginChild("names", {scaled(110), 0});
    if (list_entry("time", false)) picked = "time";
    for (const std::string& name : names_) {
        if (list_entry(name, name == name_) &&
            (name == "world" || !things_named(session.scene(), name).empty()))
            choose_name(name, session);
        if (ImGui::IsItemVisible()) theme.require_glyphs(name);
    }
    ImGui::EndChild();
    ImGui::SameLine();
    constexpr std::size_t rows = 13;
    for (std::size_t first = 0; first < keys_.size(); first += rows) {
        ImGui::BeginChild(Label("keys {}", first).c_str(),
                          {scaled(first + rows < keys_.size() ? 100 : 0), 0});
        for (const std::string_view key :
             std::span(keys_).subspan(first, std::min(rows, keys_.size() - first))) {
            if (list_entry(key, false)) picked = reference_text(name_, key);
        }
        ImGui::EndChild();
        ImGui::SameLine(0, 0);
    }
    if (picked) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return picked;
}

void PlotEditor::draw_formula(const char* label, std::string& formula, const char* help,
                              const Session& session, Theme& theme) {
    ImGui::PushID(label);
    draw_label(label, help);
    theme.require_glyphs(formula);
    formula = text_box("##formula", formula, ImGui::GetContentRegionAvail().x - scaled(26)).value_or(formula);
    if (wants_tooltip()) tooltip(help);
    ImGui::SameLine(0, scaled(2));
    formula = pick(session, theme).value_or(formula);
    ImGui::PopID();
}

void PlotEditor::draw(Workbench& workbench, std::size_t plot, ImVec2 corner, Theme& theme) {
    ImGui::SetNextWindowPos({std::max(corner.x, scaled(editor_width)), corner.y}, ImGuiCond_Always, {1, 1});
    ImGui::SetNextWindowSize({scaled(editor_width), 0});
    if (!ImGui::BeginPopup("edit")) return;
    const Session& session = workbench.player.session();
    PlotDef def = session.scene().score().plots.at(plot);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(6), scaled(3)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(6), scaled(4)});
    draw_label("Title", "What stands over the plot.");
    def.title = text_box("##title", def.title, ImGui::GetContentRegionAvail().x).value_or(def.title);
    if (def.y.size() < max_curves) def.y.emplace_back();
    for (int curve = 0; std::string & y : def.y) {
        ImGui::PushID(curve);
        draw_formula(curve++ == 0 ? "Plot" : "and", y,
                     "A quantity such as ball.y, or a formula of several. Empty it to take its curve away.",
                     session, theme);
        ImGui::PopID();
    }
    std::erase_if(def.y, [](const std::string& y) { return trimmed(y).empty(); });
    draw_formula("against", def.x, "The time, or any quantity or formula.", session, theme);
    if (def.x != session.scene().score().plots.at(plot).x) def.x_range.reset();
    draw_label("Measure", "The number to take off the first curve. Its root is where it first crosses zero.");
    if (const auto clicked = segments(measure_names, static_cast<std::size_t>(def.measure),
                                      {ImGui::GetContentRegionAvail().x, scaled(22)}))
        def.measure = static_cast<Measure>(*clicked);
    draw_formula("until", def.until, "The measure stops when this first holds, as with ball.y < 1.", session,
                 theme);
    draw_formula(
        "Theory", def.theory,
        "What the measure should come to. It takes the values at the start, and may use g, pi and deg.",
        session, theme);
    ImGui::PopStyleVar(2);
    ImGui::EndPopup();
    if (def != session.scene().score().plots.at(plot)) workbench.plotter.replace(plot, def);
}

}  // namespace sunaba
