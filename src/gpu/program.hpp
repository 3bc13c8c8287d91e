#pragma once

#include <span>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "core/colour.hpp"
#include "core/settings.hpp"
#include "gpu/gpu.hpp"
#include "gpu/linked_program.hpp"

namespace sunaba {

/// A kernel, or a vertex and fragment pair. A launch binds the buffers that it declares, sets the
/// parameters that it uses, issues the memory barriers and is timed, so that a caller cannot forget any.
class Program {
public:
    Program(Gpu& gpu, ProgramDef def);
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    /// Sets a uniform that is not a parameter. Do it before each launch, since a reload forgets it.
    /// Throws an Error unless the shader declares a uniform of that name and type.
    void set(std::string_view uniform, float value) const;
    void set(std::string_view uniform, std::uint32_t value) const;
    void set(std::string_view uniform, bool value) const;
    void set(std::string_view uniform, glm::vec2 value) const;
    void set(std::string_view uniform, glm::vec4 value) const;
    void set(std::string_view uniform, glm::vec3 value) const { set(uniform, std::span(&value, 1)); }
    void set(std::string_view uniform, std::span<const glm::vec3> values) const;

    /// Runs at least that many invocations; the kernel must guard its index.
    void dispatch(const Settings& settings, std::size_t invocations) const;

    /// Takes the group counts from a uvec4 that an earlier kernel wrote into `plans`.
    void dispatch_as_planned(const Settings& settings, const Buffer& plans, std::size_t index) const;

    /// Draws a strip of four vertices for each instance, into the bound target.
    void draw_quads(const Settings& settings, const Object& vertex_array, std::size_t instances) const;
    void draw_triangles(const Settings& settings, const Object& vertex_array, std::size_t triangles) const;
    /// Takes the counts from a uvec4 (4, instances, 0, 0) that an earlier kernel wrote into `plans`.
    void draw_quads_as_planned(const Settings& settings, const Object& vertex_array, const Buffer& plans,
                               std::size_t index) const;

private:
    friend class Gpu;

    [[nodiscard]] GLint location_of(std::string_view uniform, GLenum type, std::string_view glsl_type) const;
    void get_ready(const Settings& settings, const Buffer* plans) const;
    /// `plans` is the buffer of an indirect launch, or null.
    template <class Function>
    void launch(const Settings& settings, const Buffer* plans, Function call) const;

    Gpu* gpu_;
    ProgramDef def_;
    LinkedProgram linked_;
};

/// Sets the uniforms of shaders/render/ramp.glsl.
void set_ramp(const Program& program, const Ramp& ramp);

}  // namespace sunaba
