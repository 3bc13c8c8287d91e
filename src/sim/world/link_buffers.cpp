#include "sim/world/link_buffers.hpp"

namespace sunaba {
namespace {

/// An empty buffer cannot be bound, so each starts with one texel.
Buffer texels(Device& device, const char* label, GLenum format = GL_RGBA32F) {
    return {device, label, 16, format};
}

}  // namespace

LinkBuffers::LinkBuffers(Device& device)
    : ties(texels(device, "ties", GL_RGBA32UI)),
      goals(texels(device, "goals")),
      neighbours(texels(device, "neighbours", GL_RG32UI)),
      rigs(texels(device, "rigs")),
      link_ends(texels(device, "link_ends", GL_RGBA32UI)),
      link_laws(texels(device, "link_laws")),
      link_loads(texels(device, "link_loads")),
      corrections(texels(device, "corrections")),
      segments(texels(device, "segments", GL_RGBA32UI)),
      hinge_ends(texels(device, "hinge_ends", GL_RGBA32UI)),
      hinge_laws(texels(device, "hinge_laws")),
      hinge_loads(texels(device, "hinge_loads")),
      faces(texels(device, "faces", GL_RGBA32UI)),
      skeletons(texels(device, "skeletons", GL_RG32UI)),
      bones(texels(device, "bones", GL_RG32UI)),
      bone_rests(texels(device, "bone_rests")),
      bone_turns(texels(device, "bone_turns")),
      trails(texels(device, "trails")),
      trailed(texels(device, "trailed", GL_R32UI)) {}

std::array<const Buffer*, 19> LinkBuffers::all() const {
    return {&ties,        &goals,      &neighbours, &rigs,       &link_ends,   &link_laws, &link_loads,
            &corrections, &segments,   &hinge_ends, &hinge_laws, &hinge_loads, &faces,     &skeletons,
            &bones,       &bone_rests, &bone_turns, &trails,     &trailed};
}

std::vector<Buffer*> LinkBuffers::lasting() {
    return {&goals, &rigs, &link_loads, &hinge_loads, &bone_turns, &trails};
}

void LinkBuffers::describe_to(const Program& program) const {
    program.set("tied_total", tied_total);
    program.set("link_total", link_total);
    program.set("segment_total", segment_total);
    program.set("face_total", face_total);
    program.set("skeleton_total", skeleton_total);
    program.set("trail_total", trail_total);
    program.set("largest_group", largest_group);
}

void launch_rounds(const Program& kernel, const Scene& scene, std::span<const Round> rounds) {
    for (const Round& round : rounds) {
        const std::uint32_t members = round.end - round.start;
        kernel.set("batch_start", round.start);
        kernel.set("batch_end", round.end);
        kernel.set("batch_run", round.in_turn ? members : 1U);
        kernel.dispatch(scene, round.in_turn ? 1 : members);
    }
}

}  // namespace sunaba
