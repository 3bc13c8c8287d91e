#include "files/obj_reader.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

#include <fmt/format.h>

#include "core/text.hpp"
#include "files/text_file.hpp"

namespace sunaba {
namespace {

constexpr std::size_t max_corners = 1024;
constexpr double furthest = 1e9;

/// The statements that say nothing of a polygon's shape.
constexpr std::array<std::string_view, 19> passed_over{
    "vt",     "vn",     "vp",     "o",   "g",     "s",        "mg",       "l",          "p",        "usemtl",
    "mtllib", "usemap", "maplib", "lod", "bevel", "c_interp", "d_interp", "shadow_obj", "trace_obj"};
constexpr std::array<std::string_view, 14> of_curves{"cstype", "deg",  "bmat", "step", "curv",
                                                     "curv2",  "surf", "parm", "trim", "hole",
                                                     "scrv",   "sp",   "end",  "con"};

template <class Number>
std::optional<Number> number_in(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    Number number = 0;
    const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc() && stop == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

class ObjReader {
public:
    ObjReader(std::string_view text, std::string_view file) : rest_(text), file_(file) {}

    Mesh read() {
        while (next_statement()) {
            if (words_.empty()) continue;
            if (words_[0] == "v") {
                add_vertex();
            } else if (words_[0] == "f") {
                add_face();
            } else if (std::ranges::count(passed_over, words_[0]) +
                           std::ranges::count(of_curves, words_[0]) ==
                       0) {
                fail(fmt::format("{} is no statement of an OBJ file", excerpt(words_[0])));
            }
        }
        // A face may name a vertex that comes after it, so the faces wait for the end.
        for (Face& face : faces_) {
            line_ = face.line;
            const std::size_t last = std::ranges::max(face.corners);
            if (last >= mesh_.vertices.size())
                fail(fmt::format("this face names vertex {}, and the file has {}", last + 1,
                                 mesh_.vertices.size()));
            add_polygon(mesh_, std::move(face.corners));
        }
        settle_colours();
        Mesh whole = welded(mesh_);
        if (whole.triangles.empty()) fail("the file has no faces; export it as polygons");
        return whole;
    }

private:
    struct Face {
        std::vector<std::uint32_t> corners;
        std::size_t line;
    };

    [[noreturn]] void fail(std::string_view problem) const { fail_at(file_, line_, problem); }

    /// Splits the next line into words, and the lines that a backslash joins to it.
    bool next_statement() {
        if (rest_.empty()) return false;
        words_.clear();
        line_ = lines_read_ + 1;
        for (bool goes_on = true; goes_on && !rest_.empty();) {
            std::string_view line = take_line(rest_);
            ++lines_read_;
            line = trimmed(line.substr(0, line.find('#')));
            goes_on = line.ends_with('\\');
            line = trimmed(line.substr(0, line.size() - (goes_on ? 1 : 0)));
            while (!line.empty()) {
                words_.push_back(line.substr(0, line.find_first_of(" \t")));
                line = trimmed(line.substr(words_.back().size()));
            }
        }
        return true;
    }

    [[nodiscard]] double real_at(std::size_t word) const {
        const std::optional<double> number = number_in<double>(words_[word]);
        if (!number || !(std::abs(*number) <= furthest)) {
            fail(fmt::format(
                "{} is not a number from {} to {}{}", excerpt(words_[word]), -furthest, furthest,
                words_[word].find(',') != std::string_view::npos ? "; an OBJ file has decimal points" : ""));
        }
        return *number;
    }

    // x y z, then a weight for curves, or a colour with or without alpha.
    void add_vertex() {
        const std::size_t numbers = words_.size() - 1;
        if (numbers < 3 || numbers == 5 || numbers > 7)
            fail(fmt::format("a vertex has x y z and perhaps r g b, and this one has {} numbers", numbers));
        mesh_.vertices.emplace_back(real_at(1), real_at(2), real_at(3));
        for (std::size_t word = 4; word <= numbers; ++word) {
            const double value = real_at(word);
            if (numbers < 6) continue;
            if (value < -0.01 || value > 255)
                fail(fmt::format("a colour goes from 0 to 1, or to 255, not {}", value));
            if (word < 7) brightest_ = std::max(brightest_.value_or(0), value);
        }
        mesh_.reds.push_back(numbers >= 6 ? real_at(4) : 255);
    }

    // Each corner is v, v/vt, v//vn or v/vt/vn. A negative index counts back from the last vertex so far.
    void add_face() {
        const std::size_t corners = words_.size() - 1;
        if (corners < 3 || corners > max_corners)
            fail(fmt::format("a face needs 3 to {} corners, and this one has {}", max_corners, corners));
        faces_.push_back({{}, line_});
        for (std::size_t word = 1; word <= corners; ++word) {
            const std::int64_t index =
                number_in<std::int32_t>(words_[word].substr(0, words_[word].find('/'))).value_or(0);
            if (index == 0)
                fail(fmt::format("{} is not a vertex's number; they count from 1", excerpt(words_[word])));
            if (index < -std::ssize(mesh_.vertices))
                fail(fmt::format("this face names vertex {}, and only {} come before it", index,
                                 mesh_.vertices.size()));
            faces_.back().corners.push_back(
                static_cast<std::uint32_t>(index > 0 ? index - 1 : std::ssize(mesh_.vertices) + index));
        }
    }

    /// Some programs write colours up to 255. A vertex without one, in a file that has some, is white.
    void settle_colours() {
        if (!brightest_) mesh_.reds.clear();
        const double white = brightest_ >= 2 ? 255 : 1;
        for (double& red : mesh_.reds) red = std::clamp(red / white, 0.0, 1.0);
    }

    std::string_view rest_;
    std::string_view file_;
    std::size_t line_ = 1;
    std::size_t lines_read_ = 0;
    std::vector<std::string_view> words_;
    std::vector<Face> faces_;
    std::optional<double> brightest_;
    Mesh mesh_;
};

}  // namespace

Mesh parse_obj(std::string_view text, std::string_view file) {
    return ObjReader(text, file).read();
}

Mesh read_obj_file(const std::filesystem::path& path) {
    return parse_obj(read_text_file(path, max_obj_mebibytes), to_text(path));
}

}  // namespace sunaba
