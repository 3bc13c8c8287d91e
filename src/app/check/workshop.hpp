#pragma once

#include <optional>

#include "session/session.hpp"

namespace sunaba {

/// Where the checks run their scenes, one at a time. A scene that is like the one before keeps its kernels.
/// A driver with no shader cache would otherwise compile them again for each check.
class Workshop {
public:
    explicit Workshop(Gpu& gpu) : gpu_(&gpu) {}

    /// At tick 0. It takes the place of the scene before.
    Session& open(const Scene& scene) {
        if (!session_) return session_.emplace(*gpu_, scene);
        session_->apply({.actions = {Action::reset}});
        session_->revise(scene);
        return *session_;
    }
    /// After a failure, so that the next check starts clean.
    void clear() { session_.reset(); }

    [[nodiscard]] Gpu& gpu() const { return *gpu_; }
    [[nodiscard]] Device& device() const { return gpu_->device; }

private:
    Gpu* gpu_;
    std::optional<Session> session_;
};

}  // namespace sunaba
