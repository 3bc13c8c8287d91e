#include "gpu/program.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gpu/hazards.hpp"
#include "gpu/profile.hpp"

namespace sunaba {
namespace {

void upload_parameter(const GladGLContext& gl, GLint location, const Settings& settings, Key key) {
    switch (key->type) {
        case Type::flag: gl.Uniform1i(location, settings.flag(key) ? 1 : 0); break;
        // A seed past 2^31 wraps, and keeps its bits.
        case Type::integer: gl.Uniform1i(location, static_cast<GLint>(settings.integer(key))); break;
        case Type::choice: gl.Uniform1i(location, static_cast<GLint>(settings.choice(key))); break;
        case Type::real: gl.Uniform1f(location, static_cast<float>(settings.real(key))); break;
        case Type::pair: {
            const auto [x, y] = settings.pair(key);
            gl.Uniform2f(location, static_cast<float>(x), static_cast<float>(y));
            break;
        }
        case Type::colour: {
            const glm::vec3 colour = parse_colour(settings.text(key)).value();
            gl.Uniform3fv(location, 1, &colour.x);
            break;
        }
        case Type::vector: {
            const auto [x, y, z] = std::get<Vector>(settings.value(key)).xyz;
            gl.Uniform3f(location, static_cast<float>(x), static_cast<float>(y), static_cast<float>(z));
            break;
        }
        case Type::box:
        case Type::text: break;
    }
}

void bind(const GladGLContext& gl, const BufferUse& use) {
    const Buffer& buffer = *use.buffer;
    switch (use.kind) {
        case GL_SHADER_IMAGE_ACCESS_BARRIER_BIT:
            gl.BindImageTexture(use.unit, buffer.texture(), 0, GL_FALSE, 0,
                                use.writes ? GL_READ_WRITE : GL_READ_ONLY, buffer.format());
            break;
        case GL_TEXTURE_FETCH_BARRIER_BIT:
            gl.ActiveTexture(GL_TEXTURE0 + use.unit);
            gl.BindTexture(GL_TEXTURE_BUFFER, buffer.texture());
            break;
        case GL_SHADER_STORAGE_BARRIER_BIT:
            gl.BindBufferBase(GL_SHADER_STORAGE_BUFFER, use.unit, buffer.name());
            break;
        case GL_UNIFORM_BARRIER_BIT: gl.BindBufferBase(GL_UNIFORM_BUFFER, use.unit, buffer.name()); break;
        default: break;  // the vertex array has it
    }
}

std::size_t divide_rounding_up(std::size_t a, std::size_t b) {
    return (a + b - 1) / b;
}

}  // namespace

Program::Program(Gpu& gpu, ProgramDef def)
    : gpu_(&gpu), def_(std::move(def)), linked_(link_program(gpu.device, gpu.shaders_, def_)) {
    gpu.programs_.push_back(this);
}

Program::~Program() {
    std::erase(gpu_->programs_, this);
}

GLint Program::location_of(std::string_view uniform, GLenum type, std::string_view glsl_type) const {
    const auto found = std::ranges::find(linked_.uniforms, uniform, &LinkedProgram::Uniform::name);
    if (found != linked_.uniforms.end() && found->type == type) return found->location;
    // The driver drops a uniform that this variant does not use, and GL passes over the location -1.
    if (linked_.interface.has_uniform(uniform, glsl_type)) return -1;
    throw Error(fmt::format("{} has no uniform {} {}", linked_.title, glsl_type, uniform));
}

void Program::set(std::string_view uniform, float value) const {
    gpu_->device.gl.ProgramUniform1f(linked_.object.name(), location_of(uniform, GL_FLOAT, "float"), value);
}

void Program::set(std::string_view uniform, std::uint32_t value) const {
    gpu_->device.gl.ProgramUniform1ui(linked_.object.name(), location_of(uniform, GL_UNSIGNED_INT, "uint"),
                                      value);
}

void Program::set(std::string_view uniform, bool value) const {
    gpu_->device.gl.ProgramUniform1i(linked_.object.name(), location_of(uniform, GL_BOOL, "bool"),
                                     value ? 1 : 0);
}

void Program::set(std::string_view uniform, glm::vec2 value) const {
    gpu_->device.gl.ProgramUniform2fv(linked_.object.name(), location_of(uniform, GL_FLOAT_VEC2, "vec2"), 1,
                                      &value.x);
}

void Program::set(std::string_view uniform, glm::vec4 value) const {
    gpu_->device.gl.ProgramUniform4fv(linked_.object.name(), location_of(uniform, GL_FLOAT_VEC4, "vec4"), 1,
                                      &value.x);
}

void Program::set(std::string_view uniform, std::span<const glm::vec3> values) const {
    gpu_->device.gl.ProgramUniform3fv(linked_.object.name(), location_of(uniform, GL_FLOAT_VEC3, "vec3"),
                                      static_cast<GLsizei>(values.size()), &values.front().x);
}

void Program::get_ready(const Settings& settings, const Buffer* plans) const {
    Device& device = gpu_->device;
    device.gl.UseProgram(linked_.object.name());
    for (const LinkedProgram::Uniform& uniform : linked_.uniforms) {
        if (uniform.key) upload_parameter(device.gl, uniform.location, settings, *uniform.key);
    }
    for (const BufferUse& use : linked_.uses) {
        bind(device.gl, use);
        device.barriers.require(use.buffer->last_use, use.kind, use.writes);
    }
    if (plans != nullptr) device.barriers.require(plans->last_use, GL_COMMAND_BARRIER_BIT, false);
    device.barriers.issue();

    const std::uint64_t number = device.barriers.next_launch();
    for (const BufferUse& use : linked_.uses)
        (use.writes ? use.buffer->last_use.written : use.buffer->last_use.read) = number;
    if (plans != nullptr) plans->last_use.read = number;

    if (device.hazards == nullptr) return;
    if (linked_.fault_log) bind(device.gl, *linked_.fault_log);
    std::vector<BufferUse> uses = linked_.uses;
    if (plans != nullptr) uses.push_back({plans, GL_COMMAND_BARRIER_BIT});
    device.hazards->before_launch(linked_, uses);
}

template <class Function>
void Program::launch(const Settings& settings, const Buffer* plans, Function call) const {
    get_ready(settings, plans);
    gpu_->profile != nullptr ? gpu_->profile->time(def_.name, call) : gpu_->timers.time(def_.name, call);
    if (gpu_->device.hazards != nullptr) gpu_->device.hazards->after_launch(linked_);
}

void Program::dispatch(const Settings& settings, std::size_t invocations) const {
    if (invocations == 0) return;
    Device& device = gpu_->device;
    // Groups past one axis's limit spill into further rows; shared/invocation.glsl undoes that.
    const std::size_t groups = divide_rounding_up(invocations, linked_.group_size);
    const std::size_t rows =
        divide_rounding_up(groups, static_cast<std::size_t>(device.limits.groups_per_axis));
    launch(settings, nullptr, [&] {
        device.gl.DispatchCompute(static_cast<GLuint>(divide_rounding_up(groups, rows)),
                                  static_cast<GLuint>(rows), 1);
    });
    ++device.counters.dispatches;
}

void Program::dispatch_as_planned(const Settings& settings, const Buffer& plans, std::size_t index) const {
    Device& device = gpu_->device;
    device.gl.BindBuffer(GL_DISPATCH_INDIRECT_BUFFER, plans.name());
    launch(settings, &plans,
           [&] { device.gl.DispatchComputeIndirect(static_cast<GLintptr>(index * 4 * sizeof(GLuint))); });
    ++device.counters.dispatches;
}

void Program::draw_quads(const Settings& settings, const Object& vertex_array, std::size_t instances) const {
    const GladGLContext& gl = gpu_->device.gl;
    gl.BindVertexArray(vertex_array.name());
    launch(settings, nullptr,
           [&] { gl.DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(instances)); });
}

