#include "app/window/notices.hpp"

#include <utility>

#include <fmt/format.h>

#include "sunaba/error.hpp"

namespace sunaba {

void Notices::post(std::string text, bool is_error) {
    fmt::print(stderr, "sunaba: {}\n", text);
    current_ = {std::move(text), is_error,
                std::chrono::steady_clock::now() + std::chrono::seconds(is_error ? 15 : 4)};
}

bool Notices::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& failure) {
        error(failure.what());
        return false;
    }
}

bool Notices::dismiss_if_expired() {
    if (!current_ || std::chrono::steady_clock::now() <= current_->until) return false;
    dismiss();
    return true;
}

}  // namespace sunaba
