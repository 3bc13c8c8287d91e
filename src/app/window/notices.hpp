#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

namespace sunaba {

struct Notice {
    std::string text;
    bool is_error = false;
    std::chrono::steady_clock::time_point until{};
};

/// The latest message to the user, which shows for a few seconds. Each also goes to standard error.
class Notices {
public:
    void info(std::string text) { post(std::move(text), false); }
    void error(std::string text) { post(std::move(text), true); }
    /// An Error becomes a notice. Returns whether there was none.
    bool attempt(const std::function<void()>& action);

    [[nodiscard]] const std::optional<Notice>& current() const { return current_; }
    void dismiss() { current_.reset(); }
    /// Returns whether there was one whose time was up.
    bool dismiss_if_expired();

private:
    void post(std::string text, bool is_error);

    std::optional<Notice> current_;
};

}  // namespace sunaba
