#include "app/window/shader_reloader.hpp"

#include <fmt/format.h>

#include "files/text_file.hpp"

namespace sunaba {

void ShaderReloader::watch(const std::filesystem::path& folder) {
    // A wrong folder is a wrong argument, and stops the program. A wrong shader is only shown.
    static_cast<void>(read_shader_folder(folder));
    watch_.emplace(folder);
    reload_if_changed();
}

bool ShaderReloader::reload_if_changed() {
    if (!watch_ || !watch_->changed()) return false;
    try {
        gpu_->use_shaders(read_shader_folder(watch_->folder()));
        player_->refresh();
        error_.clear();
        notices_->info(fmt::format("Loaded the shaders in {}", to_text(watch_->folder())));
    } catch (const Error& failure) {
        error_ = failure.what();
        notices_->dismiss();
        fmt::print(stderr, "sunaba: {}\n", error_);
    }
    return true;
}

}  // namespace sunaba
