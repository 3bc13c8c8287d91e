#include "app/window/unsaved_work.hpp"

#include <utility>

namespace sunaba {
namespace {

constexpr auto time_between_autosaves = std::chrono::seconds(1);

}  // namespace

void UnsavedWork::confirm_loss(std::function<void()> action) {
    if (!exists()) return action();
    scrubber_->show_latest();  // so that Save saves that work
    questions_->ask({Question::About::unsaved_work, std::move(action)});
}

void UnsavedWork::mark_saved() {
    scrubber_->forget_latest();
    if (autosave_) autosave_->remove();
}

void UnsavedWork::quit() {
    confirm_loss([this] {
        if (autosave_) autosave_->remove();
        has_quit_ = true;
    });
}

bool UnsavedWork::autosave() {
    if (!autosave_ || has_quit_) return true;
    last_autosave_ = std::chrono::steady_clock::now();
    if (exists())
        return notices_->attempt([this] { autosave_->keep(scrubber_->latest_scene(), document_->source()); });
    autosave_->remove();
    return true;
}

void UnsavedWork::autosave_if_due() {
    if (std::chrono::steady_clock::now() - last_autosave_ > time_between_autosaves) autosave();
}

}  // namespace sunaba
