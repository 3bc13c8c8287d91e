#include "gpu/linked_program.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/text.hpp"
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

void compile_and_attach(const GladGLContext& gl, GLuint program, GLenum stage, const ShaderSource& source) {
    const GLuint shader = gl.CreateShader(stage);
    const GLchar* const text = source.text().c_str();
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

std::vector<std::string> resource_names(const GladGLContext& gl, GLuint program, GLenum interface) {
    GLint count = 0;
    gl.GetProgramInterfaceiv(program, interface, GL_ACTIVE_RESOURCES, &count);
    std::vector<std::string> names;
    for (GLuint index = 0; index < static_cast<GLuint>(count); ++index) {
        std::array<GLchar, 256> name{};
        gl.GetProgramResourceName(program, interface, index, name.size(), nullptr, name.data());
        names.emplace_back(name.data());
    }
    return names;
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

void connect_blocks(const GladGLContext& gl, const ProgramDef& def, std::string_view origin,
                    LinkedProgram& linked) {
    const GLuint program = linked.object.name();
    for (const bool storage : {true, false}) {
        GLuint index = 0;
        for (const std::string& name :
             resource_names(gl, program, storage ? GL_SHADER_STORAGE_BLOCK : GL_UNIFORM_BLOCK)) {
            const auto binding =
                std::ranges::find(def.bindings, name.substr(0, name.rfind("_out")), &Binding::block);
            if (binding == def.bindings.end()) {
                throw InputError(fmt::format("{}: no buffer is bound to the block {}", origin, name));
            }
            (storage ? gl.ShaderStorageBlockBinding : gl.UniformBlockBinding)(program, index, index);
            const GLenum target = storage ? GL_SHADER_STORAGE_BUFFER : GL_UNIFORM_BUFFER;
            linked.blocks.push_back({target, index++, binding->buffer});
        }
    }
}

void connect_texels(const GladGLContext& gl, const ProgramDef& def, std::string_view origin,
                    LinkedProgram& linked) {
    constexpr std::array<GLenum, 3> samplers{GL_SAMPLER_BUFFER, GL_INT_SAMPLER_BUFFER,
                                             GL_UNSIGNED_INT_SAMPLER_BUFFER};
    constexpr std::array<GLenum, 3> images{GL_IMAGE_BUFFER, GL_INT_IMAGE_BUFFER,
                                           GL_UNSIGNED_INT_IMAGE_BUFFER};
    GLuint texture_units = 0;
    GLuint image_units = 0;
    for (const LinkedProgram::Uniform& uniform : linked.uniforms) {
        const bool image = std::ranges::count(images, uniform.type) > 0;
        if (!image && std::ranges::count(samplers, uniform.type) == 0) continue;
        const std::string name = image ? uniform.name.substr(0, uniform.name.rfind("_rw")) : uniform.name;
        const auto binding = std::ranges::find(def.bindings, name, &Binding::block);
        if (binding == def.bindings.end() || binding->buffer->format() == GL_NONE) {
            throw InputError(fmt::format("{}: no buffer is bound to {}", origin, uniform.name));
        }
        const GLuint unit = image ? image_units++ : texture_units++;
        gl.ProgramUniform1i(linked.object.name(), uniform.location, static_cast<GLint>(unit));
        linked.blocks.push_back(
            {image ? GLenum{GL_IMAGE_BUFFER} : GLenum{GL_TEXTURE_BUFFER}, unit, binding->buffer});
    }
    // llvmpipe offers more, so without this a shader could pass here and fail on a GPU.
    if (image_units > 8 || texture_units > 16) {
        throw InputError(fmt::format("{}: OpenGL 4.3 promises only 8 images and 16 textures", origin));
    }
}

}  // namespace

void check_shader(Device& device, const ShaderSource& source, std::string_view file) {
    const Object program(device, GL_PROGRAM, "trial");
    compile_and_attach(device.gl, program.name(), stage_of(file), source);
}

LinkedProgram link_program(Device& device, const ShaderFiles& files, const ProgramDef& def) {
    const GladGLContext& gl = device.gl;
    LinkedProgram linked{Object(device, GL_PROGRAM, std::string(def.name).c_str())};
    const GLuint program = linked.object.name();
    std::string origin;
    for (const std::string_view file : def.files) {
        compile_and_attach(gl, program, stage_of(file), ShaderSource(files, file, def.switches));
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
    connect_blocks(gl, def, origin, linked);
    connect_texels(gl, def, origin, linked);
    if (stage_of(def.files.front()) == GL_COMPUTE_SHADER) {
        std::array<GLint, 3> size{};
        gl.GetProgramiv(program, GL_COMPUTE_WORK_GROUP_SIZE, size.data());
        linked.group_size = static_cast<std::size_t>(size[0]);
    }
    return linked;
}

}  // namespace sunaba
