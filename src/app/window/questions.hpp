#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "app/window/notices.hpp"

namespace sunaba {

/// Something that only the user can decide.
struct Question {
    enum class About : std::uint8_t { unsaved_work, change_outside, recovery };

    About about;
    std::function<void()> if_yes;  ///< An Error that it throws becomes a notice.
    std::function<void()> if_no{};
};

/// The one question that waits for an answer, if any.
class Questions {
public:
    explicit Questions(Notices& notices) : notices_(&notices) {}

    /// It takes the place of any that is waiting.
    void ask(Question question) { pending_ = std::move(question); }
    [[nodiscard]] const std::optional<Question>& pending() const { return pending_; }
    void answer(bool yes);
    /// Leaves things as they are.
    void dismiss() { pending_.reset(); }

private:
    Notices* notices_;
    std::optional<Question> pending_;
};

}  // namespace sunaba
