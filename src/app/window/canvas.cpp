#include "app/window/canvas.hpp"

#include <fmt/format.h>

#include "app/window/dated_file.hpp"
#include "files/png_file.hpp"
#include "files/text_file.hpp"

namespace sunaba {

const RenderTarget& Canvas::picture(Extent size, float lag) {
    if (drawn_changes_ != player_->changes() || target_.size() != size || drawn_lag_ != lag) {
        target_.resize(size);
        player_->render(target_, lag);
        drawn_lag_ = lag;
        drawn_changes_ = player_->changes();
    }
    return target_;
}

void Canvas::save_screenshot(const std::filesystem::path& folder) {
    const std::filesystem::path path = dated_file(folder, ".png");
    notices_->attempt([&] {
        const Extent size = target_.size().width > 0 ? target_.size() : player_->session().natural_size();
        write_png(path, picture(size).read());
        notices_->info(fmt::format("Saved {}", to_text(path)));
    });
}

}  // namespace sunaba
