#include "gpu/shader_source.hpp"

#include <algorithm>
#include <cctype>
#include <regex>
#include <set>

#include <fmt/format.h>

#include "core/text.hpp"
#include "files/text_file.hpp"
#include "gpu/parameter_glsl.hpp"

namespace sunaba {
namespace {

/// What follows `directive` on the line, without a comment.
std::optional<std::string_view> argument_of(std::string_view directive, std::string_view line) {
    line = trimmed(line.substr(0, line.find("//")));
    return line.starts_with(directive) ? std::optional(trimmed(line.substr(directive.size()))) : std::nullopt;
}

void add_arguments(std::string_view directive, std::string_view line, std::vector<std::string>& names) {
    for (const std::string_view name : words_of(argument_of(directive, line).value_or("")))
        names.emplace_back(name);
}

}  // namespace

std::vector<std::string_view> words_of(std::string_view glsl) {
    const auto is_letter = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
    std::vector<std::string_view> words;
    for (const auto* start = glsl.begin();
         (start = std::find_if(start, glsl.end(), is_letter)) != glsl.end();)
        start += words.emplace_back(start, std::find_if_not(start, glsl.end(), is_letter)).size();
    return words;
}

ShaderSource::ShaderSource(const ShaderFiles& files, std::string_view name,
                           const std::vector<std::string_view>& on, std::size_t group_size) {
    struct OpenFile {
        std::string_view rest;
        Place place;
    };
    static const ShaderFile parameters{parameter_declarations(), "the parameter table"};
    const ShaderFile& top = files.at(std::string(name));
    std::vector<OpenFile> open{{top.text, {top.origin}}};
    std::set<std::string_view> included{name};

    append("#version 430 core", {top.origin, 1});
    append(fmt::format("#define GROUP_SIZE {}", group_size), {top.origin, 1});
    while (!open.empty()) {
        if (open.back().rest.empty()) {
            open.pop_back();
            continue;
        }
        const std::string_view line = take_line(open.back().rest);
        Place& place = open.back().place;
        ++place.line;
        if (std::optional<std::string_view> file = argument_of("#include", line)) {
            if (file->size() < 2 || !file->starts_with('"') || !file->ends_with('"')) {
                fail_at(place.file, place.line, "write an include as #include \"folder/file.glsl\"");
            }
            file = file->substr(1, file->size() - 2);
            const auto found = files.find(*file);
            if (found == files.end() && file != parameters_include) {
                fail_at(place.file, place.line,
                        fmt::format("there is no shader file {} to include", excerpt(*file)));
            }
            const ShaderFile& next = found == files.end() ? parameters : found->second;
            if (included.insert(*file).second) open.push_back({next.text, {next.origin}});
        } else if (const std::optional<std::string_view> variant = argument_of("#pragma variant", line)) {
            switches_.emplace_back(*variant);
            append(fmt::format("#define {} {}", *variant, std::ranges::count(on, *variant)), place);
        } else if (!argument_of("#version", line)) {
            add_arguments("#pragma reads", line, reads_);
            add_arguments("#pragma writes", line, writes_);
            append(line, place);
        }
    }
}

void ShaderSource::append(std::string_view line, const Place& place) {
    text_.append(line) += '\n';
    places_.push_back(place);
}

std::string ShaderSource::place_of(std::size_t line) const {
    const Place& place = places_[std::clamp<std::size_t>(line, 1, places_.size()) - 1];
    return fmt::format("{}:{}", place.file, place.line);
}

std::string ShaderSource::locate(std::string_view log) const {
    // Mesa writes "0:12(3): ", NVIDIA "0(12) : ", and AMD and Intel "ERROR: 0:12: ".
    const std::regex location(R"(^(?:ERROR: |WARNING: )?\d+[:(](\d{1,9})(?:\(\d+)?\)? ?: ?)");
    constexpr std::size_t longest_location = 40;
    constexpr int max_log_lines = 8;  // later errors mostly follow from the first
    std::string located;
    for (int lines = 0; lines < max_log_lines && !log.empty(); ++lines) {
        const std::string_view line = take_line(log);
        const std::string start(line.substr(0, longest_location));
        std::smatch match;
        if (std::regex_search(start, match, location)) {
            located +=
                fmt::format("{}: {}\n", place_of(std::stoul(match[1])), line.substr(match.str().size()));
        } else if (!trimmed(line).empty()) {
            located += fmt::format("{}: {}\n", places_.front().file, line);
        }
    }
    return std::string(trimmed(located));
}

}  // namespace sunaba
