#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "core/parameter_table.hpp"
#include "core/text.hpp"
#include "platform/headless_context.hpp"
#include "sim/sand/sand.hpp"
#include "sunaba/version.hpp"

namespace sunaba {

void list_scenes() {
    for (const auto& [name, scene] : built_in_scenes()) {
        std::string_view description = scene.text("description");
        fmt::print("{:<15} {}\n", name, take_line(description));
    }
}

void list_parameters(const SceneOptions& scene_options) {
    const Scene scene = scene_options.load();
    for (const Key key : scene.keys()) {
        std::string value = key->type == Type::text ? excerpt(scene.text(key)) : to_toml(scene.value(key));
        if (scene.is_automatic(key)) value += " (auto)";
        const std::string unit = key->unit.empty() ? "" : fmt::format("; {}", key->unit);
        fmt::print("{:<42}  [{}{}]  {}\n", fmt::format("{} = {}", key->key, value), accepted_values(*key),
                   unit, key->help);
    }
}

void print_info(const std::optional<std::string>& device_name) {
    const auto print = [](std::string_view name, const auto& value) {
        fmt::print("{:<26}{}\n", name, value);
    };
    print("Sunaba", version);
    // Before any can be refused, so that another can be chosen.
    for (int number = 0; const std::string& name : HeadlessContext::devices())
        print(fmt::format("device {}", ++number), name);
    const HeadlessContext context(device_name);
    const Device device(HeadlessContext::get_proc_address);
    print("renderer", device.info.renderer);
    print("vendor", device.info.vendor);
    print("OpenGL", device.info.version);
    print("largest storage block", fmt::format("{} MiB", device.limits.storage_block_bytes >> 20));
    print("storage blocks a kernel", device.limits.storage_blocks_per_kernel);
    print("work groups an axis", device.limits.groups_per_axis);
    print("largest picture", fmt::format("{0}x{0}", device.limits.image_side));
    print("most grains", Sand::max_count(device.limits));
    print("most pointers", max_pointers);
}

}  // namespace sunaba
