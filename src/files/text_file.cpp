#include "files/text_file.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/format.h>
#include <utf8.h>

#include "core/embedded.hpp"
#include "core/text.hpp"
#include "files/record_file.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

[[noreturn]] void fail_to_read(const std::filesystem::path& path, std::string_view cause) {
    throw InputError(fmt::format("cannot read {}: {}", to_text(path), cause));
}

std::string from_utf16(const std::filesystem::path& path, std::string_view bytes, bool big_endian) {
    if (bytes.size() % 2 != 0) fail_to_read(path, "its UTF-16 text is cut short");
    std::u16string units(bytes.size() / 2, u'\0');
    for (std::size_t i = 0; i < units.size(); ++i) {
        const auto first = static_cast<unsigned char>(bytes[2 * i]);
        const auto second = static_cast<unsigned char>(bytes[2 * i + 1]);
        units[i] = static_cast<char16_t>(big_endian ? first * 256 + second : second * 256 + first);
    }
    try {
        return utf8::utf16to8(units);
    } catch (const utf8::exception&) {
        fail_to_read(path, "its UTF-16 text is damaged");
    }
}

std::string with_line_feeds(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    char previous = '\0';
    for (const char letter : text) {
        if (letter != '\n' || previous != '\r') result += letter == '\r' ? '\n' : letter;
        previous = letter;
    }
    return result;
}

}  // namespace

std::filesystem::path to_path(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string to_text(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string name_in_scene(const std::filesystem::path& path) {
    const std::filesystem::path whole = std::filesystem::absolute(path).lexically_normal();
    for (const std::filesystem::path& part : whole) {
        if (!is_utf8(to_text(part)))
            fail_to_read(whole, fmt::format("the name {} is not UTF-8, so a scene cannot hold it; rename it",
                                            excerpt(to_text(part))));
    }
    return to_text(whole);
}

std::string anchored_name(const std::string& name, const std::filesystem::path& folder) {
    return name.empty() || find_asset(name) != nullptr ? name : name_in_scene(folder / to_path(name));
}

std::filesystem::path resolved(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
}

std::string extension_of(const std::filesystem::path& path) {
    return lower_case(to_text(path.extension()));
}

std::string read_bytes(const std::filesystem::path& path, std::size_t max_mebibytes) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) fail_to_read(path, "it is a folder");
    std::ifstream file(path, std::ios::binary);
    if (!file) fail_to_read(path, std::generic_category().message(errno));

    // Read in pieces and not by size, so that a pipe works and an endless one is refused.
    std::string bytes;
    std::array<char, 65536> piece{};
    while (file) {
        file.read(piece.data(), piece.size());
        bytes.append(piece.data(), static_cast<std::size_t>(file.gcount()));
        if (bytes.size() > (max_mebibytes << 20U)) {
            fail_to_read(path, fmt::format("it is larger than the limit of {} MiB", max_mebibytes));
        }
    }
    if (file.bad()) fail_to_read(path, std::generic_category().message(errno));
    return bytes;
}

std::string read_text_file(const std::filesystem::path& path, std::size_t max_mebibytes) {
    std::string bytes = read_bytes(path, max_mebibytes);
    if (bytes.starts_with(recording_signature))
        fail_to_read(path, "it is a recording, which `sunaba replay` plays");
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        bytes = from_utf16(path, bytes, bytes.front() == '\xFE');
    }
    std::string_view text = bytes;
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    while (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    if (text.find('\0') != std::string_view::npos) fail_to_read(path, "it is not a text file");
    return with_line_feeds(text);
}

void fail_at(std::string_view file, std::size_t line, std::string_view problem) {
    throw InputError(file.empty() ? std::string(problem) : fmt::format("{}:{}: {}", file, line, problem));
}

}  // namespace sunaba
