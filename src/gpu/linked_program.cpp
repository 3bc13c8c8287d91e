#include "gpu/linked_program.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/text.hpp"
#include "gpu/connector.hpp"
#include "gpu/hazards.hpp"
#include "gpu/parameter_glsl.hpp"
#include "gpu/shader_source.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

/// Enough for the first errors, which are the ones that matter.
using Log = std::array<GLchar, 2048>;

GLenum stage_of(std::string_view file) {
    if (file.ends_with(".comp")) return GL_COMPUTE_SHADER;
    return file.ends_with(".vert") ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER;
}

void compile_and_attach(const GladGLContext& gl, GLuint program, GLenum stage, const ShaderSource& source,
                        const std::string& glsl) {
    const GLuint shader = gl.CreateShader(stage);
    const GLchar* const text = glsl.c_str();
    gl.ShaderSource(shader, 1, &text, nullptr);
    gl.CompileShader(shader);
    gl.AttachShader(program, shader);
    gl.DeleteShader(shader);  // It lives on until the program goes.

    GLint compiled = 0;
    gl.GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled != 0) return;
    Log log{};
    gl.GetShaderInfoLog(shader, log.size(), nullptr, log.data());
    throw InputError(source.locate(log.data()));
}

std::vector<LinkedProgram::Uniform> find_uniforms(const GladGLContext& gl, GLuint program) {
    std::vector<LinkedProgram::Uniform> uniforms;
    GLuint index = 0;
    for (const std::string& name : resource_names(gl, program, GL_UNIFORM)) {
        constexpr std::array<GLenum, 2> asked{GL_LOCATION, GL_TYPE};
        std::array<GLint, 2> answers{};
        gl.GetProgramResourceiv(program, GL_UNIFORM, index++, 2, asked.data(), 2, nullptr, answers.data());
        const auto [location, type] = answers;
        if (location < 0) continue;  // a member of a block
        uniforms.push_back(
            {name.substr(0, name.find('[')), location, static_cast<GLenum>(type), key_of_uniform(name)});
    }
    return uniforms;
}

/// OpenGL 4.3 need not let a vertex shader write, and then its indices go unchecked.
bool can_log_faults(const Device& device, GLenum stage) {
    GLint blocks = 0;
    device.gl.GetIntegerv(GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS, &blocks);
    return stage != GL_VERTEX_SHADER || blocks > 0;
}

void add_shader(Device& device, const ShaderFiles& files, std::string_view file, const ProgramDef& def,
                LinkedProgram& linked) {
    const ShaderSource source(files, file, def.switches, def.group_size);
    const GLenum stage = stage_of(file);
    std::string glsl = source.text();
    if (device.hazards != nullptr && can_log_faults(device, stage)) {
        glsl = instrumented(files, source, stage == GL_COMPUTE_SHADER, linked.sources.size(), linked.checked);
        linked.sources.push_back(source);
    }
    compile_and_attach(device.gl, linked.object.name(), stage, source, glsl);
    linked.interface.add(source);
    // A user's copy keeps the declarations of the shader that it replaces, so the host can still set them.
    static const ShaderFiles built_in = built_in_shaders();
    if (built_in.contains(file) && files != built_in) linked.interface.add(ShaderSource(built_in, file));

    linked.title += fmt::format("{}{}", linked.title.empty() ? "" : " with ", file);
    for (const std::string_view on : def.switches) {
        if (std::ranges::count(source.switches(), on) > 0) linked.title += fmt::format(" {}", on);
    }
}

}  // namespace

void check_shader(Device& device, const ShaderSource& source, std::string_view file) {
    const Object program(device, GL_PROGRAM, "trial");
    compile_and_attach(device.gl, program.name(), stage_of(file), source, source.text());
}

LinkedProgram link_program(Device& device, const ShaderFiles& files, const ProgramDef& def) {
    const GladGLContext& gl = device.gl;
    LinkedProgram linked{Object(device, GL_PROGRAM, std::string(def.name).c_str())};
    const GLuint program = linked.object.name();
    std::string origin;
    for (const std::string_view file : def.files) {
        add_shader(device, files, file, def, linked);
        origin += (origin.empty() ? "" : " with ") + files.find(file)->second.origin;
    }

    gl.LinkProgram(program);
    GLint succeeded = 0;
    gl.GetProgramiv(program, GL_LINK_STATUS, &succeeded);
    if (succeeded == 0) {
        Log log{};
        gl.GetProgramInfoLog(program, log.size(), nullptr, log.data());
        throw InputError(fmt::format("{}: {}", origin, trimmed(log.data())));
    }

    linked.uniforms = find_uniforms(gl, program);
    connect_buffers(device, def, origin, linked);
    if (stage_of(def.files.front()) == GL_COMPUTE_SHADER) {
        std::array<GLint, 3> size{};
        gl.GetProgramiv(program, GL_COMPUTE_WORK_GROUP_SIZE, size.data());
        linked.group_size = static_cast<std::size_t>(size[0]);
    }
    return linked;
}

}  // namespace sunaba
