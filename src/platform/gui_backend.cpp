#include "platform/gui_backend.hpp"

#include <algorithm>
#include <cfloat>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#if IMGUI_VERSION_NUM >= 18700 && IMGUI_VERSION_NUM < 18900
#define ImGuiMod_Ctrl ImGuiKey_ModCtrl
#define ImGuiMod_Shift ImGuiKey_ModShift
#endif

namespace sunaba {

GuiBackend::GuiBackend(Window& window) : window_(&window) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    // The window's queue deals out the input, so ImGui neither listens for it nor holds any back.
    ImGui_ImplGlfw_InitForOpenGL(window.handle(), false);
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
#endif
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

bool GuiBackend::begin_frame(const FrameInput& input) {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    // That has asked for the window's size. With no answer it is an unset number, on which ImGui may abort.
    if (window_->has_lost_display()) return false;
    pass_on(input);
    ImGui::NewFrame();
    return true;
}

void GuiBackend::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void GuiBackend::pass_on(const FrameInput& input) {
    ImGuiIO& io = ImGui::GetIO();
    for (const KeyChange& key : input.keys) {
        ImGui_ImplGlfw_KeyCallback(window_->handle(), key.code, key.scancode,
                                   key.down ? GLFW_PRESS : GLFW_RELEASE, 0);
    }
    for (const Letter letter : input.letters) io.AddInputCharacter(letter.code_point);
    ImGui_ImplGlfw_ScrollCallback(window_->handle(), input.wheel.x, input.wheel.y);

    // The back end has asked how these stand now, which may be ahead of the queue.
    const glm::vec2 place =
        input.cursor ? (*input.cursor - 0.5F) / window_->pixel_ratio() : glm::vec2(-FLT_MAX);
#if IMGUI_VERSION_NUM >= 18700
    io.AddMousePosEvent(place.x, place.y);
    for (int button = 0; const bool down : input.buttons) io.AddMouseButtonEvent(button++, down);
    io.AddKeyEvent(ImGuiMod_Ctrl, input.control);
    io.AddKeyEvent(ImGuiMod_Shift, input.shift);
#else
    io.MousePos = {place.x, place.y};
    std::ranges::copy(input.buttons, std::begin(io.MouseDown));
    io.KeyCtrl = input.control;
    io.KeyShift = input.shift;
#endif
}

}  // namespace sunaba
