#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace estaminet {

enum class Seed : std::uint64_t {};

/// SplitMix64. The standard library's distributions and shuffle differ between platforms; this does not.
class Random {
public:
    constexpr explicit Random(Seed seed) : m_state(static_cast<std::uint64_t>(seed)) {}

    constexpr std::uint64_t next()
    {
        std::uint64_t mixed = m_state += 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
        return mixed ^ (mixed >> 31U);
    }

    /// A number from 0 to count - 1. The bias is below count / 2^32, far under anything a game can show.
    constexpr int below(int count)
    {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
    }

    /// A number in [0, 1).
    constexpr double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    template <class Range>
    constexpr void shuffle(Range&& items)
    {
        for (int last = static_cast<int>(std::size(items)) - 1; last > 0; --last)
            std::swap(items[last], items[below(last + 1)]);
    }

private:
    std::uint64_t m_state;
};

/// A seed for one numbered purpose, independent of those for other purposes.
constexpr Seed derive(Seed seed, std::uint64_t purpose)
{
    return Seed{Random(Seed{Random(seed).next() ^ purpose}).next()};
}

} // namespace estaminet
