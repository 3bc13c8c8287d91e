#include "gpu/instrument.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "gpu/shader_interface.hpp"

namespace sunaba {
namespace {

constexpr std::array<std::string_view, 5> replaced{"main", "gl_GlobalInvocationID", "gl_LocalInvocationID",
                                                   "gl_LocalInvocationIndex", "gl_WorkGroupID"};

std::size_t closing_bracket(std::string_view text, std::size_t opening) {
    std::size_t at = opening;
    for (int depth = 1; depth > 0 && ++at < text.size();) {
        if (text[at] == '[') ++depth;
        if (text[at] == ']') --depth;
    }
    return at;
}

/// A macro can stand in for texelFetch, but not for brackets or for a built-in variable.
std::string with_checked_names(std::string_view text, const std::vector<std::string>& arrays) {
    std::multimap<std::size_t, std::string> insertions;
    for (const std::string_view word : words_of(text)) {
        const auto start = static_cast<std::size_t>(word.begin() - text.begin());
        const std::size_t end = start + word.size();
        if (std::ranges::count(replaced, word) > 0) insertions.emplace(start, "checked_");
        if (std::ranges::count(arrays, word) == 0 || !text.substr(end).starts_with('[')) continue;
        const std::size_t close = closing_bracket(text, end);
        if (text.substr(close).starts_with("]; }")) continue;  // its declaration
        insertions.emplace(end + 1, fmt::format("CHECKED_ELEMENT({}, ", word));
        insertions.emplace(close, ")");
    }
    std::string result;
    std::size_t done = 0;
    for (const auto& [at, words] : insertions) {
        result.append(text.substr(done, at - done)) += words;
        done = at;
    }
    return result.append(text.substr(done));
}

}  // namespace

std::string instrumented(const ShaderFiles& files, const ShaderSource& source, bool is_kernel,
                         std::size_t shader, std::vector<CheckedBuffer>& checked) {
    ShaderInterface interface;
    interface.add(source);
    std::string numbers;
    std::vector<std::string> arrays;
    for (const Declaration& declaration : interface.declarations) {
        if (!declaration.is_texels() && declaration.array.empty()) continue;
        checked.push_back({buffer_behind(declaration.name), shader});
        if (!declaration.is_texels()) arrays.push_back(declaration.array);
        numbers +=
            fmt::format("const int {}_number = {};\n",
                        declaration.is_texels() ? declaration.name : declaration.array, checked.size());
    }
    if (numbers.empty() && !is_kernel) return source.text();

    const std::string_view text = source.text();
    const std::size_t body = text.find('\n') + 1;
    return fmt::format("{}#define IS_KERNEL {:d}\n#define SHARES_MEMORY {:d}\n{}{}#line 2\n{}{}",
                       text.substr(0, body), is_kernel, text.find("barrier()") != std::string_view::npos,
                       numbers, files.at("shared/hazards.glsl").text,
                       with_checked_names(text.substr(body), arrays),
                       files.at("shared/hazards_main.glsl").text);
}

}  // namespace sunaba
