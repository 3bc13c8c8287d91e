#include "gpu/instrument.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <fmt/format.h>

#include "core/text.hpp"
#include "files/text_file.hpp"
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
    std::set<std::string_view> declared;
    for (const std::string_view word : words_of(text)) {
        const auto start = static_cast<std::size_t>(word.begin() - text.begin());
        const std::size_t end = start + word.size();
        if (std::ranges::count(replaced, word) > 0) insertions.emplace(start, "checked_");
        if (std::ranges::count(arrays, word) == 0 || !text.substr(end).starts_with('[')) continue;
        if (declared.insert(word).second) continue;  // the first is its declaration
        insertions.emplace(end + 1, fmt::format("CHECKED_ELEMENT({}, ", word));
        insertions.emplace(closing_bracket(text, end), ")");
    }
    std::string result;
    std::size_t done = 0;
    for (const auto& [at, words] : insertions) {
        result.append(text.substr(done, at - done)) += words;
        done = at;
    }
    return result.append(text.substr(done));
}

/// Lines that define WORKS_IN_GROUPS if this variant calls barrier(). They repeat the conditions round each
/// call.
std::string group_work_of(std::string_view code) {
    std::string lines;
    while (!code.empty()) {
        const std::string_view line = trimmed(take_line(code));
        if (line.starts_with("#if") || line.starts_with("#el") || line.starts_with("#endif"))
            lines.append(line) += '\n';
        if (std::ranges::count(words_of(line), "barrier") > 0) lines += "#define WORKS_IN_GROUPS\n";
    }
    return lines;
}

}  // namespace

std::string instrumented(const ShaderFiles& files, const ShaderSource& source, bool is_kernel,
                         std::size_t shader, std::vector<CheckedBuffer>& checked) {
    ShaderInterface interface;
    interface.add(source);
    std::string numbers;
    std::vector<std::string> arrays;
    for (const Declaration& declaration : interface.declarations) {
        arrays.insert(arrays.end(), declaration.arrays.begin(), declaration.arrays.end());
        for (const std::string& name :
             declaration.is_texels() ? std::vector{declaration.name} : declaration.arrays) {
            checked.push_back({buffer_behind(declaration.name), shader});
            numbers += fmt::format("const int {}_number = {};\n", name, checked.size());
        }
    }
    if (numbers.empty() && !is_kernel) return source.text();

    const std::string code = without_comments(source.text());
    std::string_view body = code;
    const std::string_view version = take_line(body);
    return fmt::format("{}\n#define IS_KERNEL {:d}\n{}{}#line 2\n{}{}{}", version, is_kernel, numbers,
                       files.at("shared/hazards.glsl").text, with_checked_names(body, arrays),
                       group_work_of(body), files.at("shared/hazards_main.glsl").text);
}

}  // namespace sunaba
