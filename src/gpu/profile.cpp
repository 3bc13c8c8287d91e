#include "gpu/profile.hpp"

namespace sunaba {

void Profile::mark(std::string_view name) {
    if (device_->info.is_llvmpipe()) {
        device_->gl.Finish();
    } else {
        if (queries_.size() == marks_.size()) queries_.emplace_back(*device_, GL_QUERY, "");
        device_->gl.QueryCounter(queries_[marks_.size()].name(), GL_TIMESTAMP);
    }
    marks_.push_back(
        {name, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start_).count()});
}

void Profile::end_frame() {
    GLuint64 first = 0;
    for (std::size_t at = 0; at < marks_.size() && !device_->info.is_llvmpipe(); ++at) {
        GLuint64 nanoseconds = 0;
        device_->gl.GetQueryObjectui64v(queries_[at].name(), GL_QUERY_RESULT, &nanoseconds);
        if (at == 0) first = nanoseconds;
        marks_[at].milliseconds = static_cast<double>(nanoseconds - first) * 1e-6;
    }
    ++frames_;
    for (std::size_t at = 1; at < marks_.size(); ++at) {
        std::vector<double>& pass = passes_[marks_[at].name];
        pass.resize(frames_);
        pass.back() += marks_[at].milliseconds - marks_[at - 1].milliseconds;
    }
    for (auto& [name, pass] : passes_) pass.resize(frames_);
    marks_.clear();
}

}  // namespace sunaba
