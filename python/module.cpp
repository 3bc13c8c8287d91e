// The module sunaba._native. sunaba/_native.pyi has its types.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <pybind11/operators.h>
#include <unistd.h>

#include "conversions.hpp"
#include "platform/headless_context.hpp"

namespace sunaba::python {
namespace {

using namespace py::literals;

/// Makes the one context of all sandboxes current, and says why if it cannot.
const char* enter_context() {
    // It is never destroyed, since a sandbox may be the last thing that Python lets go of.
    static const HeadlessContext* const context = new HeadlessContext();
    static const pid_t process = getpid();
    if (getpid() != process)
        return "a forked process cannot use its parent's GPU driver; start it with the method spawn";
    return context->make_current() ? nullptr : "only the thread that made the first Sandbox can use one";
}

struct InContext {
    InContext() {
        if (const char* const fault = enter_context()) throw Error(fault);
    }
};

/// Without the context it leaks the thing, whose memory is on the GPU.
struct DeleteInContext {
    void operator()(const auto* thing) const {
        if (enter_context() == nullptr) delete thing;
    }
};

template <class Thing>
using OnGpu = py::class_<Thing, std::unique_ptr<Thing, DeleteInContext>>;

constexpr py::call_guard<InContext> in_context;

Pointer make_pointer(Vec3 position, std::optional<Vec3> last, float radius, std::string_view tool,
                     std::int64_t id) {
    const auto point_of = [](Vec3 v) {
        return Point{static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
    };
    const auto* const found = std::ranges::find(tool_names, tool);
    if (found == tool_names.end())
        throw InputError(fmt::format("a pointer's tool is one of {}", fmt::join(tool_names, ", ")));
    return {id, point_of(last.value_or(position)), point_of(position), radius,
            static_cast<Tool>(found - tool_names.begin())};
}

std::vector<ContactEvent> step(Sandbox& sandbox, std::int64_t ticks, std::vector<Pointer> pointers) {
    if (ticks < 0) throw InputError(fmt::format("it cannot step {} ticks; restore goes back", ticks));
    std::vector<ContactEvent> events;
    for (; ticks > 0; --ticks) {
        if (PyErr_CheckSignals() != 0) throw py::error_already_set();
        sandbox.step({.pointers = pointers});
        std::ranges::copy(sandbox.contact_events(), std::back_inserter(events));
        for (Pointer& pointer : pointers) pointer.last = pointer.position;
    }
    return events;
}

/// Its members, which can only be read, and a repr that shows them.
template <class Record, class... Members>
void bind_record(py::module_& module, const char* name,
                 std::pair<const char*, Members Record::*>... members) {
    py::class_<Record> record(module, name);
    (record.def_readonly(members.first, members.second), ...);
    record.def("__repr__", [=](const Record& one) {
        const std::array parts{
            fmt::format("{}={}", members.first, std::string(py::repr(py::cast(one.*members.second))))...};
        return fmt::format("{}({})", name, fmt::join(parts, ", "));
    });
}

void bind_values(py::module_& module) {
    const auto error = py::register_exception<Error>(module, "Error", PyExc_RuntimeError);
    py::register_exception<InputError>(module, "InputError",
                                       py::make_tuple(error, py::handle(PyExc_ValueError)));
    py::register_exception<Breakdown>(module, "Breakdown", error);

    py::class_<Id>(module, "Id", "Names one thing of a world, for as long as it is there.")
        .def_property_readonly("whole", &Id::whole)
        .def_property_readonly(
            "part", [](Id id) { return id.part == Id::all_parts ? std::nullopt : std::optional(id.part); })
        .def("part_at", &Id::part_at, "index"_a)
        .def(
            "__eq__", [](Id a, Id b) { return a == b; }, py::is_operator())
        .def("__hash__", [](Id id) { return py::hash(py::make_tuple(id.thing, id.part)); })
        .def("__repr__", [](Id id) {
            return id == id.whole() ? fmt::format("Id({})", id.thing)
                                    : fmt::format("Id({}, part={})", id.thing, id.part);
        });
    using std::pair;
    bind_record(module, "State", pair{"position", &State::position}, pair{"turn", &State::turn},
                pair{"velocity", &State::velocity}, pair{"spin", &State::spin}, pair{"mass", &State::mass},
                pair{"is_asleep", &State::is_asleep});
    bind_record(module, "ContactEvent", pair{"a", &ContactEvent::a}, pair{"b", &ContactEvent::b},
                pair{"began", &ContactEvent::began}, pair{"point", &ContactEvent::point},
                pair{"normal", &ContactEvent::normal}, pair{"impulse", &ContactEvent::impulse});
    bind_record(module, "RayHit", pair{"id", &RayHit::id}, pair{"point", &RayHit::point},
                pair{"normal", &RayHit::normal}, pair{"distance", &RayHit::distance});
    py::class_<Pointer>(module, "Pointer",
                        "A pointer that is down. In a step's first tick it moves from `last`.")
        .def(py::init(&make_pointer), "position"_a, "last"_a = py::none(), "radius"_a = 0.0F,
             "tool"_a = "push", "id"_a = 0);
}

void bind_running(OnGpu<Sandbox>& sandbox) {
    sandbox
        .def(py::init([](const py::object& scene, const py::object& settings) {
                 const InContext context;
                 const auto name = py::module_::import("os").attr("fsencode")(scene).cast<std::string>();
                 return Sandbox::open(HeadlessContext::get_proc_address, name, settings_of(settings));
             }),
             "scene"_a, "settings"_a = py::dict(),
             "A built-in scene's name or a path, and values as for --set.")
        .def_static(
            "from_toml",
            [](std::string_view toml) { return Sandbox::from_toml(HeadlessContext::get_proc_address, toml); },
            "toml"_a, in_context)
        .def_property_readonly("tick", &Sandbox::tick)
        .def_property_readonly("time",
                               [](const Sandbox& box) {
                                   return static_cast<double>(box.tick()) /
                                          static_cast<double>(box.tick_rate());
                               })
        .def("step", step, "ticks"_a = 1, "pointers"_a = py::tuple(), in_context,
             "Advances, and returns the contact events of the things that are watched.")
        .def(
            "reset", [](Sandbox& box) { box.apply({.actions = {Action::reset}}); }, in_context)
        .def(
            "value", [](const Sandbox& box, std::string_view key) { return object_of(box.value(key)); },
            "key"_a)
        .def(
            "set",
            [](Sandbox& box, std::string_view key, py::handle value) { box.set(key, datum_of(value)); },
            "key"_a, "value"_a, in_context, "A parameter, or NAME.KEY.")
        .def(
            "hash", [](const Sandbox& box) { return fmt::format("{:016x}", box.hash()); }, in_context)
        .def(
            "picture",
            [](Sandbox& box, int width, int height) {
                return array_of(box.picture({width, height}));
            },
            "width"_a, "height"_a, in_context,
            "Height x width x 4 bytes, with straight alpha and the top row first.")
        .def("save", &Sandbox::save, in_context)
        .def("restore", &Sandbox::restore, "saved"_a, in_context);
    for (const auto& [name, report] : {std::pair{"state", Report::state},
                                       {"stats", Report::stats},
                                       {"rigids", Report::rigids},
                                       {"contacts", Report::contacts},
                                       {"links", Report::links},
                                       {"joints", Report::joints}}) {
        sandbox.def(
            name, [wanted = report](const Sandbox& box) { return array_of(box.read(wanted)); }, in_context,
            "A record array, with the columns of the file that this flag of `sunaba run` writes.");
    }
}

void bind_things(OnGpu<Sandbox>& sandbox) {
    sandbox
        .def(
            "add",
            [](Sandbox& box, const std::string& table, const py::kwargs& keys) {
                return box.add({table, settings_of(keys)});
            },
            "table"_a, py::pos_only(), in_context, "Any table of a scene file, with its keys.")
        .def("remove", &Sandbox::remove, "id"_a, in_context)
        .def(
            "set_key",
            [](Sandbox& box, Id id, std::string_view key, py::handle value) {
                box.set(id, key, datum_of(value));
            },
            "id"_a, "key"_a, "value"_a, in_context)
        .def("push", &Sandbox::push, "id"_a, "impulse"_a, "point"_a = py::none(), in_context)
        .def("set_velocity", &Sandbox::set_velocity, "id"_a, "velocity"_a, in_context)
        .def("set_spin", &Sandbox::set_spin, "id"_a, "spin"_a, in_context)
        .def("set_position", &Sandbox::set_position, "id"_a, "position"_a, in_context)
        .def("__contains__", &Sandbox::contains, "id"_a, in_context)
        .def("find", &Sandbox::find, "name"_a, in_context)
        .def("find_all", &Sandbox::find_all, "name"_a, in_context)
        .def("name_of", &Sandbox::name_of, "id"_a, in_context)
        .def("kind_of", &Sandbox::kind_of, "id"_a, in_context)
        .def("state_of", &Sandbox::state_of, "id"_a, in_context)
        .def("cast_ray", &Sandbox::cast_ray, "origin"_a, "direction"_a,
             "length"_a = std::numeric_limits<double>::infinity(), in_context)
        .def("watch", &Sandbox::watch, "id"_a, "is_wanted"_a = true, in_context);
}

void bind_all(py::module_& module) {
    bind_values(module);
    const OnGpu<Sandbox::Saved> saved(module, "Saved", "A moment of one Sandbox.");
    OnGpu<Sandbox> sandbox(module, "Sandbox", "A running scene. Its methods are those of the C++ Sandbox.");
    bind_running(sandbox);
    bind_things(sandbox);
}

}  // namespace
}  // namespace sunaba::python

PYBIND11_MODULE(_native, module) {
    sunaba::python::bind_all(module);
}
