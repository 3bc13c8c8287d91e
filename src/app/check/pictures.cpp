// A picture of each kind of scene. Devices round differently, so it is judged by areas, places and colours.
#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/vec4.hpp>

#include "app/check/trial.hpp"

namespace sunaba {
namespace {

using namespace trial;

constexpr int side = 400;  // pixels

Image picture_of(Workshop& workshop, Session& session) {
    RenderTarget target(workshop.device(), "check's picture");
    target.resize({side, side});
    session.render(target);
    return target.read();
}

/// Each channel from 0 to 1.
glm::dvec4 colour_at(const Image& image, glm::dvec2 place) {
    const std::size_t at = 4 * (static_cast<std::size_t>(place.y) * side + static_cast<std::size_t>(place.x));
    return glm::dvec4(image.rgba[at], image.rgba[at + 1], image.rgba[at + 2], image.rgba[at + 3]) / 255.0;
}

struct Patch {
    double area = 0;  ///< Pixels.
    glm::dvec2 middle{0};
};

/// `weight` takes a pixel's middle, from the top left, and its colour. It gives a share or a bool.
template <class Weight>
Patch patch_of(const Image& image, Weight weight) {
    Patch patch;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const glm::dvec2 place(x + 0.5, y + 0.5);
            const auto share = static_cast<double>(weight(place, colour_at(image, place)));
            patch.area += share;
            patch.middle += share * place;
        }
    }
    patch.middle /= patch.area;
    return patch;
}

/// What is drawn in one half of the picture.
Patch half_of(const Image& image, bool is_left) {
    return patch_of(image, [=](glm::dvec2 place, glm::dvec4 colour) {
        return (2 * place.x < side) == is_left ? colour.a : 0;
    });
}

/// The mean alpha within a circle.
double cover_of(const Image& image, glm::dvec2 centre, double radius) {
    const auto inside = [&](glm::dvec2 place, glm::dvec4 colour) {
        return glm::distance(place, centre) < radius ? colour.a : 0;
    };
    return patch_of(image, inside).area / (std::numbers::pi * radius * radius);
}

Measurements sand(Workshop& workshop, std::string_view grains) {
    Session& session = workshop.open(scene_of(
        fmt::format("kind = 'sand'\n"
                    "sand = {{count = 50000, grain_radius = 0.003, restore_rate = 0, push_rate = 0.5}}\n"
                    "view = {{transparent = true, grains = '{}'}}",
                    grains)));
    run(session, 20, {.pointers = {still_pointer({0.25, 0.25, 0}, 0.15)}});
    session.apply({});
    const Image image = picture_of(workshop, session);
    const Table state = session.read_state();
    double area = 0;
    for (const double radius : values_of(state, "radius")) area += std::numbers::pi * radius * radius;
    const auto is_warm = [](glm::dvec2, glm::dvec4 colour) { return colour.r > colour.b ? colour.a : 0; };
    // Discs that are strewn at random leave exp(-their area) of the field bare.
    return {{"cover of the untouched sand", cover_of(image, {0.3 * side, 0.7 * side}, 0.25 * side),
             Band::around(1 - std::exp(-area), 0.04)},
            {"cover where the pointer was", cover_of(image, {0.75 * side, 0.25 * side}, 0.13 * side),
             Band::at_most(0.001)},
            {"share of it that is more red than blue",
             patch_of(image, is_warm).area /
                 patch_of(image, [](glm::dvec2, glm::dvec4 colour) { return colour.a; }).area,
             Band::at_least(0.9)}};
}

Measurements three_balls(Workshop& workshop) {
    Session& session = workshop.open(scene_of("kind = 'three_balls'\nview.background = '#103020'"));
    const Image image = picture_of(workshop, session);
    const auto pixels = [&image](const char* name, bool (*is_it)(glm::dvec4)) {
        const Patch patch = patch_of(image, [=](glm::dvec2, glm::dvec4 colour) { return is_it(colour); });
        return Measurement{
            fmt::format("{} share of the picture", name), patch.area / (side * side), {0.001, 0.1}};
    };
    return {{"error of the background's colour, of 255",
             glm::distance(255.0 * colour_at(image, {0, 0}), glm::dvec4(0x10, 0x30, 0x20, 0xFF)),
             Band::at_most(2)},
            pixels("red", [](glm::dvec4 c) { return c.r > 0.3 && c.r > 2 * std::max(c.g, c.b); }),
            pixels("blue", [](glm::dvec4 c) { return c.b > 0.3 && c.b > 2 * c.r; }),
            pixels("yellow", [](glm::dvec4 c) { return c.g > 0.3 && std::min(c.r, c.g) > 2 * c.b; }),
            pixels("white", [](glm::dvec4 c) {
                return std::min({c.r, c.g, c.b}) > 0.5;
            })};
}

