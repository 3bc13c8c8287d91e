// A coarse grid over a shape. Each cell counts the grains whose home it is, and how much of them is there.
uniform vec2 shape_low;
uniform vec2 shape_size;
uniform vec2 cells;

const float units_a_grain = 16.0;

int cell_at(vec2 place) {
    ivec2 cell = ivec2(clamp(place, vec2(0), cells - 1.0));
    return cell.y * int(cells.x) + cell.x;
}
