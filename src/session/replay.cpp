#include "session/replay.hpp"

#include <utility>

#include <fmt/format.h>

#include "core/parameter_table.hpp"
#include "core/text.hpp"
#include "files/scene_reader.hpp"
#include "files/typed_things.hpp"
#include "session/session_recorder.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

std::string_view key_of(std::string_view setting) {
    return trimmed(setting.substr(0, setting.find('=')));
}

/// Whether it is NAME.KEY, and no parameter or slip for one.
bool is_of_named(std::string_view name) {
    const std::string_view table = name.substr(0, name.find('.') + 1);
    return std::ranges::none_of(Key::all(), [table](Key key) { return key->key.starts_with(table); });
}

/// A scene has one shape, so an image and a text are one choice.
bool overrides(std::string_view setting, std::string_view key) {
    const auto is_shape = [](std::string_view name) { return name == "sand.image" || name == "sand.text"; };
    return key_of(setting) == key || (is_shape(key_of(setting)) && is_shape(key));
}

}  // namespace

void check_setting(std::string_view setting) {
    const std::optional<Key> key = Key::find(key_of(setting));
    // These are right or wrong by the world's dimensions.
    if (key ? (*key)->type == Type::vector || (*key)->type == Type::box : key_of(setting) == "world.balls")
        return;
    // So is NAME.KEY by the scene's forces and things.
    if (is_of_named(key_of(setting))) return;
    const bool is_of_world = key_of(setting).starts_with("world.") || key_of(setting).starts_with("pbd.");
    const Kind likely = is_of_world ? Kind::world : Kind::sand;
    Scene scene(key ? (*key)->kind.value_or(likely) : likely);
    apply_setting(scene, setting);
}

Replay::Replay(Gpu& gpu, RecordingReader reader, std::vector<std::string> settings, Warn warn)
    : gpu_(&gpu),
      reader_(std::move(reader)),
      settings_(std::move(settings)),
      unused_(settings_),
      warn_(std::move(warn)),
      may_differ_(!settings_.empty()) {
    if (!reader_.is_whole())
        warn_(fmt::format("{} was cut off, and plays up to tick {}", reader_.name(), reader_.ticks()));
    run_up_to_step();
}

void Replay::advance() {
    take(std::exchange(next_step_, std::nullopt).value());
    ++tick_;
    run_up_to_step();
}

void Replay::run_up_to_step() {
    while (std::optional<RecordingReader::Entry> entry = reader_.next()) {
        if (const auto* change = std::get_if<Change>(&*entry);
            change != nullptr && change->type == Change::Type::step) {
            next_step_ = *change;
            return;
        }
        std::visit([this](const auto& one) { take(one); }, *entry);
    }
}

void Replay::take(const Maker& maker) {
    const Maker own = maker_of(*gpu_);
    const auto warn_if = [this](bool differs, const std::string& how) {
        if (differs)
            warn_(fmt::format("{} was recorded {}, so this run may differ from it", reader_.name(), how));
        may_differ_ = may_differ_ || differs;
    };
    warn_if(maker.version != own.version, fmt::format("by Sunaba {}", excerpt(maker.version)));
    warn_if(maker.renderer != own.renderer, fmt::format("on another renderer, {}", excerpt(maker.renderer)));
    warn_if(maker.shaders != own.shaders, "with other shaders");
}

void Replay::take(Check check) {
    if (has_differed_) return;
    if (session_->hash() == check.hash) {
        last_match_ = tick_;
        return;
    }
    has_differed_ = true;
    has_failed_ = !may_differ_;
    warn_(fmt::format("the state first differs from the recording at tick {}{}", tick_,
                      last_match_ ? fmt::format("; it last matched at tick {}", *last_match_) : ""));
}

void Replay::take_settings(Change& change) {
    if (change.scene) {
        recorded_ = *change.scene;
        Scene scene = *change.scene;
        for (const std::string& setting : settings_) {
            const std::optional<Key> key = Key::find(key_of(setting));
            if (key && !(*key)->belongs_to(scene.kind())) continue;
            const std::string_view name = key_of(setting);
            if (is_of_named(name) && !scene.has_value_named(name) && !find_named_field(scene, name)) continue;
            apply_setting(scene, setting);
            std::erase(unused_, setting);
        }
        change.scene = std::make_shared<Scene>(scene);
    }
    Input& input = change.input;
    if (input.edits.empty()) return;
    const Scene before = std::exchange(recorded_, edited(recorded_, input.edits));
    std::erase_if(input.edits, [&](const Edit& edit) {
        if (std::ranges::none_of(
                settings_, [&edit](const std::string& setting) { return overrides(setting, edit.key); }))
            return false;
        // The new start that it brought still belongs to the take.
        if (before.parameter_named(edit.key).effect == Effect::restart &&
            before.value_named(edit.key) != recorded_.value_named(edit.key))
            input.actions.insert(input.actions.begin(), Action::reset);
        return true;
    });
}

void Replay::take(Change change) {
    if (!settings_.empty()) take_settings(change);
    try {
        if (session_) return session_->take(change, reader_.pictures());
        session_.emplace(*gpu_, *change.scene, reader_.pictures());
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}, at tick {}: {}", reader_.name(), tick_, error.what()));
    }
}

}  // namespace sunaba
