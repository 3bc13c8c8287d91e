// Prints docs/parameters.md from the table of parameters.
#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "core/key.hpp"

namespace sunaba {
namespace {

std::string section_of(Key key) {
    const std::string_view table = key->key.substr(0, key->key.find('.'));
    return table == key->key ? "The top of the file" : fmt::format("[{}]", table);
}

void print_row(Key key) {
    std::string meaning(key->help);
    const bool is_in_its_own_table = key->kind && key->key.starts_with(name_of(*key->kind));
    if (key->kind && !is_in_its_own_table)
        meaning += fmt::format(" In `{}`{} only.", name_of(*key->kind),
                               key->also ? fmt::format(" and `{}`", name_of(*key->also)) : "");
    if (key->effect == Effect::restart) meaning += " A change starts the scene again.";
    fmt::print("| `{}` | `{}` | {}{}{} | {} |\n", key->key, to_toml(default_value(*key)),
               accepted_values(*key), key->unit.empty() ? "" : "; ", key->unit, meaning);
}

void print_reference() {
    fmt::print(
        "# Parameters\n\n"
        "Each key works in a [scene file](scenes.md), with `--set`, and in the [library](library.md).\n"
        "`sunaba params SCENE` gives the values in force. `scripts/docs` writes this page from "
        "`src/core/parameter_table.hpp`.\n");
    std::vector<std::string> sections;
    for (const Key key : Key::all()) {
        if (std::ranges::count(sections, section_of(key)) == 0) sections.push_back(section_of(key));
    }
    for (const std::string& section : sections) {
        fmt::print("\n## {}\n\n| Key | Default | Accepts; unit | Meaning |\n|---|---|---|---|\n", section);
        for (const Key key : Key::all()) {
            if (section_of(key) == section) print_row(key);
        }
    }
}

}  // namespace
}  // namespace sunaba

int main() {
    sunaba::print_reference();
}
