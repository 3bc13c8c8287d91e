#include "files/csv_reader.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "files/csv_numbers.hpp"
#include "files/text_file.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

constexpr std::size_t max_title_lines = 100;
constexpr std::size_t max_columns = 16384;  // as many as a spreadsheet has

/// Which of the columns gives the radius. An r may also be red, or a polar coordinate.
std::string_view radius_among(const std::vector<std::string>& columns) {
    const auto has = [&columns](std::string_view name) { return std::ranges::count(columns, name) > 0; };
    std::vector<std::string_view> names;
    if (has("r") && !(has("g") && has("b")) && !has("theta") && !has("phi")) names.emplace_back("r");
    for (const std::string_view name : {"rad", "diameter"}) {
        if (has(name)) names.push_back(name);
    }
    return names.size() == 1 && !has("radius") ? names.front() : "radius";
}

}  // namespace

CsvReader::CsvReader(const std::filesystem::path& path, CsvColumns form)
    : CsvReader(read_text_file(path, max_csv_mebibytes), to_text(path), form) {}

CsvReader::CsvReader(std::string text, std::string name, CsvColumns form)
    : name_(std::move(name)), text_(std::move(text)) {
    find_header(form.known.first(form.required));
    for (const std::string& column : columns_) {
        if (!column.empty() && std::ranges::count(columns_, column) > 1) {
            fail(fmt::format("the header has the column {} twice", excerpt(column)));
        }
    }
    // Between commas, a number can have one of its own only in quotes.
    if (delimiter_ != ',' || text_.find('"', cursor_) != std::string::npos)
        witnesses_ = find_witnesses(form.known);
}

void CsvReader::name_columns() {
    columns_.clear();
    for (const std::string& name : cells_) columns_.push_back(lower_case(name));
    // NumPy writes its header as a comment.
    if (columns_[0].starts_with('#')) columns_[0] = std::string(trimmed(columns_[0].substr(1)));
    radius_heading_ = radius_among(columns_);
    std::ranges::replace(columns_, radius_heading_, std::string("radius"));
}

CsvReader::Witnesses CsvReader::find_witnesses(std::span<const std::string_view> known) {
    const std::tuple place{cursor_, line_, next_line_};
    Witnesses found;
    while (read_row()) {
        for (const std::string_view column : known) {
            const std::string_view text = cell(column);
            const CellReadings readings = readings_of(text);
            if (readings.with_decimal_point.has_value() == readings.with_decimal_comma.has_value()) continue;
            std::string& witness = readings.with_decimal_point ? found.of_point : found.of_comma;
            if (witness.empty()) witness = fmt::format("{} on line {}", excerpt(text), line_);
        }
    }
    std::tie(cursor_, line_, next_line_) = place;
    return found;
}

void CsvReader::find_header(std::span<const std::string_view> required) {
    std::size_t most_found = 0;
    std::size_t closest_line = 1;
    std::string closest_problem = "no header was found";
    for (const char delimiter : {',', ';', '\t', '|'}) {
        delimiter_ = delimiter;
        cursor_ = 0;
        next_line_ = 1;
        while (next_line_ <= max_title_lines && read_record(Quotes::end_with_line)) {
            name_columns();
            const auto present = [this](std::string_view name) {
                return std::ranges::count(columns_, name) > 0;
            };
            const auto found = static_cast<std::size_t>(std::ranges::count_if(required, present));
            if (found == required.size()) return;
            if (found > most_found) {
                most_found = found;
                closest_line = line_;
                closest_problem = fmt::format("the header has no column {}",
                                              quote(*std::ranges::find_if_not(required, present)));
            }
        }
    }
    if (most_found == 0 && cursor_ < text_.size())
        closest_problem += fmt::format(" in the first {} lines", max_title_lines);
    fail_at(name_, closest_line,
            fmt::format("{}; the file needs the columns {}", closest_problem, fmt::join(required, ", ")));
}

bool CsvReader::read_record(Quotes quotes) {
    if (cursor_ >= text_.size()) return false;
    line_ = next_line_;
    cells_.assign(1, {});
    bool quoted = false;
    while (cursor_ < text_.size()) {
        const char letter = text_[cursor_++];
        if (letter == '\n') ++next_line_;
        if (letter == '\n' && (!quoted || quotes == Quotes::end_with_line)) break;
        if (letter == '"' && quoted && text_[cursor_] == '"') {
            cells_.back() += text_[cursor_++];
        } else if (letter == '"' && (quoted || trimmed(cells_.back()).empty())) {
            quoted = !quoted;
        } else if (letter == delimiter_ && !quoted) {
            if (cells_.size() == max_columns)
                fail(fmt::format("the row has more than {} cells", max_columns));
            cells_.emplace_back();
        } else {
            cells_.back() += letter;
        }
    }
    if (quoted && quotes == Quotes::span_lines) fail("a quote is opened and never closed");
    for (std::string& text : cells_) text = std::string(trimmed(text));
    return true;
}

