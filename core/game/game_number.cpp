#include "core/game/game_number.h"

#include <array>
#include <bit>
#include <charconv>

namespace estaminet {
namespace {

// People share game numbers, so nothing here may ever change what a number deals.
enum Purpose : std::uint8_t { Dealer, Packs, Thinking };
constexpr int thinnestCut = 4;

/// SipHash-2-4 of one word. Unlike `derive`, it cannot be run backwards to its key.
std::uint64_t sipHash(std::array<std::uint64_t, 2> key, std::uint64_t word)
{
    std::uint64_t a = key[0] ^ 0x736F6D6570736575U;
    std::uint64_t b = key[1] ^ 0x646F72616E646F6DU;
    std::uint64_t c = key[0] ^ 0x6C7967656E657261U;
    std::uint64_t d = key[1] ^ 0x7465646279746573U;
    const auto mix = [&](int rounds) {
        for (int round = 0; round < rounds; ++round) {
            a += b;
            c += d;
            b = std::rotl(b, 13) ^ a;
            d = std::rotl(d, 16) ^ c;
            a = std::rotl(a, 32) + d;
            c += b;
            b = std::rotl(b, 17) ^ c;
            d = std::rotl(d, 21) ^ a;
            c = std::rotl(c, 32);
        }
    };
    constexpr std::uint64_t lengthBlock = std::uint64_t{sizeof(word)} << 56U;
    for (const std::uint64_t block : {word, lengthBlock}) {
        d ^= block;
        mix(2);
        a ^= block;
    }
    c ^= 0xFFU;
    mix(4);
    return a ^ b ^ c ^ d;
}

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
    const std::uint64_t moment =
        std::uint64_t{static_cast<std::uint32_t>(round)} << 32U | static_cast<std::uint32_t>(action);
    return Seed{sipHash({m_value, Thinking}, moment)};
}

} // namespace estaminet
