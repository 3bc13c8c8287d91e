// The tables that a session reads back from its runs.
#include "session/session.hpp"
#include "sim/world/world.hpp"

namespace sunaba {

template <class Function>
Table Session::read_each(Function read) const {
    Table whole;
    for (std::size_t index = 0; index < runs_.size(); ++index) {
        runs_[index].simulation->check(runs_[index].scene);
        Table table = read(runs_[index], index);
        // Each column keeps the number that it has always had, so `liquid` stays last.
        if (!scene_.things().variants.empty())
            table.insert(table.end() - (table.back().name == "liquid" ? 1 : 0),
                         constant_column("variant", table, index));
        append_rows(whole, std::move(table));
    }
    return whole;
}

Table Session::read_state() const {
    return read_each([](const Run& run, std::size_t) { return run.simulation->read_state(run.scene); });
}

Cloud Session::read_cloud() const {
    Cloud whole;
    std::uint32_t rows = 0;
    whole.table = read_each([&](const Run& run, std::size_t) {
        Cloud own = run.simulation->read_cloud(run.scene);
        for (const auto& [a, b, c] : own.faces) whole.faces.push_back({rows + a, rows + b, rows + c});
        whole.colours.insert(whole.colours.end(), own.colours.begin(), own.colours.end());
        rows += static_cast<std::uint32_t>(own.table.front().size());
        return std::move(own.table);
    });
    return whole;
}

Table Session::read_statistics() const {
    Table table =
        read_each([](const Run& run, std::size_t) { return run.simulation->read_statistics(run.scene); });
    table.insert(table.begin(),
                 {constant_column("tick", table, tick_), constant_column("time", table, seconds())});
    return table;
}

template <class Function>
Table Session::read_worlds(Function read) const {
    Table table =
        read_each([&](const Run& run, std::size_t index) { return read(world(index).read(), run.scene); });
    return dated(std::move(table));
}

Table Session::dated(Table table) const {
    table.insert(table.begin(), constant_column("tick", table, tick_));
    table.push_back(constant_column("time", table, seconds()));
    return table;
}

Table Session::read_contacts() const {
    return read_worlds([](const Readout& world, const Scene& scene) { return world.contacts(scene); });
}

Table Session::read_links() const {
    return read_worlds([](const Readout& world, const Scene& scene) { return world.link_table(scene); });
}

Table Session::read_rigids() const {
    return read_worlds([](const Readout& world, const Scene& scene) { return world.rigids().table(scene); });
}

Table Session::read_joints() const {
    return read_worlds([](const Readout& world, const Scene& scene) { return world.joints(scene); });
}

}  // namespace sunaba
