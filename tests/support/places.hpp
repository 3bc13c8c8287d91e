// Where the tests find what is outside them. Packed tests are told by SUNABA_PACKAGE, their top folder.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sunaba {

/// Whether these tests were carried away from their build, to a machine that may have little installed.
[[nodiscard]] bool is_packed();
/// The program under test.
[[nodiscard]] std::string program_path();
/// A file or a folder of the repository, such as "assets/scenes".
[[nodiscard]] std::filesystem::path source_path(std::string_view name);
/// What the build made of a file in tests/tools. Packed tests have none.
[[nodiscard]] std::filesystem::path built_tool(std::string_view name);

}  // namespace sunaba
