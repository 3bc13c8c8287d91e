#include "gpu/hazards.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

namespace sunaba {
namespace {

/// A GL function has no argument that could say whose it is.
thread_local Hazards* listener = nullptr;

/// As shaders/shared/hazards.glsl has it.
struct Fault {
    int buffer_number, index, size, line;
};

std::string_view name_of_barrier(GLbitfield kind) {
    switch (kind) {
        case GL_TEXTURE_FETCH_BARRIER_BIT: return "texture fetch";
        case GL_SHADER_IMAGE_ACCESS_BARRIER_BIT: return "image access";
        case GL_SHADER_STORAGE_BARRIER_BIT: return "shader storage";
        case GL_UNIFORM_BARRIER_BIT: return "uniform";
        case GL_COMMAND_BARRIER_BIT: return "command";
        case GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT: return "vertex attribute";
        default: return "buffer update";
    }
}

/// A texture's cache need not see a write of the same launch, and the other read-only paths have one too.
void check_aliases(std::string_view who, std::span<const BufferUse> uses) {
    for (const BufferUse& use : uses) {
        const auto writes_it = [&use](const BufferUse& other) {
            return other.writes && other.buffer == use.buffer;
        };
        if (use.kind == GL_SHADER_IMAGE_ACCESS_BARRIER_BIT || use.kind == GL_SHADER_STORAGE_BARRIER_BIT ||
            std::ranges::none_of(uses, writes_it))
            continue;
        throw Hazard(fmt::format("hazard: {} writes {}, and in the same launch reads it by {}", who,
                                 use.buffer->label(), name_of_barrier(use.kind)));
    }
}

}  // namespace

Hazards::Hazards(Device& device)
    : device_(&device), drivers_barrier_(device.gl.MemoryBarrier), faults_(device, "faults", sizeof(Fault)) {
    faults_.fill_with_zeros();
    listener = this;
    device.gl.MemoryBarrier = hear_barrier;
    device.hazards = this;
}

Hazards::~Hazards() {
    device_->hazards = nullptr;
    device_->gl.MemoryBarrier = drivers_barrier_;
    listener = nullptr;
}

void Hazards::hear_barrier(GLbitfield kinds) {
    for (auto& [name, unordered] : listener->unordered_) {
        unordered.since_write &= ~kinds;
        unordered.since_read &= ~kinds;
    }
    listener->drivers_barrier_(kinds);
}

void Hazards::check_barrier(std::string_view who, const BufferUse& use) {
    const Unordered& earlier = unordered_[use.buffer->name()];
    const bool after_write = (earlier.since_write & use.kind) != 0;
    if (!after_write && (!use.writes || (earlier.since_read & use.kind) == 0)) return;
    throw Hazard(fmt::format("hazard: {} {} {} with no {} barrier since {} {} it", who,
                             use.writes ? "writes" : "uses", use.buffer->label(), name_of_barrier(use.kind),
                             after_write ? earlier.writer : earlier.reader, after_write ? "wrote" : "read"));
}

void Hazards::before_host_access(const Buffer& buffer) {
    // A new buffer may have the name of one that has gone.
    if (buffer.size() == 0) unordered_.erase(buffer.name());
    check_barrier("the host", {&buffer, GL_BUFFER_UPDATE_BARRIER_BIT});
}

void Hazards::before_launch(const LinkedProgram& program, std::span<const BufferUse> uses) {
    check_aliases(program.title, uses);
    for (const BufferUse& use : uses) check_barrier(program.title, use);
    for (const BufferUse& use : uses) {
        Unordered& unordered = unordered_[use.buffer->name()];
        (use.writes ? unordered.since_write : unordered.since_read) = GL_ALL_BARRIER_BITS;
        (use.writes ? unordered.writer : unordered.reader) = program.title;
    }
    if (std::ranges::count(launched_, program.title) == 0) launched_.push_back(program.title);
    const GladGLContext& gl = device_->gl;
    gl.Uniform1ui(gl.GetUniformLocation(program.object.name(), "invocation_order"),
                  std::ranges::count(reordered_, program.title) > 0 ? order_ : 0);
}

void Hazards::after_launch(const LinkedProgram& program) {
    // Straight to the driver, or this barrier would stand in for one that the engine forgot.
    drivers_barrier_(GL_BUFFER_UPDATE_BARRIER_BIT);
    const Fault fault = faults_.read<Fault>().front();
    if (fault.buffer_number == 0) return;
    faults_.fill_with_zeros();
    const CheckedBuffer& buffer = program.checked.at(static_cast<std::size_t>(fault.buffer_number - 1));
    throw Hazard(
        fmt::format("hazard: {} uses index {} of {}, which has {} elements, at {}", program.title,
                    fault.index, buffer.name, fault.size,
                    program.sources.at(buffer.shader).place_of(static_cast<std::size_t>(fault.line))));
}

void Hazards::check_order(const std::function<std::uint64_t()>& attempt) {
    const auto with_reordered = [&](std::vector<std::string> titles) {
        reordered_ = std::move(titles);
        return attempt();
    };
    launched_.clear();
    const std::uint64_t usual = with_reordered({});
    const std::vector<std::string> kernels = launched_;

    // Reversing both a kernel that fills a list and one that walks it would cancel out. So the kernels are
    // reordered half at a time, and any two of the first 32 are in different halves in one of five checks.
    const std::uint32_t check = orders_checked_++;
    order_ = 1 + check % 2;
    std::array<std::vector<std::string>, 2> halves;
    for (std::size_t index = 0; index < kernels.size(); ++index)
        halves.at((index >> (check % 5)) & 1U).push_back(kernels[index]);
    const auto matters = [&](const std::vector<std::string>& titles) {
        return !titles.empty() && with_reordered(titles) != usual;
    };
    const bool differs = std::ranges::any_of(halves, matters);
    reordered_.clear();
    if (!differs) return;

    if (with_reordered({}) != usual)
        throw Hazard("hazard: the result differs from run to run, in one order too");
    // A kernel that fills a list also reorders those that walk it, so more than one may show.
    std::string culprits;
    for (const std::string& title : kernels) {
        if (matters({title})) culprits += (culprits.empty() ? "" : ", and of ") + title;
    }
    throw Hazard(fmt::format("hazard: the result depends on the order of the invocations of {}",
                             culprits.empty() ? "several kernels together" : culprits));
}

}  // namespace sunaba
