#include "core/figure.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include "sunaba/error.hpp"

namespace sunaba {
namespace {

constexpr double most_sites_tried = 1e8;
/// A picture's rows interlock, and so lie this many pitches apart.
constexpr double row_pitch = std::numbers::sqrt3 / 2;

/// Places a step apart, round the middle of a span and at least half a pitch within it.
struct Axis {
    Axis(double low, double high, double pitch, double its_step)
        : count(static_cast<std::size_t>(std::max((high - low - pitch) / its_step, 0.0)) + 1),
          step(its_step),
          first((low + high - step * static_cast<double>(count - 1)) / 2) {}

    [[nodiscard]] double at(std::size_t index) const { return first + step * static_cast<double>(index); }
    /// The index of the first place that is not before it.
    [[nodiscard]] std::size_t from(double place) const {
        return static_cast<std::size_t>(
            std::clamp(std::ceil((place - first) / step), 0.0, static_cast<double>(count)));
    }

    std::size_t count;
    double step, first;
};

double area_between(glm::dvec2 a, glm::dvec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// As vectors, they do for a closed mesh whose faces all wind one way.
bool areas_cancel(const Mesh& mesh) {
    glm::dvec3 sum(0);
    double total = 0;
    for (const auto [a, b, c] : mesh.triangles) {
        const glm::dvec3 area =
            glm::cross(mesh.vertices[b] - mesh.vertices[a], mesh.vertices[c] - mesh.vertices[a]);
        sum += area;
        total += glm::length(area);
    }
    return glm::length(sum) < 1e-9 * total;
}

void check_site_count(std::size_t sites) {
    if (sites > 2 * max_balls)
        throw InputError(fmt::format("the fill has more than the limit of {} balls", max_balls));
}

}  // namespace

Figure::Figure(Image picture)
    : picture_(std::move(picture)), own_box_{{}, {picture_.size.width, picture_.size.height, 0}} {
    for (std::size_t at = 3; at < picture_.rgba.size(); at += 4) inside_share_ += picture_.rgba[at] >> 7U;
    inside_share_ /= own_box_.high.x * own_box_.high.y;
    if (inside_share_ == 0) throw InputError("nothing in the picture is solid enough to be filled");
}

Figure::Figure(Mesh mesh) : mesh_(std::move(mesh)), own_box_{mesh_.vertices.at(0), mesh_.vertices.at(0)} {
    if (const std::size_t open = rim_of(mesh_).size(); open > 0)
        throw InputError(fmt::format("the mesh has no inside to fill: {} of its edges lie open", open));
    for (const glm::dvec3 vertex : mesh_.vertices) own_box_ = own_box_.joined({vertex, vertex});
    const glm::dvec3 size = own_box_.size();
    // Counted, since the faces of a mesh may wind either way.
    const double pitch = std::cbrt(size.x * size.y * size.z) / 40;
    if (pitch > 1e-4 * glm::length(size))
        inside_share_ = static_cast<double>(mesh_sites(own_box_, pitch).size()) / (40 * 40 * 40);
    if (inside_share_ == 0) throw InputError("the mesh is too thin to be filled");
}

Region Figure::fitted(const Region& box) const {
    const glm::dvec3 scales = box.size() / glm::max(own_box_.size(), 1e-300);
    const bool is_flat = mesh_.vertices.empty();
    glm::dvec3 size = own_box_.size() * std::min({scales.x, scales.y, is_flat ? scales.x : scales.z});
    if (is_flat) size.z = box.size().z;
    return {box.middle() - size / 2.0, box.middle() + size / 2.0};
}

double Figure::pitch_for(const Region& box, std::int64_t count) const {
    const glm::dvec3 size = fitted(box).size();
    const double area = size.x * size.y * inside_share_ / static_cast<double>(count);
    if (!mesh_.vertices.empty()) return std::cbrt(area * size.z);
    // A thin box has one layer.
    return std::max(std::cbrt(area * size.z / row_pitch), std::sqrt(area / row_pitch));
}

std::vector<Site> Figure::sites(const Region& box, double pitch) const {
    const Region frame = fitted(box);
    const glm::dvec3 across = frame.size() / pitch + 1.0;
    if (!(across.x * across.y * across.z <= most_sites_tried))
        throw InputError(
            fmt::format("the fill's balls are too small for its box: the limit is {:.0f} places to try",
                        most_sites_tried));
    return mesh_.vertices.empty() ? picture_sites(frame, pitch) : mesh_sites(frame, pitch);
}

std::vector<Site> Figure::picture_sites(const Region& frame, double pitch) const {
    const glm::dvec2 pixels(own_box_.high);
    const double scale = pixels.x / frame.size().x;
    const auto pixel_at = [&](double x, double y) -> const std::uint8_t* {
        const glm::dvec2 place = glm::floor(glm::dvec2(x - frame.low.x, frame.high.y - y) * scale);
        if (place != glm::clamp(place, glm::dvec2(0), pixels - 1.0)) return nullptr;
        const std::uint8_t* const pixel =
            &picture_.rgba[4 * static_cast<std::size_t>(place.y * pixels.x + place.x)];
        return pixel[3] >= 128 ? pixel : nullptr;
    };
    const Axis columns(frame.low.x, frame.high.x - pitch / 2, pitch, pitch);
    const Axis rows(frame.low.y, frame.high.y, pitch, row_pitch * pitch);
    const Axis layers(frame.low.z, frame.high.z, pitch, pitch);
    std::vector<Site> sites;
    for (std::size_t row = 0; row < rows.count; ++row) {
        for (std::size_t column = 0; column < columns.count; ++column) {
            const double x = columns.at(column) + (row % 2 == 1 ? pitch / 2 : 0);
            const double y = rows.at(row);
            const std::uint8_t* const pixel = pixel_at(x, y);
            if (pixel == nullptr) continue;
            const std::uint32_t colour =
                std::uint32_t{pixel[0]} << 16U | std::uint32_t{pixel[1]} << 8U | pixel[2];
            const double near = pitch / 4;
            const std::array beside{pixel_at(x - near, y), pixel_at(x + near, y), pixel_at(x, y - near),
                                    pixel_at(x, y + near)};
            const bool is_on_edge = std::ranges::count(beside, nullptr) > 0;
            for (std::size_t layer = 0; layer < layers.count; ++layer)
                sites.push_back({{x, y, layers.at(layer)}, colour, is_on_edge});
            check_site_count(sites.size());
        }
    }
    return sites;
}

// An upright line through each column of sites counts the faces that it enters and leaves, so solids may
// overlap. If the faces do not all wind one way, it goes in and out by turns.
std::vector<Site> Figure::mesh_sites(const Region& frame, double pitch) const {
    // A little askew, so that no line passes exactly through an edge.
    const glm::dvec3 low = frame.low + pitch * glm::dvec3(1.2345e-5, 0, 2.7183e-5);
    const auto placed = [&](std::uint32_t vertex) {
        return low + (mesh_.vertices[vertex] - own_box_.low) * (frame.size() / own_box_.size());
    };
    const Axis xs(frame.low.x, frame.high.x, pitch, pitch);
    const Axis ys(frame.low.y, frame.high.y, pitch, pitch);
    const Axis zs(frame.low.z, frame.high.z, pitch, pitch);
    std::vector<std::tuple<std::size_t, double, int>> crossings;  // the column, the height, and 1 or -1
    for (const Triangle& triangle : mesh_.triangles) {
        const std::array corners{placed(triangle[0]), placed(triangle[1]), placed(triangle[2])};
        const auto [a, b, c] = corners;
        const glm::dvec3 least = glm::min(a, glm::min(b, c));
        const glm::dvec3 most = glm::max(a, glm::max(b, c));
        for (std::size_t z = zs.from(least.z); z < zs.from(most.z); ++z) {
            for (std::size_t x = xs.from(least.x); x < xs.from(most.x); ++x) {
                const auto to = [&](glm::dvec3 corner) {
                    return glm::dvec2(corner.x - xs.at(x), corner.z - zs.at(z));
                };
                glm::dvec3 weights(area_between(to(b), to(c)), area_between(to(c), to(a)),
                                   area_between(to(a), to(b)));
                const double area = weights.x + weights.y + weights.z;
                weights /= area;
                if (glm::all(glm::greaterThan(weights, glm::dvec3(0))))
                    crossings.emplace_back(z * xs.count + x, glm::dot(weights, glm::dvec3(a.y, b.y, c.y)),
                                           area > 0 ? 1 : -1);
            }
        }
    }
    std::ranges::sort(crossings);
    const bool winds_one_way = areas_cancel(mesh_);
    std::vector<Site> sites;
    for (std::size_t at = 0; at + 1 < crossings.size(); ++at) {
        auto [column, entry, depth] = crossings[at];
        while (depth != 0 && at + 1 < crossings.size() && std::get<0>(crossings[at + 1]) == column) {
            ++at;
            depth = winds_one_way ? depth + std::get<2>(crossings[at]) : 0;
        }
        const std::size_t first = ys.from(entry);
        const std::size_t end = ys.from(std::get<1>(crossings[at]));
        for (std::size_t y = first; y < end; ++y)
            sites.push_back({{xs.at(column % xs.count), ys.at(y), zs.at(column / xs.count)},
                             0,
                             y == first || y + 1 == end});
        check_site_count(sites.size());
    }
    return sites;
}

}  // namespace sunaba
