#include "app/live/sound.hpp"

#include <chrono>
#include <cmath>
#include <filesystem>
#include <mutex>
#include <numbers>
#include <thread>
#include <utility>

#include <fmt/format.h>
#include <sndfile.h>

#include "sunaba/error.hpp"

namespace sunaba {
namespace {

constexpr int hops_a_second = 120;
constexpr std::size_t hops_in_a_level = 4;
constexpr double bass_hertz = 200;
constexpr double treble_hertz = 2500;

}  // namespace

/// Parts a sound at one frequency, at 12 dB an octave. It is a state-variable filter, by the trapezoid rule.
class Crossover {
public:
    Crossover(double hertz, int sample_rate)
        : gain_(std::tan(std::numbers::pi * std::min(hertz / sample_rate, 0.49))) {}

    /// What lies below, and above.
    std::pair<double, double> split(double sample) {
        const double damping = std::numbers::sqrt2 + gain_;
        const double high = (sample - damping * band_ - low_) / (1 + gain_ * damping);
        const double band = band_ + gain_ * high;
        const double low = low_ + gain_ * band;
        band_ = band + gain_ * high;
        low_ = low + gain_ * band;
        return {low, high};
    }

private:
    double gain_;
    double band_ = 0;
    double low_ = 0;
};

class Sound::Meter {
public:
    explicit Meter(const std::string& name)
        : file_(open(name)),
          bass_(bass_hertz, format_.samplerate),
          treble_(treble_hertz, format_.samplerate) {}

    /// The mean squares of the next hop, or none at the end.
    std::optional<SoundLevels> next() {
        const auto channels = static_cast<std::size_t>(format_.channels);
        const sf_count_t wanted =
            (hops_ + 1) * format_.samplerate / hops_a_second - hops_ * format_.samplerate / hops_a_second;
        ++hops_;
        samples_.resize(static_cast<std::size_t>(wanted) * channels);
        if (sf_readf_double(file_.get(), samples_.data(), wanted) < wanted) return std::nullopt;
        SoundLevels squares{};
        for (std::size_t first = 0; first < samples_.size(); first += channels) {
            double sample = 0;
            for (const double one : std::span(samples_).subspan(first, channels))
                sample += std::abs(one) < 1e6 ? one / static_cast<double>(channels) : 0;
            const auto [bass, rest] = bass_.split(sample);
            const auto [mid, treble] = treble_.split(rest);
            std::size_t band = 0;
            for (const double part : {sample, bass, mid, treble})
                squares.at(band++) += part * part / static_cast<double>(wanted);
        }
        return squares;
    }

private:
    using File = std::unique_ptr<SNDFILE, decltype(&sf_close)>;

    File open(const std::string& name) {
        File file(sf_open(name.c_str(), SFM_READ, &format_), sf_close);
        if (!file)
            throw InputError(fmt::format("--audio: cannot read {} as sound: {}", name, sf_strerror(nullptr)));
        return file;
    }

    SF_INFO format_{};
    File file_;
    Crossover bass_, treble_;
    sf_count_t hops_ = 0;
    std::vector<double> samples_;
};

struct Sound::Heard {
    std::mutex mutex;
    std::vector<SoundLevels> hops;  ///< Of a live pipe, only the last few.
    std::chrono::steady_clock::time_point last;
    std::string problem;
};

Sound::Sound(const std::string& name, bool is_live) : heard_(std::make_shared<Heard>()) {
    std::error_code ignored;
    if (!is_live || !std::filesystem::is_other(name == "-" ? "/dev/stdin" : name, ignored)) {
        meter_ = std::make_shared<Meter>(name);
        return;
    }
    // It may wait for the pipe for ever, so nothing waits for it.
    std::thread([name, heard = heard_] {
        try {
            Meter meter(name);
            while (const std::optional<SoundLevels> hop = meter.next()) {
                const std::scoped_lock lock(heard->mutex);
                if (heard->hops.size() == hops_in_a_level) heard->hops.erase(heard->hops.begin());
                heard->hops.push_back(*hop);
                heard->last = std::chrono::steady_clock::now();
            }
        } catch (const InputError& error) {
            const std::scoped_lock lock(heard->mutex);
            heard->problem = error.what();
        }
    }).detach();
}

SoundLevels Sound::levels_at(double seconds) {
    const std::scoped_lock lock(heard_->mutex);
    if (!heard_->problem.empty()) throw InputError(std::exchange(heard_->problem, {}));
    std::vector<SoundLevels>& hops = heard_->hops;
    if (!meter_ && std::chrono::steady_clock::now() - heard_->last > std::chrono::milliseconds(500))
        return {};
    const std::size_t end =
        meter_ ? static_cast<std::size_t>(std::llround(seconds * hops_a_second)) : hops.size();
    while (hops.size() < end) {
        const std::optional<SoundLevels> hop = meter_->next();
        if (!hop) break;
        hops.push_back(*hop);
    }
    SoundLevels levels{};
    for (std::size_t band = 0; band < levels.size(); ++band) {
        for (std::size_t hop = end - std::min(end, hops_in_a_level); hop < std::min(end, hops.size()); ++hop)
            levels.at(band) += hops[hop].at(band);
        levels.at(band) = std::sqrt(2 * levels.at(band) / hops_in_a_level);
    }
    return levels;
}

}  // namespace sunaba
