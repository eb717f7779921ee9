#include "core/game/game_number.h"

#include <charconv>

namespace estaminet {
namespace {

// People share game numbers, so nothing here may ever change what a number deals.
enum Purpose : std::uint8_t { Dealer, Packs, Thinking };
constexpr int thinnestCut = 4;

} // namespace

std::optional<GameNumber> GameNumber::parse(std::string_view digits)
{
    std::uint64_t value = 0;
    const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc() || stop != digits.data() + digits.size())
        return std::nullopt;
    return GameNumber(value);
}

Seat GameNumber::firstDealer(int seatCount) const
{
    return seatAt(Random(derive(Seed{m_value}, Dealer)).below(seatCount));
}

Pack GameNumber::pack(int round) const
{
    Random random(derive(derive(Seed{m_value}, Packs), round));
    const Pack shuffled = Pack::shuffled(random);
    return shuffled.cut(thinnestCut + random.below(cardsInPack - 2 * thinnestCut + 1));
}

Seed GameNumber::thinkingSeed(int round, int action) const
{
    return derive(derive(derive(Seed{m_value}, Thinking), round), action);
}

} // namespace estaminet
