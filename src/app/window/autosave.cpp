#include "app/window/autosave.hpp"

#include <fstream>
#include <iterator>
#include <map>
#include <random>
#include <string>

#include <fmt/format.h>

#include "files/output_file.hpp"
#include "files/scene_writer.hpp"
#include "files/text_file.hpp"

namespace sunaba {

namespace fs = std::filesystem;

Autosave::Autosave(const fs::path& folder)
    : file_(folder / fmt::format("autosave-{:08x}.toml", std::random_device()())) {}

std::unique_ptr<Autosave> Autosave::find_orphan(const fs::path& folder) {
    std::multimap<fs::file_time_type, fs::path, std::greater<>> by_age;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != end(entry); entry.increment(error)) {
        if (to_text(entry->path().filename()).starts_with("autosave-") &&
            extension_of(entry->path()) == ".toml")
            by_age.emplace(entry->last_write_time(error), entry->path());
    }
    for (const auto& [time, file] : by_age) {
        auto orphan = std::make_unique<Autosave>(folder);
        orphan->file_ = file;
        if (orphan->lock_.emplace(orphan->lock_file()).is_held()) return orphan;
    }
    return nullptr;
}

// Each write puts a new file in the old one's place, so the lock has a file of its own.
fs::path Autosave::lock_file() const {
    return fs::path(file_).replace_extension(".lock");
}

// A line with the stamp's two numbers, and then the path. That need not be UTF-8, so the scene cannot hold
// it.
fs::path Autosave::source_file() const {
    return fs::path(file_).replace_extension(".source");
}

SceneSource Autosave::source() const {
    std::ifstream stream(source_file(), std::ios::binary);
    fs::file_time_type::rep time = 0;
    std::uintmax_t size = 0;
    if (!(stream >> time >> size).ignore()) return {};
    return {to_path(std::string(std::istreambuf_iterator<char>(stream), {})),
            {fs::file_time_type(fs::file_time_type::duration(time)), size}};
}

void Autosave::keep(const Scene& scene, const SceneSource& source) {
    if (kept_ == scene && kept_source_ == source) return;
    kept_source_ = source;
    kept_ = scene;  // also if the write fails, so that the failure is told once
    std::error_code ignored;
    fs::create_directories(file_.parent_path(), ignored);
    if (!lock_) lock_.emplace(lock_file());
    write_file(source_file(),
               fmt::format("{} {}\n{}", source.stamp.time.time_since_epoch().count(), source.stamp.size,
                           source.file.empty() ? "" : to_text(fs::absolute(source.file, ignored))));
    write_scene_file(file_, scene);
}

void Autosave::remove() {
    if (!lock_) return;
    std::error_code ignored;
    for (const fs::path& file : {file_, source_file(), lock_file()}) fs::remove(file, ignored);
    lock_.reset();
    kept_.reset();
}

}  // namespace sunaba
