#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace sunaba {

/// Paths are UTF-8 in arguments, messages and the window, on every system.
[[nodiscard]] std::filesystem::path to_path(std::string_view utf8);
[[nodiscard]] std::string to_text(const std::filesystem::path& path);

/// The absolute path by which a scene names a file. Throws an InputError unless it is UTF-8, since neither a
/// scene file nor a recording could hold it.
[[nodiscard]] std::string name_in_scene(const std::filesystem::path& path);

/// The same for a name in a scene file of that folder. That of a built-in file stays as it is.
[[nodiscard]] std::string anchored_name(const std::string& name, const std::filesystem::path& folder);

/// The absolute path with its links followed, so that two names of one file are equal. The file need not
/// exist.
[[nodiscard]] std::filesystem::path resolved(const std::filesystem::path& path);

/// The extension in lower case, with its dot.
[[nodiscard]] std::string extension_of(const std::filesystem::path& path);

/// Throws an InputError if the file is missing, unreadable or past the limit.
[[nodiscard]] std::string read_bytes(const std::filesystem::path& path, std::size_t max_mebibytes);

/// Reads a file however an editor saved it: UTF-16 becomes UTF-8, a byte-order mark goes, and every
/// line ends in LF. Throws an InputError if it is missing, unreadable, not text or past the limit.
[[nodiscard]] std::string read_text_file(const std::filesystem::path& path, std::size_t max_mebibytes);

/// Throws an InputError that reads "file:line: problem".
[[noreturn]] void fail_at(std::string_view file, std::size_t line, std::string_view problem);

}  // namespace sunaba
