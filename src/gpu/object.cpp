#include "gpu/object.hpp"

namespace sunaba {

Object::Object(Device& device, GLenum type, const char* label, GLenum texture_target)
    : gl_(&device.gl), type_(type) {
    switch (type) {
        case GL_BUFFER:
            gl_->GenBuffers(1, &name_);
            gl_->BindBuffer(GL_COPY_WRITE_BUFFER, name_);
            break;
        case GL_TEXTURE:
            gl_->GenTextures(1, &name_);
            gl_->BindTexture(texture_target, name_);
            break;
        case GL_FRAMEBUFFER:
            gl_->GenFramebuffers(1, &name_);
            gl_->BindFramebuffer(GL_FRAMEBUFFER, name_);
            break;
        case GL_VERTEX_ARRAY:
            gl_->GenVertexArrays(1, &name_);
            gl_->BindVertexArray(name_);
            break;
        case GL_PROGRAM: name_ = gl_->CreateProgram(); break;
        default:
            // A query cannot take a label before its first use.
            gl_->GenQueries(1, &name_);
            return;
    }
    gl_->ObjectLabel(type, name_, -1, label);
}

Object::~Object() {
    switch (type_) {
        case GL_BUFFER: gl_->DeleteBuffers(1, &name_); break;
        case GL_TEXTURE: gl_->DeleteTextures(1, &name_); break;
        case GL_FRAMEBUFFER: gl_->DeleteFramebuffers(1, &name_); break;
        case GL_VERTEX_ARRAY: gl_->DeleteVertexArrays(1, &name_); break;
        case GL_PROGRAM: gl_->DeleteProgram(name_); break;
        case GL_QUERY: gl_->DeleteQueries(1, &name_); break;
        default: break;
    }
}

}  // namespace sunaba
