// Prints docs/kernel-table.md from the shaders' declarations and the table of a world's buffers.
#include <cstdio>
#include <utility>

#include <fmt/format.h>

#include "gpu/shader_source.hpp"
#include "sim/world/buffer_table.hpp"

namespace sunaba {
namespace {

/// The first sentence of the comment that a shader starts with.
std::string summary_of(std::string_view text) {
    std::string comment;
    for (; text.starts_with("// "); text.remove_prefix(text.find('\n') + 1))
        comment.append(text.substr(3, text.find('\n') - 3)) += ' ';
    return comment.substr(0, comment.find(". ") + 1);
}

std::string listed(const std::vector<std::string>& names) {
    std::string list;
    for (const std::string& name : names) {
        if (name != "step") list += fmt::format("{}`{}`", list.empty() ? "" : ", ", name);
    }
    return list;
}

void print_kernels() {
    const ShaderFiles files = built_in_shaders();
    std::string last_folder;
    for (const auto& [name, file] : files) {
        if (name.ends_with(".glsl")) continue;
        const ShaderSource source(files, name);
        if (listed(source.reads()).empty() && source.writes().empty()) continue;
        const std::size_t slash = name.rfind('/');
        if (std::exchange(last_folder, name.substr(0, slash)) != name.substr(0, slash))
            fmt::print("\n### {}\n\n| Shader | Job | Reads | Writes |\n|---|---|---|---|\n", last_folder);
        fmt::print("| [{}](../shaders/{}) | {} | {} | {} |\n", name.substr(slash + 1), name,
                   summary_of(file.text), listed(source.reads()), listed(source.writes()));
    }
}

std::string_view words_for(Per per) {
    switch (per) {
        case Per::world: return "world";
        case Per::ball: return "ball";
        case Per::grid_place: return "ball or solid";
        case Per::material: return "ball, collider or solid";
        case Per::collider: return "collider";
        case Per::slab_word: return "slab and 32 colliders";
        case Per::cell_bucket: return "bucket of cells";
        case Per::solid: return "solid";
        case Per::solid_contact: return "contact, once solids can touch";
        case Per::jacobi_word: return "ball, 5 to 11 times";
        case Per::swept_ball: return "ball, under a simple response";
        case Per::steered_ball: return "ball, once it is steered";
        case Per::tugged_node: return "ball and body, once anything attracts or has a force";
        case Per::rolling_contact: return "contact, once rolling is resisted";
        case Per::recorded_contact: return "contact, with records";
        case Per::recorded_ball: return "ball, with records";
        case Per::contact: return "contact";
        case Per::contact_bucket: return "bucket of contacts";
        case Per::node: return "ball or rigid body";
        case Per::film: return "thing, with liquid or cohesion";
        case Per::drop: return "ball, with liquid";
        case Per::drop_cell: return "cell of the liquid's grid";
        case Per::drop_with_tension: return "ball, with surface tension";
        case Per::rigid_world: return "world with rigid bodies";
        case Per::rigid_plan: return "shape, joint or carried ball";
        case Per::rigid: return "rigid body";
        case Per::rigid_node: return "ball or rigid body, beside rigid bodies";
        case Per::rigid_bucket: return "bucket of the bodies' cells";
        case Per::manifold: return "manifold";
        case Per::manifold_bucket: return "bucket of manifolds";
        case Per::toucher: return "ball or solid, beside rigid bodies";
        case Per::recorded_manifold: return "manifold, with records";
        case Per::recorded_toucher: return "ball and solid, with records";
        case Per::plan: break;
    }
    return "linked thing";
}

std::string_view words_for(Keep keep) {
    switch (keep) {
        case Keep::hashed: return "state, hashed";
        case Keep::unhashed: return "state";
        case Keep::fixed: return "fixed";
        case Keep::scratch: break;
    }
    return "scratch";
}

void print_tables() {
    fmt::print(
        "# Table of kernels and buffers\n\n"
        "`scripts/docs` writes this page from the shaders and from `src/sim/world/buffer_table.hpp`.\n"
        "[Kernels](kernels.md) explains the declarations.\n\n## Kernels\n\n"
        "The lists cover all of a shader's variants. A world's shaders also read the block `Step`.\n");
    print_kernels();
    fmt::print(
        "\n## A world's buffers\n\n"
        "State lasts from tick to tick, and is in a snapshot. A fixed buffer follows from the scene.\n"
        "A scratch buffer is written in each tick before it is read.\n\n"
        "| Buffer | One for each | Kept as | Holds |\n|---|---|---|---|\n");
    for (const BufferRow& row : buffer_table::rows)
        fmt::print("| `{}` | {} | {} | {} |\n", row.name, words_for(row.per), words_for(row.keep),
                   row.meaning);
}

}  // namespace
}  // namespace sunaba

int main() try {
    sunaba::print_tables();
    return 0;
} catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
    return 1;
}