bool CsvReader::read_row() {
    while (read_record(Quotes::span_lines)) {
        while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
        // A comment needs its space, since a spreadsheet's errors, such as #N/A, start with # too.
        if (!cells_.empty() && cells_.front() != "#" && !cells_.front().starts_with("# ")) return true;
    }
    return false;
}

bool CsvReader::next_row() {
    if (!read_row()) return false;
    if (cells_.size() > columns_.size() || (cells_.size() > 1 && columns_[cells_.size() - 1].empty())) {
        fail(delimiter_ == ',' ? "the row has more cells than the header has names; with decimal commas, "
                                 "separate the cells by semicolons"
                               : "the row has more cells than the header has names");
    }
    return true;
}

std::string_view CsvReader::cell(std::string_view column) const {
    const auto index = static_cast<std::size_t>(std::ranges::find(columns_, column) - columns_.begin());
    return index < cells_.size() ? std::string_view(cells_[index]) : std::string_view();
}

std::optional<double> CsvReader::number(std::string_view column, std::string_view text) const {
    const CellReadings readings = readings_of(text);
    if (!readings.is_ambiguous())
        return readings.with_decimal_point ? readings.with_decimal_point : readings.with_decimal_comma;
    const auto& [of_point, of_comma] = witnesses_;
    // Cells that are separated by commas have decimal points, unless the file shows otherwise.
    const bool is_plain = delimiter_ == ',' && text.find(',') == std::string_view::npos;
    if (of_comma.empty() && (is_plain || !of_point.empty())) return readings.with_decimal_point;
    if (of_point.empty() && !of_comma.empty()) return readings.with_decimal_comma;
    const std::string doubt = of_point.empty()
                                  ? "no other number shows which"
                                  : fmt::format("the file has both {} and {}", of_point, of_comma);
    std::string digits(text);
    std::erase_if(digits, [](char letter) { return letter == '.' || letter == ','; });
    fail(fmt::format("{0} {1} could have decimals or grouped thousands, and {2}; write {3}0 or {4}", column,
                     excerpt(text), doubt, text, digits));
}

double CsvReader::real(std::string_view column, Range range, std::optional<double> fallback) const {
    const std::string_view text = cell(column);
    if (text.empty() && fallback) return *fallback;
    const std::string_view heading = column == "radius" ? std::string_view(radius_heading_) : column;
    const double radii = heading == "diameter" ? 2 : 1;
    if (text.empty()) fail(fmt::format("{} is empty", heading));
    const std::optional<double> value = number(heading, text);
    const bool is_in_range = value && *value >= radii * range.low && *value <= radii * range.high;
    if (!is_in_range) {
        fail(fmt::format("{} must be a number from {} to {}, not {}", heading, radii * range.low,
                         radii * range.high, excerpt(text)));
    }
    return *value / radii;
}

std::int64_t CsvReader::integer(std::string_view column, Range range, std::optional<double> fallback) const {
    const double value = real(column, range, fallback);
    if (value != std::floor(value))
        fail(fmt::format("{} must be a whole number, not {}", column, excerpt(cell(column))));
    return static_cast<std::int64_t>(value);
}

bool CsvReader::flag(std::string_view column, bool fallback) const {
    const std::string word = lower_case(cell(column));
    if (word.empty()) return fallback;
    const CellReadings readings = readings_of(word);
    const auto is = [&readings](double value) {
        return readings.with_decimal_point == value || readings.with_decimal_comma == value;
    };
    if (word == "true" || word == "yes" || is(1)) return true;
    if (word == "false" || word == "no" || is(0)) return false;
    fail(fmt::format("{} must be 1 or 0, not {}", column, excerpt(cell(column))));
}

std::size_t CsvReader::choice(std::string_view column, std::span<const std::string_view> choices) const {
    const std::string word = lower_case(cell(column));
    const auto found = word.empty() ? choices.begin() : std::ranges::find(choices, word);
    if (found == choices.end())
        fail(fmt::format("{} must be one of {}, not {}", column, fmt::join(choices, ", "),
                         excerpt(cell(column))));
    return static_cast<std::size_t>(found - choices.begin());
}

void CsvReader::fail(std::string_view problem) const {
    fail_at(name_, line_, problem);
}

}  // namespace sunaba
