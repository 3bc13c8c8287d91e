// Knock the crates off the table, with as few shots as you can. The left button fires, the right one pokes,
// the arrow keys walk round, and R starts again. `game TICKS` plays by itself, for that long at most.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <string>
#include <utility>

#include <GLFW/glfw3.h>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <sunaba/sandbox.hpp>

namespace {

constexpr const char* level = R"(
kind = "world"
world = {dimensions = 3, rolling_resistance = 0.2}
plane = [{name = "floor", point = [0, 0, 0], normal = [0, 1, 0], colour = "#3B4450"}]
box = [{center = [0, 0.5, 0], size = [3, 1, 1.2], colour = "#6B7685"}]
fill = [{box = [[-1.4, 1, 0.3], [1.4, 1.4, 0.55]], count = 150, radius = 0.04}]
)";

sunaba::Vec3 to_sunaba(glm::vec3 v) {
    return {v.x, v.y, v.z};
}

class Game {
public:
    Game() {
        for (int row = 0; row < 4; ++row) {
            for (int column = 0; column < 4 - row; ++column) {
                const sunaba::Vec3 place{0.45 * column + 0.225 * (row - 3), 1.2 + 0.4 * row, -0.2};
                box_.watch(box_.add({"rigid",
                                     {{"name", "crate"},
                                      {"shape", "box"},
                                      {"size", {0.4, 0.4, 0.4}},
                                      {"position", place},
                                      {"mass", 2}}}));
            }
        }
        start_ = box_.save();
    }

    void start_again() {
        box_.restore(start_);
        shots_ = 0;
    }

    void fire(glm::vec3 from, glm::vec3 way) {
        box_.watch(box_.add({"ball",
                             {{"name", "shot"},
                              {"position", to_sunaba(from + way)},
                              {"velocity", to_sunaba(25.0F * way)},
                              {"radius", 0.1},
                              {"mass", 1},
                              {"colour", "#E8553F"}}}));
        ++shots_;
    }

    void poke(glm::vec3 from, glm::vec3 way) {
        const auto hit = box_.cast_ray(to_sunaba(from), to_sunaba(way));
        if (!hit || box_.name_of(hit->id) != "crate") return;
        box_.push(hit->id, to_sunaba(4.0F * way), hit->point);
        ++shots_;
    }

    /// Whatever lands on the floor is out of the game.
    void step() {
        box_.step();
        for (const sunaba::ContactEvent& event : box_.contact_events()) {
            if (event.began && event.b == floor_ && box_.contains(event.a)) box_.remove(event.a);
        }
    }

    [[nodiscard]] std::vector<sunaba::Id> crates() const { return box_.find_all("crate"); }
    [[nodiscard]] std::string score() const {
        return std::to_string(crates().size()) + " crates left after " + std::to_string(shots_) + " shots";
    }
    [[nodiscard]] sunaba::Sandbox& box() { return box_; }

private:
    sunaba::Sandbox box_ = sunaba::Sandbox::from_toml(glfwGetProcAddress, level);
    sunaba::Id floor_ = box_.find("floor");
    sunaba::Sandbox::Saved start_;
    int shots_ = 0;
};

/// The game's own drawing: posts round the table. They hide what is behind them, and are hidden in turn.
void draw_posts(const sunaba::HostCamera& camera) {
    glEnable(GL_DEPTH_TEST);
    glMatrixMode(GL_PROJECTION);
    glLoadMatrixf(camera.projection.data());
    glMatrixMode(GL_MODELVIEW);
    glLoadMatrixf(camera.view.data());
    for (const glm::vec2 post : {glm::vec2(-1.7, -1), {1.7, -1}, {-1.7, 1}, {1.7, 1}}) {
        glBegin(GL_QUAD_STRIP);
        for (int side = 0; side <= 12; ++side) {
            const glm::vec2 out(std::cos(side * 0.5236), std::sin(side * 0.5236));
            glColor3f(0.2F, 0.6F - 0.2F * out.x, 0.7F - 0.2F * out.x);
            for (const float y : {0.0F, 2.2F}) glVertex3f(post.x + 0.05F * out.x, y, post.y + 0.05F * out.y);
        }
        glEnd();
    }
}

