#include "gpu/shader_interface.hpp"

#include <algorithm>
#include <cctype>
#include <optional>

#include "core/text.hpp"
#include "files/text_file.hpp"

namespace sunaba {
namespace {

/// From text whose first line starts as `layout(r32f) uniform readonly imageBuffer a;` or `buffer A {` does.
std::optional<Declaration> declaration_at(std::string_view text) {
    const std::string_view head = text.substr(0, text.find_first_of("[;{\n"));
    // Nearly every line ends here, which keeps a scene quick to open.
    if (head.find("uniform") == std::string_view::npos && head.find("buffer") == std::string_view::npos)
        return std::nullopt;
    const std::vector<std::string_view> words = words_of(head);
    const auto has = [&words](std::string_view word) { return std::ranges::count(words, word) > 0; };
    if (words.size() < 2 || (!has("uniform") && !has("buffer"))) return std::nullopt;
    Declaration declaration{std::string(words.back()), std::string(words[words.size() - 2])};
    if (words.front() == "layout") declaration.layout = words[1];
    declaration.is_readonly = has("readonly");
    if (declaration.type != "uniform" && declaration.type != "buffer") return declaration;
    const std::string_view block = text.substr(0, text.find('}'));
    for (const std::string_view word : words_of(block)) {
        if (word.end() != block.end() && *word.end() == '[') declaration.arrays.emplace_back(word);
    }
    return declaration;
}

}  // namespace

void ShaderInterface::add(const ShaderSource& source) {
    const std::string code = without_comments(source.text());
    for (std::string_view rest = code; !rest.empty(); static_cast<void>(take_line(rest))) {
        const std::optional<Declaration> declaration = declaration_at(rest);
        if (declaration && !has_uniform(declaration->name, declaration->type))
            declarations.push_back(*declaration);
    }
    reads.insert(reads.end(), source.reads().begin(), source.reads().end());
    writes.insert(writes.end(), source.writes().begin(), source.writes().end());
}

const Declaration* ShaderInterface::find(std::string_view name) const {
    const auto found = std::ranges::find(declarations, name, &Declaration::name);
    return found == declarations.end() ? nullptr : &*found;
}

bool ShaderInterface::has_uniform(std::string_view name, std::string_view type) const {
    return std::ranges::any_of(declarations,
                               [&](const Declaration& one) { return one.name == name && one.type == type; });
}

bool ShaderInterface::may_write(std::string_view buffer) const {
    return std::ranges::count(writes, buffer) > 0;
}

bool ShaderInterface::may_read(std::string_view buffer) const {
    return may_write(buffer) || std::ranges::count(reads, buffer) > 0;
}

std::string without_comments(std::string_view glsl) {
    std::string code;
    while (!glsl.empty()) {
        const std::string_view line = take_line(glsl);
        code.append(line.substr(0, line.find("//"))) += '\n';
    }
    return code;
}

std::string buffer_behind(std::string_view name) {
    if (name.ends_with("_rw") || name.ends_with("_block")) name = name.substr(0, name.rfind('_'));
    std::string buffer(name);
    buffer.front() = static_cast<char>(std::tolower(static_cast<unsigned char>(buffer.front())));
    return buffer;
}

}  // namespace sunaba
