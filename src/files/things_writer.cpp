#include "files/things_writer.hpp"

#include <fmt/core.h>

namespace sunaba {
namespace {

struct Writer {
    std::size_t dimensions = 0;
    std::string toml{};

    [[nodiscard]] Vector vector(glm::dvec3 v) const { return {{v.x, v.y, v.z}, dimensions}; }
    void put(std::string_view key, const Value& value) {
        toml += fmt::format("{} = {}\n", key, to_toml(value));
    }
    void put_unless_zero(std::string_view key, glm::dvec3 value) {
        if (value != glm::dvec3(0)) put(key, vector(value));
    }
    void put_axial(std::string_view key, glm::dvec3 value) {
        if (value != glm::dvec3(0)) put(key, dimensions == 3 ? Value(vector(value)) : Value(value.z));
    }
    void put_box(const Region& box) { put("box", Box{vector(box.low), vector(box.high)}); }

    void begin(std::string_view list, const Material& material = no_material) {
        toml += fmt::format("\n[[{}]]\n", list);
        for (int i = 0; i < Material::length(); ++i) {
            if (material[i] >= 0) put(material_keys.at(static_cast<std::size_t>(i)), material[i]);
        }
    }

    void add(const BallDef& ball) {
        begin("ball", ball.material);
        put("position", vector(ball.position));
        put("radius", ball.radius);
        put_unless_zero("velocity", ball.velocity);
        put_axial("spin", ball.spin);
        if (ball.mass > 0) put("mass", ball.mass);
        if (ball.pinned) put("pinned", true);
        if (!ball.may_sleep) put("sleep", false);
    }

    void add(std::string_view list, const Batch& batch) {
        begin(list, batch.material);
        put_box(batch.box);
        put("count", batch.count);
        put("radius", Pair{batch.radius.low, batch.radius.high});
        put_unless_zero("velocity", batch.velocity);
        if (batch.speed > 0) put("speed", batch.speed);
        if (!batch.may_sleep) put("sleep", false);
    }

    void add(const ColliderDef& collider) {
        constexpr std::array<std::array<std::string_view, 2>, shape_names.size()> keys{
            {{"point", "normal"}, {"center", ""}, {"a", "b"}, {"center", "size"}}};
        const auto shape = static_cast<std::size_t>(collider.shape);
        const auto& [a, b] = keys.at(shape);
        begin(shape_names.at(shape), collider.material);
        put(a, vector(collider.a));
        if (!b.empty()) put(b, vector(collider.b));
        if (collider.shape == Shape::sphere) put("radius", collider.radius[0]);
        if (collider.shape == Shape::capsule) put("radius", collider.radius);
        if (collider.hollow) put("hollow", true);

        const Animation& animation = collider.animation;
        if (animation.pivot) put("pivot", vector(*animation.pivot));
        put_axial("turn", animation.turn);
        put_axial("spin", animation.spin);
        put_unless_zero("velocity", animation.velocity);
        put_unless_zero("swing", animation.swing);
        if (animation.period != Animation{}.period) put("period", animation.period);
    }
};

}  // namespace

std::string things_to_toml(const Things& things, std::size_t dimensions) {
    Writer writer{dimensions};
    for (const Variant& variant : things.variants) {
        writer.begin("variant");
        for (const Edit& edit : variant) writer.put(edit.key, edit.value);
    }
    for (const BallDef& ball : things.balls) writer.add(ball);
    for (const Batch& fill : things.fills) writer.add("fill", fill);
    for (const EmitterDef& emitter : things.emitters) {
        writer.add("emitter", emitter.batch);
        writer.put("rate", emitter.rate);
    }
    for (const Region& sink : things.sinks) {
        writer.begin("sink");
        writer.put_box(sink);
    }
    for (const ColliderDef& collider : things.colliders) writer.add(collider);
    return writer.toml;
}

}  // namespace sunaba