/// Four times a second, at the lowest crate that is left.
void play_by_itself(Game& game, glm::vec3 eye) {
    if (game.box().tick() % 15 != 0 || game.crates().empty()) return;
    const sunaba::Vec3 aim = game.box().state_of(game.crates().front()).position;
    game.fire(eye, glm::normalize(glm::vec3(aim.x, aim.y + 0.25, aim.z) - eye));
}

void play(GLFWwindow* window, std::int64_t demo_ticks) {
    Game game;
    float yaw = 0.3F;
    std::array<bool, 2> were_down{};
    while (glfwWindowShouldClose(window) == 0 &&
           (demo_ticks == 0 || (game.box().tick() < demo_ticks && !game.crates().empty()))) {
        glfwPollEvents();
        sunaba::Extent size;
        glfwGetWindowSize(window, &size.width, &size.height);
        glm::dvec2 mouse(0);
        glfwGetCursorPos(window, &mouse.x, &mouse.y);
        const glm::vec4 viewport(0, 0, std::max(size.width, 1), std::max(size.height, 1));

        yaw += 0.03F *
               static_cast<float>(glfwGetKey(window, GLFW_KEY_RIGHT) - glfwGetKey(window, GLFW_KEY_LEFT));
        const glm::vec3 eye(6 * std::sin(yaw), 2.5, 6 * std::cos(yaw));
        const glm::mat4 view = glm::lookAt(eye, {0, 1.2, 0}, {0, 1, 0});
        const glm::mat4 projection = glm::perspective(0.7F, viewport.z / viewport.w, 0.1F, 100.0F);
        const glm::vec3 way = glm::normalize(
            glm::unProject(glm::vec3(mouse.x, viewport.w - mouse.y, 0.5), view, projection, viewport) - eye);

        const auto is_clicked = [&](int button) {
            const bool is_down = glfwGetMouseButton(window, button) == GLFW_PRESS;
            return !std::exchange(were_down.at(static_cast<std::size_t>(button)), is_down) && is_down;
        };
        if (is_clicked(GLFW_MOUSE_BUTTON_LEFT)) game.fire(eye, way);
        if (is_clicked(GLFW_MOUSE_BUTTON_RIGHT)) game.poke(eye, way);
        if (glfwGetKey(window, GLFW_KEY_R) == GLFW_PRESS) game.start_again();
        if (demo_ticks > 0) play_by_itself(game, eye);
        game.step();

        sunaba::HostCamera camera;
        std::copy_n(glm::value_ptr(view), 16, camera.view.begin());
        std::copy_n(glm::value_ptr(projection), 16, camera.projection.begin());
        glfwGetFramebufferSize(window, &size.width, &size.height);
        glViewport(0, 0, size.width, size.height);
        glClearColor(0.08F, 0.1F, 0.14F, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        draw_posts(camera);
        game.box().draw(0, size, camera);
        glfwSetWindowTitle(window, game.score().c_str());
        glfwSwapBuffers(window);
    }
    std::cout << game.score() << '\n';
}

}  // namespace

int main(int argc, char** argv) {
    try {
        glfwInit();
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_COMPAT_PROFILE);
        GLFWwindow* const window = glfwCreateWindow(800, 500, "Crates", nullptr, nullptr);
        if (window == nullptr) throw std::runtime_error("cannot open a window with OpenGL 4.3");
        glfwMakeContextCurrent(window);
        glfwSwapInterval(1);
        glfwSetInputMode(window, GLFW_STICKY_MOUSE_BUTTONS, GLFW_TRUE);
        glfwSetInputMode(window, GLFW_STICKY_KEYS, GLFW_TRUE);
        play(window, argc > 1 ? std::stoll(argv[1]) : 0);
        glfwTerminate();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "game: " << error.what() << '\n';
        return 1;
    }
}
