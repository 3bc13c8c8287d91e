#include "gpu/connector.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "gpu/hazards.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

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
        GLuint texture_units = picture_units();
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
    /// A picture's sampler names its own unit, which a sampler of another type must not share.
    [[nodiscard]] GLuint picture_units() const {
        GLint units = 0;
        for (const LinkedProgram::Uniform& uniform : linked_->uniforms) {
            if (uniform.type != GL_SAMPLER_2D && uniform.type != GL_SAMPLER_2D_SHADOW) continue;
            GLint unit = 0;
            device_->gl.GetUniformiv(linked_->object.name(), uniform.location, &unit);
            units = std::max(units, unit + 1);
        }
        return static_cast<GLuint>(units);
    }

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

}  // namespace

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

void connect_buffers(const Device& device, const ProgramDef& def, std::string_view origin,
                     LinkedProgram& linked) {
    const Connector connector(device, def, origin, linked);
    connector.check_names();
    connector.connect_blocks(true);
    connector.connect_blocks(false);
    connector.connect_texels();
    for (const Buffer* buffer : def.attributes)
        linked.uses.push_back({buffer, GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT});
}

}  // namespace sunaba
