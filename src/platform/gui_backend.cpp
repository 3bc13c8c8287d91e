#include "platform/gui_backend.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

namespace sunaba {

GuiBackend::GuiBackend(Window& window) : window_(&window) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window.handle(), true);
    if (!ImGui_ImplOpenGL3_Init("#version 430 core"))
        throw Error("the panel cannot load OpenGL; is libGL installed?");
    ImGui_ImplOpenGL3_CreateDeviceObjects();
}

GuiBackend::~GuiBackend() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void GuiBackend::reload_fonts() {
    // From 1.92 on, ImGui keeps its texture up to date by itself.
#if IMGUI_VERSION_NUM < 19200
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

void GuiBackend::begin_frame() {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    replay_quick_input();
    ImGui::NewFrame();
}

void GuiBackend::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

/// Before 1.87 ImGui looks at keys and buttons once a frame. When frames are slow it would miss a tap,
/// and would place a press where the cursor has got to since.
void GuiBackend::replay_quick_input() {
#if IMGUI_VERSION_NUM < 18700
    ImGuiIO& io = ImGui::GetIO();
    const WindowEvents& events = window_->events();
    for (int key = GLFW_KEY_SPACE; key <= GLFW_KEY_LAST; ++key) {
        io.KeysDown[key] = glfwGetKey(window_->handle(), key) == GLFW_PRESS;
    }
    io.KeyCtrl = io.KeysDown[GLFW_KEY_LEFT_CONTROL] || io.KeysDown[GLFW_KEY_RIGHT_CONTROL];
    io.KeyShift = io.KeysDown[GLFW_KEY_LEFT_SHIFT] || io.KeysDown[GLFW_KEY_RIGHT_SHIFT];
    for (const KeyPress& key : events.keys) {
        if (key.code >= 0) io.KeysDown[key.code] = true;
        io.KeyCtrl = io.KeyCtrl || key.control;
    }

    buttons_.insert(buttons_.end(), events.buttons.begin(), events.buttons.end());
    if (!buttons_.empty()) {
        const ButtonChange& change = buttons_.front();
        const glm::vec2 place = change.pixel / window_->pixel_ratio();
        io.MousePos = {place.x, place.y};
        const auto button = static_cast<std::size_t>(change.button);
        // A release waits one frame, so that a drag reaches the place where it ended.
        release_is_waiting_ = !change.down && !release_is_waiting_;
        if (!release_is_waiting_) {
            if (button < held_.size()) held_.at(button) = change.down;
            buttons_.erase(buttons_.begin());
        }
    }
    for (std::size_t button = 0; button < held_.size(); ++button) io.MouseDown[button] = held_.at(button);
#endif
}

}  // namespace sunaba
