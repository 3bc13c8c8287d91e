#pragma once

#include <glad/gl.h>

namespace sunaba {

/// An OpenGL context with no window, current on this thread while it lives.
class HeadlessContext {
public:
    /// Takes the first device that offers OpenGL 4.3. If none does it takes any context, so that Device
    /// can say what was found. Throws an Error if there is no OpenGL at all.
    explicit HeadlessContext(bool debug = false);
    ~HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

    static GLADapiproc get_proc_address(const char* name);

private:
    bool open(void* display, const int* attributes);

    void* display_ = nullptr;
    void* context_ = nullptr;
};

}  // namespace sunaba
