#include "sim/world/hands.hpp"

#include <glm/geometric.hpp>

#include "core/world_scene.hpp"

namespace sunaba {
namespace {

bool is_hand_of(const Hands::Hand& hand, const Pointer& pointer) {
    return hand.is_down != 0 && hand.pointer == pointer.id &&
           hand.tool == static_cast<std::uint16_t>(pointer.tool);
}

float use_of(Tool tool, bool is_new) {
    switch (tool) {
        case Tool::push: return layout::hand_pushes;
        case Tool::grab: return is_new ? layout::hand_seizes : layout::hand_holds;
        case Tool::drag: return is_new ? layout::hand_seizes_pins : layout::hand_holds;
        case Tool::erase: return layout::hand_erases;
        default: return layout::hand_idle;
    }
}

}  // namespace

float radius_of(const Pointer& pointer, const Scene& scene) {
    return pointer.radius > 0 ? pointer.radius : static_cast<float>(scene.real("world.pointer_radius"));
}

bool Hands::begin_tick(const Scene& scene, std::int64_t tick, std::span<const Pointer> pointers) {
    bool any = !pointers.empty();
    for (Hand& hand : *hands_) {
        any = any || hand.is_down != 0;
        if (std::ranges::none_of(pointers, [&](const Pointer& pointer) { return is_hand_of(hand, pointer); }))
            hand = {};
    }

    std::array<glm::vec4, 2 * max_pointers> texels{};
    std::array<bool, max_pointers> taken{};  // two pointers may have come with one id
    std::size_t used = 0;
    for (const Pointer& pointer : pointers) {
        std::size_t slot = 0;
        while (slot < max_pointers && (taken.at(slot) || !is_hand_of(hands_->at(slot), pointer))) ++slot;
        const bool is_new = slot == max_pointers;
        if (is_new)
            slot = static_cast<std::size_t>(std::ranges::find(*hands_, 0, &Hand::is_down) - hands_->begin());
        if (slot == max_pointers) continue;
        Hand& hand = hands_->at(slot);
        if (is_new) hand = {{}, pointer.id, 0, 1, static_cast<std::uint16_t>(pointer.tool)};
        if (pointer.tool == Tool::drag) drag(hand, pointer, scene, tick, is_new);
        texels.at(2 * slot) = {to_glm(pointer.last), radius_of(pointer, scene)};
        texels.at(2 * slot + 1) = {to_glm(pointer.position), use_of(pointer.tool, is_new)};
        taken.at(slot) = true;
        used = std::max(used, slot + 1);
    }
    buffers_->hand_total = static_cast<std::uint32_t>(used);
    buffers_->hands.write(std::as_bytes(std::span(texels).first(2 * used)));
    return any;
}

void Hands::drag(Hand& hand, const Pointer& pointer, const Scene& scene, std::int64_t tick, bool is_new) {
    if (is_new) {
        const auto touched =
            colliders_->touched_at(scene, tick, to_glm(pointer.last), radius_of(pointer, scene));
        if (!touched) return;
        hand.collider = static_cast<std::uint32_t>(*touched + 1);
        hand.anchor = glm::dvec3(to_glm(pointer.last)) - colliders_->drag_of(*touched);
    }
    if (hand.collider == 0) return;
    const std::size_t collider = hand.collider - 1;
    const glm::dvec3 lag = glm::dvec3(to_glm(pointer.position)) - hand.anchor - colliders_->drag_of(collider);
    const double most = top_hand_speed(scene) * tick_seconds(scene);
    colliders_->drag_by(collider, lag * (most / std::max(glm::length(lag), most)));
}

}  // namespace sunaba
