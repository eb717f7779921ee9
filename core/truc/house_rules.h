#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace estaminet::truc {

inline constexpr int winningScore = 12;

enum class Ladder : std::uint8_t { Standard, Even };
/// What the asker wins when "My remainder" is refused.
enum class RefusedRemainder : std::uint8_t { Round, Game };

struct HouseRules {
    Ladder ladder = Ladder::Standard;
    RefusedRemainder refusedRemainder = RefusedRemainder::Round;
    bool redeal = true;

    friend bool operator==(const HouseRules&, const HouseRules&) = default;
};

/// The stakes that a round can have, lowest first.
inline std::span<const int> rungs(Ladder ladder)
{
    static constexpr std::array standard{1, 2, 6, 8, 10, 12};
    static constexpr std::array even{1, 2, 4, 6, 8, 10, 12};
    return ladder == Ladder::Standard ? std::span<const int>(standard) : std::span<const int>(even);
}

inline int nextRung(Ladder ladder, int stake)
{
    for (const int rung : rungs(ladder)) {
        if (rung > stake)
            return rung;
    }
    return winningScore;
}

} // namespace estaminet::truc
