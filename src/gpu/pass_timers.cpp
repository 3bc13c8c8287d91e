#include "gpu/pass_timers.hpp"

#include <algorithm>

namespace sunaba {
namespace {

constexpr std::size_t launches_per_clock_sample = 8;
/// The first launches pay for the driver's compiling, so they are not averaged in.
constexpr std::size_t warm_up_samples = 3;

}  // namespace

void PassTimers::Pass::add_sample(double sample_milliseconds) {
    const double weight = samples++ < warm_up_samples ? 1.0 : 0.2;
    milliseconds += weight * (sample_milliseconds - milliseconds);
}

PassTimers::Method PassTimers::best_method() const {
    return device_->info.is_llvmpipe() ? Method::clock : Method::queries;
}

void PassTimers::start(Method method) {
    method_ = method;
    passes_.clear();
}

PassTimers::Pass* PassTimers::begin(std::string_view name) {
    if (method_ == Method::off) return nullptr;
    auto pass = std::ranges::find(passes_, name, &Pass::name);
    if (pass == passes_.end()) {
        pass = passes_.insert(pass, Pass{.name = name});
        for (Object& query : pass->queries) query = Object(*device_, GL_QUERY, "");
    }
    pass->idle_frames = 0;
    const std::size_t launch = pass->launches++;

    if (method_ == Method::clock) {
        if (launch >= warm_up_samples && launch % launches_per_clock_sample != 0) return nullptr;
        device_->gl.Finish();
        launched_at_ = std::chrono::steady_clock::now();
    } else {
        if (pass->queries_begun - pass->samples == pass->queries.size()) return nullptr;
        device_->gl.BeginQuery(GL_TIME_ELAPSED,
                               pass->queries[pass->queries_begun++ % pass->queries.size()].name());
    }
    return &*pass;
}

void PassTimers::end(Pass& pass) {
    if (method_ == Method::clock) {
        device_->gl.Finish();
        pass.add_sample(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - launched_at_)
                .count());
    } else {
        device_->gl.EndQuery(GL_TIME_ELAPSED);
    }
}

void PassTimers::collect(bool running) {
    for (Pass& pass : passes_) {
        if (running && pass.is_recent()) ++pass.idle_frames;
        while (pass.samples < pass.queries_begun) {
            const GLuint query = pass.queries[pass.samples % pass.queries.size()].name();
            GLint ready = 0;
            device_->gl.GetQueryObjectiv(query, GL_QUERY_RESULT_AVAILABLE, &ready);
            if (ready == 0) break;
            GLuint64 nanoseconds = 0;
            device_->gl.GetQueryObjectui64v(query, GL_QUERY_RESULT, &nanoseconds);
            pass.add_sample(static_cast<double>(nanoseconds) * 1e-6);
        }
    }
}

}  // namespace sunaba
