#pragma once

#include "core/cards/pack.h"
#include "core/cards/seat.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace estaminet {

/// Fixes all the chance in a game, on every platform: the first dealer, each pack and cut, and the
/// computer players' seeds. Rounds and actions count from 0.
class GameNumber {
public:
    constexpr explicit GameNumber(std::uint64_t value) : m_value(value) {}
    /// Reads a number in plain digits, from 0 to 2^64 - 1.
    static std::optional<GameNumber> parse(std::string_view digits);

    constexpr std::uint64_t value() const { return m_value; }
    Seat firstDealer(int seatCount) const;
    /// The round's pack, shuffled and cut. It does not depend on how earlier rounds were played.
    Pack pack(int round) const;
    /// A keyed hash of the moment, so the only way from a seed back to the number is to try numbers.
    Seed thinkingSeed(int round, int action) const;

    friend constexpr bool operator==(GameNumber, GameNumber) = default;

private:
    std::uint64_t m_value;
};

} // namespace estaminet
