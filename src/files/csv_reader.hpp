#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/parameter.hpp"

namespace sunaba {

inline constexpr std::size_t max_csv_mebibytes = 256;

/// The columns that a kind of file may have, in lower case.
struct CsvColumns {
    std::span<const std::string_view> known;
    std::size_t required = 0;  ///< The first so many.
};

/// Reads numbers from a table as spreadsheets and people save one: commas, semicolons, tabs or bars;
/// quotes; decimal commas and grouped thousands; columns in any order and letter case; empty rows; a title
/// above the header. Every failure is an InputError with the file and the line.
class CsvReader {
public:
    /// The header is the first row that names all the required columns.
    CsvReader(const std::filesystem::path& path, CsvColumns form);
    /// From a text whose lines end in LF. `name` stands for it in messages.
    CsvReader(std::string text, std::string name, CsvColumns form);

    /// The header's names, in lower case. An r, a rad or a diameter that can only give the radius has that
    /// name.
    [[nodiscard]] const std::vector<std::string>& columns() const { return columns_; }

    /// Moves to the next row that is not empty, and returns false after the last.
    bool next_row();

    /// This row's number in a column. Without a `fallback`, an empty cell is an error.
    [[nodiscard]] double real(std::string_view column, Range range,
                              std::optional<double> fallback = {}) const;
    [[nodiscard]] std::int64_t integer(std::string_view column, Range range,
                                       std::optional<double> fallback = {}) const;
    /// 1 or 0, also written true or false, yes or no.
    [[nodiscard]] bool flag(std::string_view column, bool fallback) const;
    /// The place of this row's word among `choices`, in any letter case. An empty cell takes the first.
    [[nodiscard]] std::size_t choice(std::string_view column,
                                     std::span<const std::string_view> choices) const;

    [[nodiscard]] std::size_t line() const { return line_; }
    [[noreturn]] void fail(std::string_view problem) const;

private:
    /// A title is free text, whose quotes need not pair up.
    enum class Quotes : std::uint8_t { span_lines, end_with_line };

    /// The first cell of each style that the other style cannot read, with its line.
    struct Witnesses {
        std::string of_point;
        std::string of_comma;
    };

    void find_header(std::span<const std::string_view> required);
    void name_columns();
    bool read_record(Quotes quotes);
    bool read_row();
    Witnesses find_witnesses(std::span<const std::string_view> known);
    [[nodiscard]] std::string_view cell(std::string_view column) const;
    [[nodiscard]] std::optional<double> number(std::string_view column, std::string_view text) const;

    std::string name_;
    std::string text_;
    char delimiter_ = ',';
    std::size_t cursor_ = 0;
    std::size_t line_ = 0;  ///< Where the present record starts.
    std::size_t next_line_ = 1;
    Witnesses witnesses_;
    std::string radius_heading_;  ///< What the file calls the radius.
    std::vector<std::string> columns_;
    std::vector<std::string> cells_;
};

}  // namespace sunaba
