#pragma once

#include <optional>

#include "gpu/program.hpp"

namespace sunaba {

/// A program that is compiled at its first use, so that a scene which never needs it pays nothing.
class LazyProgram {
public:
    LazyProgram(Gpu& gpu, ProgramDef def) : gpu_(&gpu), def_(std::move(def)) {}

    const Program& operator*() const { return program_ ? *program_ : program_.emplace(*gpu_, def_); }
    const Program* operator->() const { return &**this; }

private:
    Gpu* gpu_;
    ProgramDef def_;
    mutable std::optional<Program> program_;
};

}  // namespace sunaba
