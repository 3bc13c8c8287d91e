// embed [SCENE] [FRAMES]: a scene inside another program's window. Drag the mouse through it.
#include <iomanip>
#include <iostream>
#include <string>

#include <GLFW/glfw3.h>
#include <glad/gl.h>
#include <sunaba/sandbox.hpp>

namespace {

void play(GLFWwindow* window, const char* scene, std::int64_t frames) {
    sunaba::Sandbox sandbox(glfwGetProcAddress, scene, {{"view.transparent", true}});
    sunaba::Point last;
    while (glfwWindowShouldClose(window) == 0 && sandbox.tick() < frames) {
        glfwPollEvents();
        sunaba::Extent size;
        double x = 0;
        double y = 0;
        glfwGetWindowSize(window, &size.width, &size.height);
        glfwGetCursorPos(window, &x, &y);
        const sunaba::Point now = sandbox.to_scene(static_cast<float>(x), static_cast<float>(y), size);

        sunaba::Input input;
        if (glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) != 0)
            input.pointers = {{.last = last, .position = now}};
        last = now;
        sandbox.step(input);

        glClearColor(0.05F, 0.15F, 0.25F, 1);  // the program's own drawing, which shows between the grains
        glClear(GL_COLOR_BUFFER_BIT);
        glfwGetFramebufferSize(window, &size.width, &size.height);
        sandbox.draw(0, size);
        glfwSwapBuffers(window);
    }
    std::cout << "hash " << std::hex << std::setw(16) << std::setfill('0') << sandbox.hash() << '\n';
}

}  // namespace

int main(int argc, char** argv) {
    try {
        glfwInit();
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        GLFWwindow* const window = glfwCreateWindow(720, 720, "Sunaba, embedded", nullptr, nullptr);
        if (window == nullptr) throw std::runtime_error("cannot open a window with OpenGL 4.3");
        glfwMakeContextCurrent(window);
        glfwSwapInterval(1);
        gladLoadGL(glfwGetProcAddress);
        play(window, argc > 1 ? argv[1] : "sand", argc > 2 ? std::stoll(argv[2]) : INT64_MAX);
        glfwTerminate();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "embed: " << error.what() << '\n';
        return 1;
    }
}