void Program::draw_triangles(const Settings& settings, const Object& vertex_array,
                             std::size_t triangles) const {
    const GladGLContext& gl = gpu_->device.gl;
    gl.BindVertexArray(vertex_array.name());
    launch(settings, nullptr, [&] { gl.DrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(3 * triangles)); });
}

void Program::draw_quads_as_planned(const Settings& settings, const Object& vertex_array, const Buffer& plans,
                                    std::size_t index) const {
    const GladGLContext& gl = gpu_->device.gl;
    gl.BindVertexArray(vertex_array.name());
    gl.BindBuffer(GL_DRAW_INDIRECT_BUFFER, plans.name());
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset into the buffer as a pointer.
    const auto* const offset = reinterpret_cast<const void*>(index * 4 * sizeof(GLuint));
    launch(settings, &plans, [&] { gl.DrawArraysIndirect(GL_TRIANGLE_STRIP, offset); });
}

void set_ramp(const Program& program, const Ramp& ramp) {
    std::array<glm::vec3, max_ramp_colours> colours{};
    colours.fill(unpack_colour(ramp.colours().back()));
    std::ranges::transform(ramp.colours(), colours.begin(), unpack_colour);
    program.set("ramp", colours);
    program.set("ramp_legs", static_cast<float>(ramp.size - 1));
}

}  // namespace sunaba
