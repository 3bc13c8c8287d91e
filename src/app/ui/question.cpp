#include "app/ui/question.hpp"

#include "app/ui/widgets.hpp"

namespace sunaba {
namespace {

struct Wording {
    const char* title;
    const char* text;
    const char* yes;
    const char* no;
};

/// In the order of Question::About.
constexpr std::array wordings{
    Wording{"Save your work?", "This scene has changes that are in no file.", "Discard", "Cancel"},
    Wording{"The file has changed",
            "Another program saved this scene's file, and you have edits of your own here. Undo brings them "
            "back after a reload.",
            "Reload", "Keep mine"},
    Wording{"Recover your work?",
            "Sunaba last ended with a scene that was not saved. Esc leaves it for another time.", "Recover",
            "Discard"},
};

}  // namespace

void draw_question(UiContext& ui, const Theme& theme) {
    Questions& questions = ui.workbench.questions;
    const bool asks = questions.pending() && !ui.dialog.is_open();
    if (asks && !ImGui::IsPopupOpen("question")) ImGui::OpenPopup("question");
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(scaled(400), display.x), 0});
    if (!ImGui::BeginPopupModal("question", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove))
        return;
    if (asks) {
        const Question::About about = questions.pending()->about;
        const Wording& wording = wordings.at(static_cast<std::size_t>(about));
        const bool can_save = about == Question::About::unsaved_work;
        text(wording.title, colours::text, theme.heading);
        wrapped_text(wording.text, ImGui::GetContentRegionAvail().x, colours::dim);
        ImGui::Spacing();
        const ImVec2 button{scaled(100), 0};
        const float gap = ImGui::GetStyle().ItemSpacing.x;
        ImGui::NewLine();
        align_right((can_save ? 3.0F : 2.0F) * (button.x + gap) - gap);
        if (ImGui::Button(wording.no, button)) questions.answer(false);
        ImGui::SameLine();
        if (ImGui::Button(wording.yes, button)) questions.answer(true);
        if (can_save) ImGui::SameLine();
        if (can_save && ImGui::Button("Save", button)) shortcut("save").run(ui);
    }
    if (!questions.pending() || ui.dialog.is_open()) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace sunaba
