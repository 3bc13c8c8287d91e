#include "files/point_files.hpp"

#include <bit>
#include <span>

#include <fmt/format.h>

#include "files/output_file.hpp"
#include "files/text_file.hpp"

namespace sunaba {
namespace {

constexpr std::array<std::string_view, 3> axes{"x", "y", "z"};

/// Bytes on their way to a file, in either order.
class Writer {
public:
    Writer(const std::filesystem::path& path, std::endian order) : file_(path), order_(order) {}

    void text(std::string_view bytes) {
        waiting_ += bytes;
        if (waiting_.size() < 1U << 16U) return;
        file_.write(waiting_);
        waiting_.clear();
    }
    void word(std::uint32_t value) {
        std::array<char, 4> bytes{};
        for (std::size_t at = 0; at < 4; ++at)
            bytes.at(order_ == std::endian::little ? at : 3 - at) = static_cast<char>(value >> (8 * at));
        text({bytes.data(), bytes.size()});
    }
    void real(const Column& column, std::size_t row) {
        word(std::bit_cast<std::uint32_t>(static_cast<float>(column.number_at(row))));
    }
    /// An integer stays one.
    void number(const Column& column, std::size_t row) {
        const auto* const integers = std::get_if<Column::Integers>(&column.values);
        return integers != nullptr ? word(static_cast<std::uint32_t>((*integers)[row])) : real(column, row);
    }
    void colour(const Cloud& cloud, std::size_t row) {
        if (!cloud.colours.empty()) text({reinterpret_cast<const char*>(cloud.colours[row].data()), 3});
    }
    void commit() {
        file_.write(waiting_);
        file_.commit();
    }

private:
    OutputFile file_;
    std::endian order_;
    std::string waiting_;
};

bool is_whole(const Column& column) {
    return std::holds_alternative<Column::Integers>(column.values);
}

/// x, y and z first. `zeros` stands in for a z that the state has not.
std::vector<const Column*> in_order(const Table& table, const Column& zeros) {
    std::vector<const Column*> columns(axes.size(), &zeros);
    for (const Column& column : table) {
        const auto axis = static_cast<std::size_t>(std::ranges::find(axes, column.name) - axes.begin());
        (axis < axes.size() ? columns[axis] : columns.emplace_back()) = &column;
    }
    return columns;
}

void write_ply(Writer& out, const Cloud& cloud, const std::vector<const Column*>& columns) {
    const std::size_t rows = columns[0]->size();
    out.text(fmt::format("ply\nformat binary_little_endian 1.0\nelement vertex {}\n", rows));
    for (const Column* column : columns) out.text(fmt::format("property float {}\n", column->name));
    if (!cloud.colours.empty()) out.text("property uchar red\nproperty uchar green\nproperty uchar blue\n");
    if (!cloud.faces.empty())
        out.text(
            fmt::format("element face {}\nproperty list uchar int vertex_indices\n", cloud.faces.size()));
    out.text("end_header\n");
    for (std::size_t row = 0; row < rows; ++row) {
        for (const Column* column : columns) out.real(*column, row);
        out.colour(cloud, row);
    }
    for (const std::array<std::uint32_t, 3>& face : cloud.faces) {
        out.text("\3");
        for (const std::uint32_t corner : face) out.word(corner);
    }
}

/// A point shows only as a cell of its own.
void write_vtk_cells(Writer& out, const Cloud& cloud, std::size_t rows) {
    constexpr std::uint32_t vertex = 1;
    constexpr std::uint32_t triangle = 5;
    const std::size_t cells = rows + cloud.faces.size();
    out.text(fmt::format("\nCELLS {} {}\n", cells, 2 * rows + 4 * cloud.faces.size()));
    for (std::uint32_t row = 0; row < rows; ++row) {
        out.word(1);
        out.word(row);
    }
    for (const std::array<std::uint32_t, 3>& face : cloud.faces) {
        out.word(3);
        for (const std::uint32_t corner : face) out.word(corner);
    }
    out.text(fmt::format("\nCELL_TYPES {}\n", cells));
    for (std::size_t cell = 0; cell < cells; ++cell) out.word(cell < rows ? vertex : triangle);
}

void write_vtk(Writer& out, const Cloud& cloud, const std::vector<const Column*>& columns) {
    const std::size_t rows = columns[0]->size();
    out.text(fmt::format(
        "# vtk DataFile Version 4.2\nSunaba\nBINARY\nDATASET UNSTRUCTURED_GRID\nPOINTS {} float\n", rows));
    for (std::size_t at = 0; at < 3 * rows; ++at) out.real(*columns[at % 3], at / 3);
    write_vtk_cells(out, cloud, rows);
    out.text(fmt::format("\nPOINT_DATA {}\nFIELD values {}\n", rows,
                         columns.size() - 3 + (cloud.colours.empty() ? 0 : 1)));
    for (const Column* column : std::span(columns).subspan(3)) {
        out.text(fmt::format("{} 1 {} {}\n", column->name, rows, is_whole(*column) ? "int" : "float"));
        for (std::size_t row = 0; row < rows; ++row) out.number(*column, row);
        out.text("\n");
    }
    if (cloud.colours.empty()) return;
    out.text(fmt::format("colour 3 {} unsigned_char\n", rows));
    for (std::size_t row = 0; row < rows; ++row) out.colour(cloud, row);
    out.text("\n");
}

void write_npy(Writer& out, const Cloud& cloud, const std::vector<const Column*>& columns) {
    constexpr std::size_t preamble = 12;
    const std::size_t rows = columns[0]->size();
    std::string fields;
    for (const Column* column : columns)
        fields += fmt::format("('{}', '<{}4'), ", column->name, is_whole(*column) ? 'i' : 'f');
    if (!cloud.colours.empty()) fields += "('colour', '|u1', (3,))";
    std::string header =
        fmt::format("{{'descr': [{}], 'fortran_order': False, 'shape': ({},)}}", fields, rows);
    header.resize((preamble + header.size()) / 64 * 64 + 63 - preamble, ' ');
    header += '\n';
    out.text({"\x93NUMPY\2\0", 8});
    out.word(static_cast<std::uint32_t>(header.size()));
    out.text(header);
    for (std::size_t row = 0; row < rows; ++row) {
        for (const Column* column : columns) out.number(*column, row);
        out.colour(cloud, row);
    }
}

}  // namespace

bool is_point_file(const std::filesystem::path& path) {
    const std::string extension = extension_of(path);
    return extension == ".ply" || extension == ".vtk" || extension == ".npy";
}

void write_point_file(const std::filesystem::path& path, const Cloud& cloud) {
    const std::string extension = extension_of(path);
    const Column zeros = constant_column("z", cloud.table, 0.0);
    const std::vector<const Column*> columns = in_order(cloud.table, zeros);
    Writer out(path, extension == ".vtk" ? std::endian::big : std::endian::little);
    if (extension == ".ply") write_ply(out, cloud, columns);
    if (extension == ".vtk") write_vtk(out, cloud, columns);
    if (extension == ".npy") write_npy(out, cloud, columns);
    out.commit();
}

}  // namespace sunaba
