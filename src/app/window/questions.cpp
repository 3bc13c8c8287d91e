#include "app/window/questions.hpp"

#include <utility>

namespace sunaba {

void Questions::answer(bool yes) {
    const std::optional<Question> asked = std::exchange(pending_, std::nullopt);
    if (asked && yes) notices_->attempt(asked->if_yes);
    if (asked && !yes && asked->if_no) asked->if_no();
}

}  // namespace sunaba
