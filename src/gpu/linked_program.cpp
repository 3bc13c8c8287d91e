#include "gpu/linked_program.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/text.hpp"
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

/// How GLSL spells a texel format: as an image's layout, and at the start of a sampler's or an image's type.
struct Spelling {
    GLenum format;
    std::string_view layout, prefix;
};
constexpr std::array<Spelling, 7> spellings{{{GL_RGBA32F, "rgba32f", ""},
                                             {GL_RG32F, "rg32f", ""},
                                             {GL_R32F, "r32f", ""},
                                             {GL_RGBA32UI, "rgba32ui", "u"},
                                             {GL_RG32UI, "rg32ui", "u"},
                                             {GL_R32UI, "r32ui", "u"},
                                             {GL_R32I, "r32i", "i"}}};

bool suits(const Declaration& declaration, const Buffer& buffer) {
    return std::ranges::any_of(spellings, [&](const Spelling& spelling) {
        return spelling.format == buffer.format() &&
               (declaration.type == fmt::format("{}samplerBuffer", spelling.prefix) ||
                (declaration.type == fmt::format("{}imageBuffer", spelling.prefix) &&
                 declaration.layout == spelling.layout));
    });
}

/// Gives each block, buffer texture and image of a linked program its buffer.
class Connector {
public:
    Connector(const Device& device, const ProgramDef& def, std::string_view origin, LinkedProgram& linked)
        : device_(&device), def_(&def), origin_(origin), linked_(&linked) {}

    void check_names() const {
        for (const auto* names : {&linked_->interface.reads, &linked_->interface.writes}) {
            for (const std::string& name : *names) {
                if (offered(name) == nullptr)
                    fail(fmt::format("it declares {}, and there is no such buffer", name));
            }
        }
    }

    void connect_blocks(bool storage) const {
        const GladGLContext& gl = device_->gl;
        const GLuint program = linked_->object.name();
        const GLbitfield kind = storage ? GL_SHADER_STORAGE_BARRIER_BIT : GL_UNIFORM_BARRIER_BIT;
        GLuint index = 0;
        for (const std::string& name :
             resource_names(gl, program, storage ? GL_SHADER_STORAGE_BLOCK : GL_UNIFORM_BLOCK)) {
            (storage ? gl.ShaderStorageBlockBinding : gl.UniformBlockBinding)(program, index, index);
            if (device_->hazards != nullptr && name == "Faults") {
                linked_->fault_log = {&device_->hazards->faults(), kind, true, index++};
            } else {
                connect(name, "the block " + name, kind, index++);
            }
        }
    }

    void connect_texels() const {
        constexpr std::array<GLenum, 3> samplers{GL_SAMPLER_BUFFER, GL_INT_SAMPLER_BUFFER,
                                                 GL_UNSIGNED_INT_SAMPLER_BUFFER};
        constexpr std::array<GLenum, 3> images{GL_IMAGE_BUFFER, GL_INT_IMAGE_BUFFER,
                                               GL_UNSIGNED_INT_IMAGE_BUFFER};
        GLuint texture_units = 0;
        GLuint image_units = 0;
        for (const LinkedProgram::Uniform& uniform : linked_->uniforms) {
            const bool image = std::ranges::count(images, uniform.type) > 0;
            if (!image && std::ranges::count(samplers, uniform.type) == 0) continue;
            const GLuint unit = image ? image_units++ : texture_units++;
            device_->gl.ProgramUniform1i(linked_->object.name(), uniform.location, static_cast<GLint>(unit));
            connect(uniform.name, uniform.name,
                    image ? GL_SHADER_IMAGE_ACCESS_BARRIER_BIT : GL_TEXTURE_FETCH_BARRIER_BIT, unit);
        }
        // llvmpipe offers more, so without this a shader could pass here and fail on a GPU. Checks of indices
        // keep reads alive that are otherwise dropped.
        if (device_->hazards == nullptr && (image_units > 8 || texture_units > 16))
            fail("OpenGL 4.3 promises only 8 images and 16 textures");
    }

private:
    [[nodiscard]] const Buffer* offered(std::string_view name) const {
        const auto found = std::ranges::find(def_->buffers, name, &Buffer::label);
        return found == def_->buffers.end() ? nullptr : *found;
    }

    void connect(const std::string& name, std::string_view what, GLbitfield kind, GLuint unit) const {
        const ShaderInterface& interface = linked_->interface;
        const Buffer* const buffer = offered(buffer_behind(name));
        if (buffer == nullptr) fail(fmt::format("no buffer is bound to {}", what));
        const Declaration* const declaration = interface.find(name);
        if (declaration != nullptr && declaration->is_texels() && !suits(*declaration, *buffer))
            fail(fmt::format("the type of {} does not match the format of its buffer", what));
        const bool writes =
            (kind == GL_SHADER_IMAGE_ACCESS_BARRIER_BIT || kind == GL_SHADER_STORAGE_BARRIER_BIT) &&
            (declaration == nullptr || !declaration->is_readonly);
        if (!(writes ? interface.may_write(buffer->label()) : interface.may_read(buffer->label()))) {
            const std::string fault = fmt::format("it {0} {1}, and does not declare that with #pragma {0}",
                                                  writes ? "writes" : "reads", buffer->label());
            if (device_->hazards != nullptr) throw Hazard(fmt::format("hazard: {}: {}", origin_, fault));
            fail(fault);
        }
        linked_->uses.push_back({buffer, kind, writes, unit});
    }

    [[noreturn]] void fail(std::string_view why) const {
        throw InputError(fmt::format("{}: {}", origin_, why));
    }

    const Device* device_;
    const ProgramDef* def_;
    std::string_view origin_;
    LinkedProgram* linked_;
};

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
    const Connector connector(device, def, origin, linked);
    connector.check_names();
    connector.connect_blocks(true);
    connector.connect_blocks(false);
    connector.connect_texels();
    for (const Buffer* buffer : def.attributes)
        linked.uses.push_back({buffer, GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT});
    if (stage_of(def.files.front()) == GL_COMPUTE_SHADER) {
        std::array<GLint, 3> size{};
        gl.GetProgramiv(program, GL_COMPUTE_WORK_GROUP_SIZE, size.data());
        linked.group_size = static_cast<std::size_t>(size[0]);
    }
    return linked;
}

}  // namespace sunaba
