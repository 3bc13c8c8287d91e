// Between the library's values and Python's. NumPy is called through Python, so any version of it will do.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "sunaba/sandbox.hpp"

namespace sunaba::python {

namespace py = pybind11;

/// From a dict, or from keyword arguments.
[[nodiscard]] std::vector<Setting> settings_of(const py::object& mapping);
[[nodiscard]] Datum datum_of(py::handle value);
[[nodiscard]] py::object object_of(const Value& value);
/// A record array.
[[nodiscard]] py::object array_of(const Table& table);
[[nodiscard]] py::object array_of(const Image& image);

}  // namespace sunaba::python

/// Two numbers or three come in, and a tuple of three goes out.
template <>
struct pybind11::detail::type_caster<sunaba::Vec3> {
    PYBIND11_TYPE_CASTER(sunaba::Vec3, const_name("Sequence[float]"));

    bool load(handle source, bool /*convert*/) {
        make_caster<std::vector<double>> caster;
        if (!caster.load(source, true)) return false;
        const auto& numbers = cast_op<const std::vector<double>&>(caster);
        if (numbers.size() != 2 && numbers.size() != 3) return false;
        value = {numbers[0], numbers[1], numbers.size() == 3 ? numbers[2] : 0};
        return true;
    }

    static handle cast(sunaba::Vec3 vector, return_value_policy /*policy*/, handle /*parent*/) {
        return pybind11::make_tuple(vector.x, vector.y, vector.z).release();
    }
};
