#include "sim/world/interact/pointer_slots.hpp"

#include <glm/geometric.hpp>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"

namespace sunaba {
namespace {

bool is_slot_of(const PointerSlots::Slot& slot, const Pointer& pointer) {
    return slot.is_down != 0 && slot.pointer == pointer.id &&
           slot.tool == static_cast<std::uint16_t>(pointer.tool);
}

float use_of(Tool tool, bool is_new) {
    switch (tool) {
        case Tool::push: return layout::pointer_pushes;
        case Tool::grab: return is_new ? layout::pointer_seizes : layout::pointer_holds;
        case Tool::drag: return is_new ? layout::pointer_seizes_pins : layout::pointer_holds;
        case Tool::erase: return layout::pointer_erases;
        default: return layout::pointer_idle;
    }
}

}  // namespace

float radius_of(const Pointer& pointer, const Scene& scene) {
    return pointer.radius > 0 ? pointer.radius : static_cast<float>(scene.real("world.pointer_radius"));
}

bool PointerSlots::begin_tick(const Scene& scene, std::int64_t tick, std::span<const Pointer> pointers) {
    bool any = !pointers.empty();
    for (Slot& slot : *slots_) {
        any = any || slot.is_down != 0;
        if (std::ranges::none_of(pointers, [&](const Pointer& pointer) { return is_slot_of(slot, pointer); }))
            slot = {};
    }

    std::array<glm::vec4, 2 * max_pointers> texels{};
    std::array<bool, max_pointers> taken{};  // two pointers may have come with one id
    std::size_t used = 0;
    for (const Pointer& pointer : pointers) {
        std::size_t index = 0;
        while (index < max_pointers && (taken.at(index) || !is_slot_of(slots_->at(index), pointer))) ++index;
        const bool is_new = index == max_pointers;
        if (is_new)
            index = static_cast<std::size_t>(std::ranges::find(*slots_, 0, &Slot::is_down) - slots_->begin());
        if (index == max_pointers) continue;
        Slot& slot = slots_->at(index);
        if (is_new) slot = {{}, pointer.id, 0, 1, static_cast<std::uint16_t>(pointer.tool)};
        if (pointer.tool == Tool::drag) drag(slot, pointer, scene, tick, is_new);
        texels.at(2 * index) = {to_glm(pointer.last), radius_of(pointer, scene)};
        texels.at(2 * index + 1) = {to_glm(pointer.position), use_of(pointer.tool, is_new)};
        taken.at(index) = true;
        used = std::max(used, index + 1);
    }
    buffers_->pointer_total = static_cast<std::uint32_t>(used);
    (*buffers_)["pointers"].write(std::as_bytes(std::span(texels).first(2 * used)));
    return any;
}

void PointerSlots::drag(Slot& slot, const Pointer& pointer, const Scene& scene, std::int64_t tick,
                        bool is_new) {
    if (is_new) {
        const auto touched =
            colliders_->touched_at(scene, tick, to_glm(pointer.last), radius_of(pointer, scene));
        if (!touched) return;
        slot.collider = static_cast<std::uint32_t>(*touched + 1);
        slot.anchor = glm::dvec3(to_glm(pointer.last)) - colliders_->drag_of(*touched);
    }
    if (slot.collider == 0) return;
    const std::size_t collider = slot.collider - 1;
    const glm::dvec3 lag = glm::dvec3(to_glm(pointer.position)) - slot.anchor - colliders_->drag_of(collider);
    const double most = top_pointer_speed(scene) * tick_seconds(scene);
    colliders_->drag_by(collider, lag * (most / std::max(glm::length(lag), most)));
}

}  // namespace sunaba
