#include "library/host_state.hpp"

namespace sunaba {
namespace {

constexpr GLenum clip_origin = 0x935C;
constexpr GLenum clip_depth_mode = 0x935D;

constexpr std::array<GLenum, 22> switches{GL_DEPTH_TEST,
                                          GL_DEPTH_CLAMP,
                                          GL_DITHER,
                                          GL_CULL_FACE,
                                          GL_STENCIL_TEST,
                                          GL_RASTERIZER_DISCARD,
                                          GL_FRAMEBUFFER_SRGB,
                                          GL_COLOR_LOGIC_OP,
                                          GL_POLYGON_OFFSET_FILL,
                                          GL_POLYGON_SMOOTH,
                                          GL_SAMPLE_ALPHA_TO_COVERAGE,
                                          GL_SAMPLE_ALPHA_TO_ONE,
                                          GL_SAMPLE_COVERAGE,
                                          GL_SAMPLE_MASK,
                                          GL_CLIP_DISTANCE0,
                                          GL_CLIP_DISTANCE1,
                                          GL_CLIP_DISTANCE2,
                                          GL_CLIP_DISTANCE3,
                                          GL_CLIP_DISTANCE4,
                                          GL_CLIP_DISTANCE5,
                                          GL_CLIP_DISTANCE6,
                                          GL_CLIP_DISTANCE7};

constexpr std::array<GLenum, 5> unpacking{GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS,
                                          GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SWAP_BYTES};

/// A target, and the names under which what is bound to it is asked for.
struct Target {
    GLenum target = GL_NONE, binding = GL_NONE, start = GL_NONE, size = GL_NONE;
};
/// The first two have numbered bindings as well.
constexpr std::array<Target, 7> targets{
    {{GL_SHADER_STORAGE_BUFFER, GL_SHADER_STORAGE_BUFFER_BINDING, GL_SHADER_STORAGE_BUFFER_START,
      GL_SHADER_STORAGE_BUFFER_SIZE},
     {GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_START, GL_UNIFORM_BUFFER_SIZE},
     {GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER_BINDING},
     {GL_COPY_WRITE_BUFFER, GL_COPY_WRITE_BUFFER_BINDING},
     {GL_DISPATCH_INDIRECT_BUFFER, GL_DISPATCH_INDIRECT_BUFFER_BINDING},
     {GL_DRAW_INDIRECT_BUFFER, GL_DRAW_INDIRECT_BUFFER_BINDING},
     {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING}}};

}  // namespace

HostState::ClipControl HostState::find_clip_control(const Device& device, GLADloadfunc get_proc_address) {
    GLint extensions = 0;
    device.gl.GetIntegerv(GL_NUM_EXTENSIONS, &extensions);
    for (GLuint index = 0; index < static_cast<GLuint>(extensions); ++index) {
        if (std::string_view(reinterpret_cast<const char*>(device.gl.GetStringi(GL_EXTENSIONS, index))) ==
            "GL_ARB_clip_control")
            return reinterpret_cast<ClipControl>(get_proc_address("glClipControl"));
    }
    return nullptr;
}

HostState::HostState(const Device& device, ClipControl clip_control)
    : gl_(&device.gl), clip_control_(clip_control), drawing_(get_drawing()) {
    set_drawing({});
    for (std::size_t at = 0; at < switches.size(); ++at) {
        switches_.at(at) = gl_->IsEnabled(switches.at(at)) != 0;
        gl_->Disable(switches.at(at));
    }
    for (std::size_t at = 0; at < unpacking.size(); ++at) {
        unpacking_.at(at) = get(unpacking.at(at));
        gl_->PixelStorei(unpacking.at(at), unpacking.at(at) == GL_UNPACK_ALIGNMENT ? 4 : 0);
    }
    save_bindings();
}

HostState::~HostState() {
    set_drawing(drawing_);
    for (std::size_t at = 0; at < switches.size(); ++at)
        (switches_[at] ? gl_->Enable : gl_->Disable)(switches[at]);
    for (std::size_t at = 0; at < unpacking.size(); ++at)
        gl_->PixelStorei(unpacking[at], static_cast<GLint>(unpacking_[at]));
    restore_bindings();
}

GLuint HostState::get(GLenum name) const {
    std::array<GLint, 2> values{};  // a polygon mode may come as two
    gl_->GetIntegerv(name, values.data());
    return static_cast<GLuint>(values[0]);
}

GLint HostState::get(GLenum name, GLuint index) const {
    GLint value = 0;
    gl_->GetIntegeri_v(name, index, &value);
    return value;
}

void HostState::save_bindings() {
    program_ = get(GL_CURRENT_PROGRAM);
    vertex_array_ = get(GL_VERTEX_ARRAY_BINDING);
    draw_framebuffer_ = get(GL_DRAW_FRAMEBUFFER_BINDING);
    read_framebuffer_ = get(GL_READ_FRAMEBUFFER_BINDING);
    active_texture_ = get(GL_ACTIVE_TEXTURE);
    for (GLuint unit = 0; unit < textures_.size(); ++unit) {
        gl_->ActiveTexture(GL_TEXTURE0 + unit);
        textures_[unit] = {get(GL_TEXTURE_BINDING_2D), get(GL_TEXTURE_BINDING_BUFFER),
                           get(GL_SAMPLER_BINDING)};
        gl_->BindSampler(unit, 0);
    }
    gl_->ActiveTexture(GL_TEXTURE0);
    for (GLuint unit = 0; unit < images_.size(); ++unit) {
        images_[unit] = {get(GL_IMAGE_BINDING_NAME, unit),    get(GL_IMAGE_BINDING_LEVEL, unit),
                         get(GL_IMAGE_BINDING_LAYERED, unit), get(GL_IMAGE_BINDING_LAYER, unit),
                         get(GL_IMAGE_BINDING_ACCESS, unit),  get(GL_IMAGE_BINDING_FORMAT, unit)};
    }
    for (std::size_t kind = 0; kind < blocks_.size(); ++kind) {
        for (GLuint index = 0; index < blocks_[kind].size(); ++index) {
            Block& block = blocks_[kind][index];
            block.buffer = get(targets[kind].binding, index);
            gl_->GetInteger64i_v(targets[kind].start, index, &block.start);
            gl_->GetInteger64i_v(targets[kind].size, index, &block.size);
        }
    }
    for (std::size_t at = 0; at < targets.size(); ++at) buffers_[at] = get(targets[at].binding);
    gl_->BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
}

void HostState::restore_bindings() const {
    // The host may have bound a borrowed buffer that has gone since, or a program that it had deleted.
    const auto living = [this](GLuint buffer) { return gl_->IsBuffer(buffer) != 0 ? buffer : 0; };
    gl_->UseProgram(gl_->IsProgram(program_) != 0 ? program_ : 0);
    gl_->BindVertexArray(vertex_array_);
    gl_->BindFramebuffer(GL_DRAW_FRAMEBUFFER, draw_framebuffer_);
    gl_->BindFramebuffer(GL_READ_FRAMEBUFFER, read_framebuffer_);
    for (GLuint unit = 0; unit < textures_.size(); ++unit) {
        gl_->ActiveTexture(GL_TEXTURE0 + unit);
        gl_->BindTexture(GL_TEXTURE_2D, textures_[unit].picture);
        gl_->BindTexture(GL_TEXTURE_BUFFER, textures_[unit].texels);
        gl_->BindSampler(unit, textures_[unit].sampler);
    }
    gl_->ActiveTexture(active_texture_);
    for (GLuint unit = 0; unit < images_.size(); ++unit) {
        const ImageUnit& image = images_[unit];
        gl_->BindImageTexture(unit, static_cast<GLuint>(image.texture), image.level,
                              static_cast<GLboolean>(image.is_layered), image.layer,
                              static_cast<GLenum>(image.access), static_cast<GLenum>(image.format));
    }
    for (std::size_t kind = 0; kind < blocks_.size(); ++kind) {
        for (GLuint index = 0; index < blocks_[kind].size(); ++index) {
            const Block& block = blocks_[kind][index];
            const GLuint buffer = living(static_cast<GLuint>(block.buffer));
            if (buffer != 0 && block.size > 0) {
                gl_->BindBufferRange(targets[kind].target, index, buffer, block.start, block.size);
            } else {
                gl_->BindBufferBase(targets[kind].target, index, buffer);
            }
        }
    }
    for (std::size_t at = 0; at < targets.size(); ++at)
        gl_->BindBuffer(targets[at].target, living(buffers_[at]));
}

HostState::Drawing HostState::get_drawing() const {
    const auto first = [this](GLenum name) { return static_cast<GLenum>(get(name, 0)); };
    Drawing drawing{.blend_factors = {first(GL_BLEND_SRC_RGB), first(GL_BLEND_DST_RGB),
                                      first(GL_BLEND_SRC_ALPHA), first(GL_BLEND_DST_ALPHA)},
                    .blend_equations = {first(GL_BLEND_EQUATION_RGB), first(GL_BLEND_EQUATION_ALPHA)},
                    .depth_function = get(GL_DEPTH_FUNC),
                    .polygon_mode = get(GL_POLYGON_MODE),
                    .front_face = get(GL_FRONT_FACE),
                    .provoking_vertex = get(GL_PROVOKING_VERTEX),
                    .blends = gl_->IsEnabledi(GL_BLEND, 0) != 0,
                    .scissors = gl_->IsEnabledi(GL_SCISSOR_TEST, 0) != 0};
    gl_->GetFloati_v(GL_VIEWPORT, 0, drawing.viewport.data());
    gl_->GetDoublei_v(GL_DEPTH_RANGE, 0, drawing.depth_range.data());
    gl_->GetBooleani_v(GL_COLOR_WRITEMASK, 0, drawing.colour_mask.data());
    gl_->GetDoublev(GL_DEPTH_CLEAR_VALUE, &drawing.clear_depth);
    gl_->GetBooleanv(GL_DEPTH_WRITEMASK, &drawing.depth_mask);
    if (clip_control_ != nullptr) drawing.clip = {get(clip_origin), get(clip_depth_mode)};
    return drawing;
}

void HostState::set_drawing(const Drawing& drawing) const {
    gl_->ViewportIndexedfv(0, drawing.viewport.data());
    gl_->DepthRangeIndexed(0, drawing.depth_range[0], drawing.depth_range[1]);
    const auto [red, green, blue, alpha] = drawing.colour_mask;
    gl_->ColorMaski(0, red, green, blue, alpha);
    const auto [source, destination, source_alpha, destination_alpha] = drawing.blend_factors;
    gl_->BlendFuncSeparatei(0, source, destination, source_alpha, destination_alpha);
    gl_->BlendEquationSeparatei(0, drawing.blend_equations[0], drawing.blend_equations[1]);
    if (clip_control_ != nullptr) clip_control_(drawing.clip[0], drawing.clip[1]);
    gl_->DepthFunc(drawing.depth_function);
    gl_->PolygonMode(GL_FRONT_AND_BACK, drawing.polygon_mode);
    gl_->FrontFace(drawing.front_face);
    gl_->ProvokingVertex(drawing.provoking_vertex);
    gl_->ClearDepth(drawing.clear_depth);
    gl_->DepthMask(drawing.depth_mask);
    (drawing.blends ? gl_->Enablei : gl_->Disablei)(GL_BLEND, 0);
    (drawing.scissors ? gl_->Enablei : gl_->Disablei)(GL_SCISSOR_TEST, 0);
}

}  // namespace sunaba
