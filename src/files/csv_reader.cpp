#include "files/csv_reader.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "core/text.hpp"
#include "files/text_file.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

constexpr std::size_t max_title_lines = 100;
constexpr std::size_t max_columns = 16384;  // as many as a spreadsheet has

std::optional<double> parse_number(std::string_view cell) {
    std::string text(cell);
    constexpr std::string_view typeset_minus = "\u2212";
    if (text.starts_with(typeset_minus)) text.replace(0, typeset_minus.size(), "-");
    if (text.starts_with('+') && !text.starts_with("+-")) text.erase(0, 1);
    std::ranges::replace(text, ',', '.');
    double number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    return stop == end && error == std::errc() ? std::optional(number) : std::nullopt;
}

/// "1,000" and "1.000" are a thousand in some countries and one in others.
bool may_group_thousands(std::string_view cell) {
    const std::size_t mark = cell.find_first_of(".,");
    return mark >= 1 && mark <= 3 && cell.size() == mark + 4 && cell.front() != '0';
}

}  // namespace

CsvReader::CsvReader(const std::filesystem::path& path, std::span<const std::string_view> required)
    : CsvReader(read_text_file(path, max_csv_mebibytes), to_text(path), required) {}

CsvReader::CsvReader(std::string text, std::string name, std::span<const std::string_view> required)
    : name_(std::move(name)), text_(std::move(text)) {
    find_header(required);
    for (const std::string& column : columns_) {
        if (!column.empty() && std::ranges::count(columns_, column) > 1) {
            fail(fmt::format("the header has the column {} twice", excerpt(column)));
        }
    }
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
            columns_.clear();
            for (const std::string& name : cells_) columns_.push_back(lower_case(name));
            // NumPy writes its header as a comment.
            if (columns_[0].starts_with('#')) columns_[0] = std::string(trimmed(columns_[0].substr(1)));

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

bool CsvReader::next_row() {
    while (read_record(Quotes::span_lines)) {
        while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
        // A comment needs its space, since a spreadsheet's errors, such as #N/A, start with # too.
        if (cells_.empty() || cells_.front() == "#" || cells_.front().starts_with("# ")) continue;
        if (cells_.size() > columns_.size() || (cells_.size() > 1 && columns_[cells_.size() - 1].empty())) {
            fail(delimiter_ == ',' ? "the row has more cells than the header has names; with decimal commas, "
                                     "separate the cells by semicolons"
                                   : "the row has more cells than the header has names");
        }
        return true;
    }
    return false;
}

std::string_view CsvReader::cell(std::string_view column) const {
    const auto index = static_cast<std::size_t>(std::ranges::find(columns_, column) - columns_.begin());
    return index < cells_.size() ? std::string_view(cells_[index]) : std::string_view();
}

double CsvReader::real(std::string_view column, Range range, std::optional<double> fallback) const {
    const std::string_view text = cell(column);
    if (text.empty() && fallback) return *fallback;
    if (text.empty()) fail(fmt::format("{} is empty", column));
    const std::optional<double> number = parse_number(text);
    if (!number || !(*number >= range.low && *number <= range.high)) {
        fail(fmt::format("{} must be a number from {} to {}, not {}", column, range.low, range.high,
                         excerpt(text)));
    }
    return *number;
}

std::int64_t CsvReader::integer(std::string_view column, Range range, std::optional<double> fallback) const {
    const double number = real(column, range, fallback);
    const std::string_view text = cell(column);
    // A file whose cells are separated by commas has decimal points, so there "1.000" is one.
    if (may_group_thousands(text) && (delimiter_ != ',' || text.find(',') != std::string_view::npos)) {
        fail(fmt::format("{} {} could have decimals or grouped thousands; write only its digits", column,
                         excerpt(text)));
    }
    if (number != std::floor(number))
        fail(fmt::format("{} must be a whole number, not {}", column, excerpt(text)));
    return static_cast<std::int64_t>(number);
}

bool CsvReader::flag(std::string_view column, bool fallback) const {
    const std::string word = lower_case(cell(column));
    if (word.empty()) return fallback;
    if (word == "true" || word == "yes" || parse_number(word) == 1.0) return true;
    if (word == "false" || word == "no" || parse_number(word) == 0.0) return false;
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
