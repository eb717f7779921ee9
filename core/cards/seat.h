#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace estaminet {

/// A place at the table, numbered clockwise from 0.
enum class Seat : std::uint8_t {};

/// Who keeps a score: the even seats or the odd seats. That is a player at a table of two, and a team at
/// four.
enum class Side : std::uint8_t { Even, Odd };
inline constexpr std::array bothSides{Side::Even, Side::Odd};

constexpr int indexOf(Seat seat)
{
    return static_cast<int>(seat);
}

constexpr int indexOf(Side side)
{
    return static_cast<int>(side);
}

constexpr Seat seatAt(int index)
{
    return static_cast<Seat>(index);
}

constexpr Side sideOf(Seat seat)
{
    return static_cast<Side>(indexOf(seat) % 2);
}

constexpr Side opposing(Side side)
{
    return side == Side::Even ? Side::Odd : Side::Even;
}

/// An array that only its own kind of key can index.
template <class Key, class T, std::size_t Count>
struct Keyed {
    std::array<T, Count> values{};

    constexpr T& operator[](Key key) { return values[indexOf(key)]; }
    constexpr const T& operator[](Key key) const { return values[indexOf(key)]; }
    friend constexpr bool operator==(const Keyed&, const Keyed&) = default;
};

template <class T, std::size_t SeatCount>
using PerSeat = Keyed<Seat, T, SeatCount>;
template <class T>
using PerSide = Keyed<Side, T, 2>;

using Score = PerSide<int>;

} // namespace estaminet
