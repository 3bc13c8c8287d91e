// The inside of a picture or a mesh, as places for the balls of a fill.
#pragma once

#include "core/things.hpp"

namespace sunaba {

struct Site {
    glm::dvec3 place;
    std::uint32_t colour;  ///< 0xRRGGBB
    bool is_on_edge;
};

/// It is fitted into the middle of a box, at its own proportions. A picture goes through all of the box's
/// depth.
class Figure {
public:
    /// A pixel is inside if it is at least half opaque. Each throws an InputError if nothing is inside.
    explicit Figure(Image picture);
    explicit Figure(Mesh mesh);

    /// One of the two is empty.
    [[nodiscard]] const Image& picture() const { return picture_; }
    [[nodiscard]] const Mesh& mesh() const { return mesh_; }

    /// Those of a lattice whose neighbours are that far apart. Throws an InputError if the lattice is too
    /// fine.
    [[nodiscard]] std::vector<Site> sites(const Region& box, double pitch) const;
    /// The pitch that gives about so many.
    [[nodiscard]] double pitch_for(const Region& box, std::int64_t count) const;

    bool operator==(const Figure& other) const {
        return picture_.size == other.picture_.size && picture_.rgba == other.picture_.rgba &&
               mesh_ == other.mesh_;
    }

private:
    [[nodiscard]] Region fitted(const Region& box) const;
    [[nodiscard]] std::vector<Site> picture_sites(const Region& frame, double pitch) const;
    [[nodiscard]] std::vector<Site> mesh_sites(const Region& frame, double pitch) const;

    Image picture_;
    Mesh mesh_;
    Region own_box_;
    double inside_share_ = 0;  ///< Of that box.
};

/// Of balls that all but touch at that pitch. They differ a little, so that a heap of them forms no crystal.
[[nodiscard]] inline Range radii_at(double pitch) {
    return {0.43 * pitch, 0.495 * pitch};
}

}  // namespace sunaba