Measurements world(Workshop& workshop, int dimensions) {
    // The bounds hold the camera still, and a transparent picture leaves them out.
    const auto picture_with = [&](std::string_view more) {
        Session& session =
            workshop.open(world_of(dimensions, fmt::format(R"(bounds = [[-4, -4<, -2>], [4, 4<, 2>]]
            [view]
            transparent = true
            yaw = 0
            pitch = 0
            [[ball]]
            position = [-2, 1<, 0>]
            radius = 1.2
            [[sphere]]
            center = [2, -1<, 0>]
            radius = 0.6
            {})",
                                                           more)));
        return picture_of(workshop, session);
    };
    const Image image = picture_with("");
    const Patch ball = half_of(image, true);
    const Patch collider = half_of(image, false);
    const double pixels_a_metre = std::sqrt(ball.area / std::numbers::pi) / 1.2;
    const glm::dvec2 apart = (collider.middle - ball.middle) / pixels_a_metre;
    // Perspective, and the soft edge of a shape, are worth a few hundredths.
    Measurements measurements{
        {"ball's area over the collider's", ball.area / collider.area, Band::within(4, 0.08)},
        {"the collider is to its right by, m", apart.x, Band::within(4, 0.04)},
        {"and below it by, m", apart.y, Band::within(2, 0.04)}};
    if (dimensions == 2) return measurements;

    // A pin has another colour than the ball. It is drawn later, so only the depth test can hide it.
    const auto change_by_pin = [&](double z) {
        const Image with =
            picture_with(fmt::format("[[ball]]\nposition = [-2, 1, {}]\nradius = 0.4\npinned = true", z));
        return patch_of(with,
                        [&image](glm::dvec2 place, glm::dvec4 colour) {
                            return glm::distance(colour, colour_at(image, place)) > 0.1;
                        })
                   .area /
               ball.area;
    };
    measurements.push_back(
        {"share of the ball that a pin before it hides", change_by_pin(1.6), {0.08, 0.25}});
    measurements.push_back({"and one behind it", change_by_pin(-1.6), Band::at_most(0.01)});
    return measurements;
}

/// Of some things in a room 8 m wide, on a clear background.
Image from_the_front(Workshop& workshop, int dimensions, const std::string& things) {
    const std::string room =
        "bounds = [[-4, -4<, -2>], [4, 4<, 2>]]\n[view]\ntransparent = true\nyaw = 0\npitch = 0";
    return picture_of(workshop, workshop.open(world_of(dimensions, room + things)));
}

Measurements rigid_bodies(Workshop& workshop, int dimensions) {
    const Image image = from_the_front(workshop, dimensions, R"(
        [[rigid]]
        shape = 'box'
        size = [3, 2<, 0.02>]
        position = [-2, 1<, 0>]
        [[rigid]]
        shape = 'ball'
        radius = 1
        position = [2, -1<, 0>])");
    const Patch box = half_of(image, true);
    const Patch ball = half_of(image, false);
    return {{"box's area over the ball's", box.area / ball.area, Band::within(6 / std::numbers::pi, 0.08)},
            {"the ball is to its right by, m", (ball.middle.x - box.middle.x) / std::sqrt(box.area / 6),
             Band::within(4, 0.04)}};
}

Measurements liquid_sheets(Workshop& workshop, int dimensions) {
    const Image image = from_the_front(workshop, dimensions, R"(
        [[liquid]]
        box = [[-3.5, -3<, 0>], [-0.5, 3<, 0.3>]]
        spacing = 0.1
        [[liquid]]
        box = [[0.5, -3<, 0>], [3.5, 0<, 0.3>]]
        spacing = 0.1)");
    const Patch tall = half_of(image, true);
    const glm::dvec4 colour = colour_at(image, tall.middle);
    return {
        {"one sheet's area over the other's", tall.area / half_of(image, false).area, Band::within(2, 0.08)},
        {"its alpha", colour.w, Band::around(0.78, 0.2)},
        {"its blue over its red", colour.z - colour.x, Band::at_least(0.3)}};
}

}  // namespace

DeviceCheck liquid_picture_check(int dimensions) {
    return in_world(dimensions, "a picture of liquid", liquid_sheets);
}

DeviceCheck rigid_picture_check(int dimensions) {
    return in_world(dimensions, "a picture of rigid bodies", rigid_bodies);
}

DeviceChecks rule_picture_checks() {
    return {{"sand: a picture of quads", [](Workshop& workshop) { return sand(workshop, "quads"); }},
            {"sand: a picture of splats", [](Workshop& workshop) { return sand(workshop, "splats"); }},
            {"three balls: a picture", three_balls}};
}

DeviceChecks world_picture_checks(int dimensions) {
    return {in_world(dimensions, "a picture", world)};
}

}  // namespace sunaba
