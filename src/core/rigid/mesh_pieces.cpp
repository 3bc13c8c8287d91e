// Cuts a closed mesh by planes, always the piece whose hull is furthest from its surface, until the hulls
// fit.
#include <algorithm>
#include <limits>

#include <glm/geometric.hpp>

#include "core/rigid/mass.hpp"
#include "core/rigid/part_tree.hpp"

namespace sunaba {
namespace {

constexpr std::size_t most_mesh_pieces = 64;
/// A hull fits if it is within this share of the mesh's diagonal.
constexpr double fitting_share = 0.008;
/// A trial cut looks at no more patches than this.
constexpr std::size_t most_patches_tried = 3000;

/// What is left of a triangle within a box.
struct Patch {
    std::vector<glm::dvec3> corners;
    glm::dvec3 normal;
};

/// The part of the mesh within a box.
struct Chunk {
    Region box{};
    std::vector<Patch> patches{};
    std::optional<Convex> hull{};
    double misfit = 0;
    glm::dvec3 worst_place{};
};

/// Keeps what lies on the `side`, 1 or -1, of the plane. A patch in the plane goes with the solid behind it.
std::optional<Patch> clipped(const Patch& patch, int axis, double level, double side) {
    const auto height = [&](glm::dvec3 corner) {
        return std::abs(corner[axis] - level) < 1e-12 * std::abs(level) ? 0 : side * (corner[axis] - level);
    };
    Patch kept{{}, patch.normal};
    bool is_level = true;
    bool reaches = false;
    glm::dvec3 from = patch.corners.back();
    for (const glm::dvec3 to : patch.corners) {
        if (height(from) * height(to) < 0)
            kept.corners.push_back(glm::mix(from, to, height(from) / (height(from) - height(to))));
        if (height(to) >= 0) kept.corners.push_back(to);
        is_level = is_level && height(to) == 0;
        reaches = reaches || height(to) > 0;
        from = to;
    }
    return reaches || (is_level && side * patch.normal[axis] < 0) ? std::optional(kept) : std::nullopt;
}

void wrap(Chunk& chunk, const PartTree& shell) {
    std::vector<glm::dvec3> points;
    for (const Patch& patch : chunk.patches)
        points.insert(points.end(), patch.corners.begin(), patch.corners.end());
    for (int index = 0; index < 8; ++index) {
        const glm::dvec3 corner = chunk.box.corner(index);
        if (shell.encloses(glm::mix(corner, chunk.box.middle(), 1e-6))) points.push_back(corner);
    }
    chunk.hull = hull_of(points);
}

/// How far it is from each patch to the hull, along the patch's normal.
void measure(Chunk& chunk) {
    if (!chunk.hull) return;
    for (const Patch& patch : chunk.patches) {
        glm::dvec3 middle(0);
        for (const glm::dvec3 corner : patch.corners)
            middle += corner / static_cast<double>(patch.corners.size());
        double way = std::numeric_limits<double>::max();
        for (const Convex::Face& face : chunk.hull->faces) {
            const double slant = glm::dot(face.normal, patch.normal);
            if (slant > 0.2) way = std::min(way, -chunk.hull->height_of(middle, face) / slant);
        }
        way = std::min(std::abs(way), glm::length(chunk.box.size()));
        if (way <= chunk.misfit) continue;
        chunk.misfit = way;
        chunk.worst_place = middle;
    }
}

/// Takes every `stride`th patch.
std::array<Chunk, 2> halves_of(const Chunk& chunk, int axis, double level, std::size_t stride,
                               const PartTree& shell) {
    std::array<Chunk, 2> halves{Chunk{chunk.box}, Chunk{chunk.box}};
    halves[0].box.high[axis] = halves[1].box.low[axis] = level;
    for (double side = -1; Chunk & half : halves) {
        for (std::size_t at = 0; at < chunk.patches.size(); at += stride) {
            if (std::optional<Patch> patch = clipped(chunk.patches[at], axis, level, side))
                half.patches.push_back(std::move(*patch));
        }
        wrap(half, shell);
        side = 1;
    }
    return halves;
}

/// The cut that leaves the least volume in the hulls. Between two that are as good, the one across the
/// length.
std::array<Chunk, 2> best_halves_of(const Chunk& chunk, const Region& box, const PartTree& shell) {
    std::tuple<double, int, double> best{std::numeric_limits<double>::max(), 0, box.middle().x};
    for (int axis = 0; axis < 3; ++axis) {
        for (const double level : {box.middle()[axis], chunk.worst_place[axis]}) {
            const double thinner = std::min(level - box.low[axis], box.high[axis] - level);
            if (thinner <= 0.02 * box.size()[axis]) continue;
            Moments both;
            for (const Chunk& half :
                 halves_of(chunk, axis, level, chunk.patches.size() / most_patches_tried + 1, shell)) {
                if (half.hull) both.add(*half.hull, true);
            }
            best = std::min(best, {both.volume * (1 - 0.3 * thinner / glm::length(box.size())), axis, level});
        }
    }
    return halves_of(chunk, std::get<1>(best), std::get<2>(best), 1, shell);
}

}  // namespace

std::vector<Convex> convex_pieces(const Mesh& closed) {
    const PartTree shell = shell_of(closed);
    std::vector<Chunk> chunks{{bounds_of(closed.vertices)}};
    const double tolerance = fitting_share * glm::length(chunks[0].box.size());
    for (const Convex& triangle : shell.parts())
        chunks[0].patches.push_back({triangle.vertices, triangle.faces[0].normal});
    wrap(chunks[0], shell);
    measure(chunks[0]);
    while (chunks.size() < most_mesh_pieces) {
        Chunk& worst = *std::ranges::max_element(chunks, {}, &Chunk::misfit);
        if (!worst.hull || worst.misfit < tolerance) break;
        std::array<Chunk, 2> halves = best_halves_of(worst, worst.hull->bounds(), shell);
        std::ranges::for_each(halves, measure);
        worst = std::move(halves[0]);
        chunks.push_back(std::move(halves[1]));
    }
    std::vector<Convex> pieces;
    for (Chunk& chunk : chunks) {
        if (!chunk.hull) continue;
        // A cut that is open to the outside is mistaken for hidden only if its middle is covered.
        for (Convex::Face& face : chunk.hull->faces) {
            glm::dvec3 middle(0);
            for (const std::uint32_t corner : face.ring)
                middle += chunk.hull->vertices[corner] / static_cast<double>(face.ring.size());
            face.is_hidden = shell.encloses(middle + face.normal * (2 * tolerance));
        }
        pieces.push_back(std::move(*chunk.hull));
    }
    return pieces;
}

}  // namespace sunaba
