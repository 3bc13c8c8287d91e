#include "render/field_view.hpp"

#include <algorithm>

#include "core/parameter_table.hpp"

namespace sunaba {

FieldView::FieldView(const Scene& scene, Extent canvas) : canvas_(canvas.width, canvas.height) {
    const auto [width, height] = scene.pair("sand.size");
    pixels_per_unit_ = static_cast<float>(std::min(canvas.width / width, canvas.height / height));
}

}  // namespace sunaba
