#include "app/window/sand_controller.hpp"

#include <cmath>
#include <utility>

#include "core/demo_stroke.hpp"
#include "core/parameter_table.hpp"
#include "render/field_view.hpp"

namespace sunaba {

SandController::SandController(Workbench& workbench)
    : touched_(workbench.toolbox.is_remote_controlled ||
               workbench.player.scene().real("live.idle_seconds") >= 0 ||
               workbench.player.scene().score() != Score{} ||
               (workbench.toolbox.sand_was_touched && !shows_subtraction(workbench.player.scene()))) {
    // A shape is better seen whole first.
    if (!touched_ && !workbench.player.paused && !has_shapes(workbench.player.scene()))
        play_demo(workbench.player, demo_stroke_picture_tick);
}

void SandController::update(Workbench& workbench, const CanvasMouse& mouse, int ticks) {
    scale_by_wheel(workbench.editor, "sand.pointer_radius", mouse.wheel);
    follow(workbench.editor.shown(), mouse);
    if (!path_.empty()) touched_ = workbench.toolbox.sand_was_touched = true;
    if (!touched_ && workbench.player.scene().score() != Score{}) touched_ = true;
    if (!touched_) {
        play_demo(workbench.player, ticks);
        workbench.player.hover(input_);
        return;
    }

    // What the mouse travels during a pause is not a stroke.
    if (workbench.player.paused || path_.size() == 1) forget_travel();
    input_.pointers.resize(path_.empty() ? 0 : 1);
    for (int tick = 0; tick < ticks; ++tick) {
        const auto place = [&](int done) {
            return along_path(static_cast<float>(done) / static_cast<float>(ticks));
        };
        for (Pointer& pointer : input_.pointers) pointer = {.last = place(tick), .position = place(tick + 1)};
        workbench.player.step(input_);
    }
    if (ticks > 0) forget_travel();
    input_.pointers.resize(path_.empty() ? 0 : 1);
    for (Pointer& pointer : input_.pointers) pointer = {.last = path_.back(), .position = path_.back()};
    workbench.player.hover(input_);

    ring_ = path_.empty() ? std::nullopt : std::optional(path_.back());
    lifted_ticks_ = path_.empty() ? lifted_ticks_ + ticks : 0;
}

void SandController::follow(const Scene& scene, const CanvasMouse& mouse) {
    const FieldView& view = view_.emplace(scene, mouse.canvas);
    ring_radius_ = static_cast<float>(scene.real("sand.pointer_radius")) * view.pixels_per_unit();
    const bool was_down = !path_.empty();
    // After a resize the same pixel is another place, and the way there is not a stroke.
    const bool remapped = mouse.canvas != canvas_ || scene.pair("sand.size") != field_size_;
    canvas_ = mouse.canvas;
    field_size_ = scene.pair("sand.size");
    const bool on_canvas = mouse.pixel && mouse.on_canvas(*mouse.pixel);
    if (remapped && was_down) {
        path_.assign(on_canvas ? 1 : 0, view.to_scene(mouse.pixel.value_or(glm::vec2(0))));
        return;
    }
    // Only a move puts the pointer down: a cursor that a slider or a dialog left here does nothing.
    for (const glm::vec2 pixel : mouse.path) {
        const bool was_leaving = std::exchange(leaving_, !mouse.on_canvas(pixel));
        if (leaving_) continue;
        if (was_leaving) path_.clear();
        path_.push_back(view.to_scene(pixel));
    }
    leaving_ = leaving_ || !on_canvas;
}

void SandController::forget_travel() {
    if (!path_.empty()) path_.erase(path_.begin(), path_.end() - (leaving_ ? 0 : 1));
}

void SandController::play_demo(Player& player, std::int64_t ticks) {
    for (std::int64_t i = 0; i < ticks; ++i) {
        const std::optional<Pointer> pointer = demo_stroke(demo_tick_++, player.scene().pair("sand.size"));
        input_.pointers.assign(pointer ? 1 : 0, pointer.value_or(Pointer{}));
        ring_ = pointer ? std::optional(pointer->position) : std::nullopt;
        player.step(input_);
    }
}

Point SandController::along_path(float share) const {
    const float place = share * static_cast<float>(path_.size() - 1);
    const auto index = static_cast<std::size_t>(place);
    const Point from = path_[index];
    const Point to = path_[std::min(index + 1, path_.size() - 1)];
    const float part = place - std::floor(place);
    return {std::lerp(from.x, to.x, part), std::lerp(from.y, to.y, part)};
}

std::optional<Ring> SandController::ring() const {
    return ring_ && view_ ? std::optional(Ring{view_->to_pixel(*ring_), ring_radius_}) : std::nullopt;
}

const char* SandController::hint(const Scene& scene) const {
    // With no pointer the inverted view fades to black and the inspector goes grey, as if broken.
    const bool fading = shows_subtraction(scene) && lifted_ticks_ > std::int64_t{3} * ticks_per_second;
    const bool nothing_to_inspect = scene.text("view.stage") != "off" && !ring_;
    return !touched_ || fading || nothing_to_inspect ? "Move the mouse over the sand" : nullptr;
}

}  // namespace sunaba
