#pragma once

#include <optional>
#include <string>
#include <vector>

#include <glad/gl.h>

namespace sunaba {

/// An OpenGL context with no window, current on this thread while it lives.
class HeadlessContext {
public:
    /// Takes the first device that offers OpenGL 4.3. If none does it takes any context, so that Device
    /// can say what was found. Throws an Error if there is no OpenGL at all.
    explicit HeadlessContext(bool debug = false);
    /// Takes only that one of `devices`, given by its number from 1 or a part of its name. Throws an
    /// InputError that lists them if there is no such one.
    explicit HeadlessContext(const std::optional<std::string>& device, bool debug = false);
    ~HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

    /// For a process that may have other contexts. False if another thread has this one.
    [[nodiscard]] bool make_current() const;

    static GLADapiproc get_proc_address(const char* name);

    /// The name of each EGL device. It tries them in turn, so call it while there is no context.
    [[nodiscard]] static std::vector<std::string> devices();

private:
    explicit HeadlessContext(const std::vector<void*>& displays, bool debug);

    bool open(void* display, const int* attributes);

    void* display_ = nullptr;
    void* context_ = nullptr;
};

}  // namespace sunaba
