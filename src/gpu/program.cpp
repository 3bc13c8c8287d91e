#include "gpu/program.hpp"

#include <algorithm>

#include "core/world_scene.hpp"
#include "gpu/profile.hpp"

namespace sunaba {
namespace {

void upload_parameter(const GladGLContext& gl, GLint location, const Scene& scene, Key key) {
    switch (key->type) {
        case Type::flag: gl.Uniform1i(location, scene.flag(key) ? 1 : 0); break;
        // A seed past 2^31 wraps, and keeps its bits.
        case Type::integer: gl.Uniform1i(location, static_cast<GLint>(scene.integer(key))); break;
        case Type::choice: gl.Uniform1i(location, static_cast<GLint>(scene.choice(key))); break;
        case Type::real: gl.Uniform1f(location, static_cast<float>(scene.real(key))); break;
        case Type::pair: {
            const auto [x, y] = scene.pair(key);
            gl.Uniform2f(location, static_cast<float>(x), static_cast<float>(y));
            break;
        }
        case Type::colour: {
            const glm::vec3 colour = parse_colour(scene.text(key)).value();
            gl.Uniform3fv(location, 1, &colour.x);
            break;
        }
        case Type::vector: {
            const glm::vec3 vector = to_glm(std::get<Vector>(scene.value(key)));
            gl.Uniform3fv(location, 1, &vector.x);
            break;
        }
        case Type::box:
        case Type::text: break;
    }
}

/// Returns the barrier that this kind of access needs.
GLbitfield bind(const GladGLContext& gl, const LinkedProgram::Block& block) {
    const Buffer& buffer = *block.buffer;
    if (block.target == GL_IMAGE_BUFFER) {
        gl.BindImageTexture(block.binding_point, buffer.texture(), 0, GL_FALSE, 0, GL_READ_WRITE,
                            buffer.format());
        return GL_SHADER_IMAGE_ACCESS_BARRIER_BIT;
    }
    if (block.target == GL_TEXTURE_BUFFER) {
        gl.ActiveTexture(GL_TEXTURE0 + block.binding_point);
        gl.BindTexture(GL_TEXTURE_BUFFER, buffer.texture());
        return GL_TEXTURE_FETCH_BARRIER_BIT;
    }
    gl.BindBufferBase(block.target, block.binding_point, buffer.name());
    return block.target == GL_UNIFORM_BUFFER ? GL_UNIFORM_BARRIER_BIT : GL_SHADER_STORAGE_BARRIER_BIT;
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

GLint Program::location_of(std::string_view uniform, GLenum type) const {
    const auto found = std::ranges::find(linked_.uniforms, uniform, &LinkedProgram::Uniform::name);
    return found != linked_.uniforms.end() && found->type == type ? found->location : -1;
}

void Program::set(std::string_view uniform, float value) const {
    gpu_->device.gl.ProgramUniform1f(linked_.object.name(), location_of(uniform, GL_FLOAT), value);
}

void Program::set(std::string_view uniform, std::uint32_t value) const {
    gpu_->device.gl.ProgramUniform1ui(linked_.object.name(), location_of(uniform, GL_UNSIGNED_INT), value);
}

void Program::set(std::string_view uniform, bool value) const {
    gpu_->device.gl.ProgramUniform1i(linked_.object.name(), location_of(uniform, GL_BOOL), value ? 1 : 0);
}

void Program::set(std::string_view uniform, glm::vec2 value) const {
    gpu_->device.gl.ProgramUniform2fv(linked_.object.name(), location_of(uniform, GL_FLOAT_VEC2), 1,
                                      &value.x);
}

void Program::set(std::string_view uniform, std::span<const glm::vec3> values) const {
    gpu_->device.gl.ProgramUniform3fv(linked_.object.name(), location_of(uniform, GL_FLOAT_VEC3),
                                      static_cast<GLsizei>(values.size()), &values.front().x);
}

void Program::use(const Scene& scene, GLbitfield barrier_bits) const {
    const GladGLContext& gl = gpu_->device.gl;
    gl.UseProgram(linked_.object.name());
    for (const LinkedProgram::Uniform& uniform : linked_.uniforms) {
        if (uniform.key) upload_parameter(gl, uniform.location, scene, *uniform.key);
    }
    for (const LinkedProgram::Block& block : linked_.blocks) {
        barrier_bits |= bind(gl, block);
    }
    gpu_->device.before_access(barrier_bits);
}

template <class Function>
void Program::timed(Function launch) const {
    if (gpu_->profile != nullptr) return gpu_->profile->time(def_.name, launch);
    gpu_->timers.time(def_.name, launch);
}

void Program::dispatch(const Scene& scene, std::size_t invocations) const {
    if (invocations == 0) return;
    Device& device = gpu_->device;
    // Groups past one axis's limit spill into further rows; shared/invocation.glsl undoes that.
    const std::size_t groups = divide_rounding_up(invocations, linked_.group_size);
    const std::size_t rows =
        divide_rounding_up(groups, static_cast<std::size_t>(device.limits.groups_per_axis));
    use(scene, 0);
    timed([&] {
        device.gl.DispatchCompute(static_cast<GLuint>(divide_rounding_up(groups, rows)),
                                  static_cast<GLuint>(rows), 1);
    });
    device.after_dispatch();
}

void Program::dispatch_as_planned(const Scene& scene, const Buffer& plans, std::size_t index) const {
    Device& device = gpu_->device;
    use(scene, GL_COMMAND_BARRIER_BIT);
    device.gl.BindBuffer(GL_DISPATCH_INDIRECT_BUFFER, plans.name());
    timed([&] { device.gl.DispatchComputeIndirect(static_cast<GLintptr>(index * 4 * sizeof(GLuint))); });
    device.after_dispatch();
}

void Program::draw_quads(const Scene& scene, const Object& vertex_array, std::size_t instances) const {
    const GladGLContext& gl = gpu_->device.gl;
    use(scene, GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT);
    gl.BindVertexArray(vertex_array.name());
    timed([&] { gl.DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(instances)); });
}

void Program::draw_triangles(const Scene& scene, const Object& vertex_array, std::size_t triangles) const {
    const GladGLContext& gl = gpu_->device.gl;
    use(scene, 0);
    gl.BindVertexArray(vertex_array.name());
    timed([&] { gl.DrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(3 * triangles)); });
}

void Program::draw_quads_as_planned(const Scene& scene, const Object& vertex_array, const Buffer& plans,
                                    std::size_t index) const {
    const GladGLContext& gl = gpu_->device.gl;
    use(scene, GL_COMMAND_BARRIER_BIT);
    gl.BindVertexArray(vertex_array.name());
    gl.BindBuffer(GL_DRAW_INDIRECT_BUFFER, plans.name());
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset into the buffer as a pointer.
    const auto* const offset = reinterpret_cast<const void*>(index * 4 * sizeof(GLuint));
    timed([&] { gl.DrawArraysIndirect(GL_TRIANGLE_STRIP, offset); });
}

}  // namespace sunaba
