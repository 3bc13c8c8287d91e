#include "conversions.hpp"

#include <span>

namespace sunaba::python {
namespace {

// NOLINTNEXTLINE(misc-no-recursion): it stops at a depth
Datum nested_datum_of(py::handle given, int depth) {
    constexpr int deepest = 8;
    // That turns NumPy's arrays and numbers into Python's own.
    const py::object value =
        py::hasattr(given, "tolist") ? given.attr("tolist")() : py::reinterpret_borrow<py::object>(given);
    if (py::isinstance<py::bool_>(value)) return value.cast<bool>();
    if (py::isinstance<py::int_>(value) && value.attr("bit_length")().cast<int>() < 64)
        return value.cast<std::int64_t>();
    if (py::isinstance<py::int_>(value) || py::isinstance<py::float_>(value))
        return static_cast<double>(py::float_(value));
    if (py::isinstance<Id>(value)) return value.cast<Id>();
    if (py::isinstance<py::str>(value) || py::hasattr(value, "__fspath__"))
        return py::module_::import("os").attr("fsencode")(value).cast<std::string>();
    if (!py::isinstance<py::sequence>(value))
        throw py::type_error("a value is a number, a text, an Id or a list of those, not " +
                             py::repr(value).cast<std::string>());
    if (depth == deepest) throw InputError("a value's lists are nested too deep");
    Datum::List list;
    for (const py::handle entry : value) list.push_back(nested_datum_of(entry, depth + 1));
    return list;
}

template <class Element>
py::object copy_of(const std::vector<Element>& elements, const char* type) {
    const py::bytearray bytes(reinterpret_cast<const char*>(elements.data()),
                              elements.size() * sizeof(Element));
    return py::module_::import("numpy").attr("frombuffer")(bytes, type);
}

py::object list_of(const Vector& vector) {
    const std::span numbers = std::span(vector.xyz).first(vector.size);
    return py::cast(std::vector(numbers.begin(), numbers.end()));
}

}  // namespace

Datum datum_of(py::handle value) {
    return nested_datum_of(value, 0);
}

std::vector<Setting> settings_of(const py::object& mapping) {
    std::vector<Setting> settings;
    for (const auto& [key, value] : py::dict(mapping)) settings.push_back({py::str(key), datum_of(value)});
    return settings;
}

py::object object_of(const Value& value) {
    return std::visit(
        []<class Held>(const Held& held) -> py::object {
            if constexpr (std::is_same_v<Held, Vector>) {
                return list_of(held);
            } else if constexpr (std::is_same_v<Held, Box>) {
                return held.low.size == 0 ? py::list()
                                          : py::list(py::make_tuple(list_of(held.low), list_of(held.high)));
            } else {
                return py::cast(held);
            }
        },
        value);
}

py::object array_of(const Table& table) {
    const py::module_ numpy = py::module_::import("numpy");
    py::list names;
    py::list columns;
    for (const Column& column : table) {
        names.append(column.name);
        if (const auto* const integers = std::get_if<Column::Integers>(&column.values))
            columns.append(copy_of(*integers, "i8"));
        if (const auto* const reals = std::get_if<Column::Reals>(&column.values))
            columns.append(copy_of(*reals, "f8"));
        if (const auto* const texts = std::get_if<Column::Texts>(&column.values))
            columns.append(numpy.attr("array")(*texts, "U"));
    }
    return numpy.attr("rec").attr("fromarrays")(columns, py::arg("names") = names);
}

py::object array_of(const Image& image) {
    return copy_of(image.rgba, "u1").attr("reshape")(image.size.height, image.size.width, 4);
}

}  // namespace sunaba::python
