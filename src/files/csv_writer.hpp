#pragma once

#include <filesystem>

#include "core/table.hpp"
#include "files/output_file.hpp"

namespace sunaba {

/// Writes tables one below another under a single header. Reals have 9 significant digits, enough to
/// give a 32-bit float back exactly, and always a point: Blender types a column by its first value.
class CsvWriter {
public:
    explicit CsvWriter(const std::filesystem::path& path) : file_(path) {}

    void append(const Table& table);
    void commit() { file_.commit(); }

private:
    OutputFile file_;
    bool has_header_ = false;
};

}  // namespace sunaba
