#include "app/sound/synthesis.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace estaminet::app {
namespace {

constexpr double radiansPerHertz = 2 * std::numbers::pi / sampleRate;

/// A recording that sounds are added to. Times are in seconds, and pitches in hertz.
class Take {
public:
    explicit Take(Seed seed) : m_random(seed) {}

    const Samples& samples() const { return m_samples; }
    double about(double value, double share = 0.15)
    {
        return value * (1 + share * (2 * m_random.fraction() - 1));
    }

    /// Noise in a band round a pitch, which swells for `rise` and dies away over `fall`.
    void rustle(double start, double rise, double fall, double pitch, double level)
    {
        const double step = 2 * std::sin(radiansPerHertz * pitch / 2);
        double low = 0;
        double band = 0;
        add(start, rise + fall, [&](double time) {
            low += step * band;
            band += step * (2 * m_random.fraction() - 1 - low - 0.9 * band);
            return level * band *
                   (time < rise ? std::pow(time / rise, 2) : std::pow(1 - (time - rise) / fall, 3));
        });
    }

    /// One way in which a struck thing vibrates.
    void ring(double start, double length, double pitch, double level)
    {
        add(start, length, [&](double time) {
            const double onset = std::min(1.0, time / 0.002);
            return level * onset * std::pow(1 - time / length, 4) *
                   std::sin(radiansPerHertz * sampleRate * pitch * time);
        });
    }

    void tapOnFelt(double start, double level)
    {
        ring(start, 0.06, about(150), 0.7 * level);
        rustle(start, 0.002, 0.04, about(1100), level);
    }

    void knockOnWood(double start, double level)
    {
        const double pitch = about(190, 0.06);
        ring(start, 0.13, pitch, level);
        ring(start, 0.08, 2.3 * pitch, 0.6 * level);
        ring(start, 0.04, 4.1 * pitch, 0.35 * level);
        rustle(start, 0.001, 0.015, 2000, 0.5 * level);
    }

    /// Notes on a small wooden bar, in semitones above the A over middle C.
    void tune(std::initializer_list<int> notes, double gap, double length, double level)
    {
        double start = 0;
        for (const int note : notes) {
            const double pitch = about(440 * std::pow(2, note / 12.0), 0.002);
            ring(start, length, pitch, about(level));
            ring(start, length / 5, 4 * pitch, level / 7);
            start += about(gap, 0.05);
        }
    }

private:
    void add(double start, double length, auto wave)
    {
        const auto first = static_cast<std::size_t>(start * sampleRate);
        const auto count = static_cast<std::size_t>(length * sampleRate);
        m_samples.resize(std::max(m_samples.size(), first + count));
        for (std::size_t at = 0; at < count; ++at)
            m_samples[first + at] += static_cast<float>(wave(static_cast<double>(at) / sampleRate));
    }

    Random m_random;
    Samples m_samples;
};

void riffle(Take& take)
{
    double start = 0;
    for (int card = 0; card < 32; ++card) {
        take.rustle(start, 0.001, 0.012, take.about(2400 + 30 * card, 0.25), take.about(0.3, 0.5));
        start += take.about(0.016 - 0.0003 * card, 0.4);
    }
    take.tapOnFelt(start + 0.07, 0.2);
}

void scribble(Take& take)
{
    double start = 0;
    for (int stroke = 0; stroke < 6; ++stroke) {
        const double length = take.about(0.09, 0.3);
        take.rustle(start, 0.5 * length, 0.7 * length, take.about(stroke % 2 == 0 ? 5200 : 4100),
                    take.about(0.07, 0.3));
        start += length;
    }
}

} // namespace

Samples synthesise(ui::Sound sound, Seed seed)
{
    Take take(seed);
    switch (sound) {
    case ui::Sound::Shuffle: riffle(take); break;
    case ui::Sound::Pen: scribble(take); break;
    case ui::Sound::Deal:
        take.rustle(0, take.about(0.04), 0.08, take.about(3000), take.about(0.16));
        take.tapOnFelt(take.about(0.1), 0.1);
        break;
    case ui::Sound::Card:
        take.rustle(0, take.about(0.11), 0.08, take.about(2300), take.about(0.1));
        take.tapOnFelt(take.about(0.16), take.about(0.32));
        break;
    case ui::Sound::Gather:
        take.rustle(0, take.about(0.14), 0.24, take.about(1500), take.about(0.2));
        take.tapOnFelt(take.about(0.3, 0.05), 0.14);
        break;
    case ui::Sound::Knock:
        take.knockOnWood(0, take.about(0.22));
        take.knockOnWood(take.about(0.15), take.about(0.19));
        break;
    case ui::Sound::YourTurn: take.tune({7}, 0, 0.35, 0.07); break;
    case ui::Sound::Won: take.tune({-2, 3, 7, 10, 15}, 0.12, 0.9, 0.15); break;
    case ui::Sound::Lost: take.tune({-2, -6, -9}, 0.22, 0.9, 0.14); break;
    }
    return take.samples();
}

} // namespace estaminet::app
