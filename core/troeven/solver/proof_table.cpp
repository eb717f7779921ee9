#include "core/troeven/solver/proof_table.h"

#include <utility>

namespace estaminet::troeven::search {
namespace {

constexpr int blanksInSuit = 4;
constexpr int blankHoldings = 1 << blanksInSuit;

/// The holders of a suit's blanks, by which blanks are left and by the two bits of each one's holder.
constexpr auto holdersInOrder = [] {
    std::array<std::uint8_t, std::size_t{blankHoldings} * blankHoldings * blankHoldings> orders{};
    for (unsigned index = 0; index < orders.size(); ++index) {
        unsigned order = 0;
        for (const Card card : CardSet::fromBits(index % blankHoldings)) {
            const unsigned bits = index >> card.index();
            order = order << 2U | (bits >> blanksInSuit & 1U) | (bits >> 2 * blanksInSuit & 1U) << 1U;
        }
        orders[index] = static_cast<std::uint8_t>(order);
    }
    return orders;
}();

/// The highest so many of a suit's blanks, with every rank between them and the ten.
constexpr auto highestBlanks = [] {
    std::array<std::array<Holding, blanksInSuit + 1>, blankHoldings> highest{};
    for (int holding = 0; holding < blankHoldings; ++holding) {
        int count = std::popcount(static_cast<unsigned>(holding));
        for (const Card card : CardSet::fromBits(holding))
            highest[holding][count--] = holdingOf(rankedFrom({card}), Suit::Clubs);
    }
    return highest;
}();

constexpr int shiftOf(Suit suit)
{
    return static_cast<int>(suit) * ranksInSuit;
}

/// Four bits for each suit of each hand: its blanks, or with a shift of four its counting cards.
std::uint64_t halvesOf(const OpenHands& hands, int shift)
{
    const auto half = [&](int place) { return std::uint64_t{hands[place].bits() >> shift & blanks.bits()}; };
    return half(0) | half(1) << 4U | half(2) << 32U | half(3) << 36U;
}

std::uint64_t countsByFourBits(std::uint64_t bits)
{
    bits -= bits >> 1U & 0x5555555555555555U;
    return (bits & 0x3333333333333333U) + (bits >> 2U & 0x3333333333333333U);
}

} // namespace

ProofTable::Page::Page(ProofTable& table, const OpenHands& hands)
    : m_hands(hands), m_shape{halvesOf(hands, blanksInSuit), countsByFourBits(halvesOf(hands, 0))}
{
    const std::uint64_t mixed = m_shape.honours * 0x9E3779B97F4A7C15U + m_shape.lengths * 0xBF58476D1CE4E5B9U;
    m_bucket = &table.m_buckets[(mixed ^ mixed >> 32U) * 0x94D049BB133111EBU >> (64 - bucketBits)];
#ifdef __GNUC__
    __builtin_prefetch(m_bucket);
#endif
}

bool ProofTable::Page::find(int needed, Proof& proof) const
{
    for (const Slot& slot : m_bucket->entries) {
        if (slot.shape != m_shape ||
            (std::cmp_less(slot.atLeast, needed) && std::cmp_greater_equal(slot.atMost, needed)))
            continue;
        if (slot.orderMask != 0 && (order() & slot.orderMask) != slot.order)
            continue;
        proof = {std::cmp_greater_equal(slot.atLeast, needed) ? slot.atLeast : slot.atMost,
                 slot.orderMask == 0 ? CardSet{} : rankedBy(slot.orderMask)};
        return true;
    }
    return false;
}

CardSet ProofTable::Page::goodLead() const
{
    const Slot& slot = m_bucket->entries[m_bucket->entries[0].shape == m_shape ? 0 : 1];
    return slot.shape == m_shape ? slot.goodLead : CardSet{};
}

void ProofTable::Page::store(int needed, Proof proof, CardSet goodLead)
{
    std::uint32_t mask = 0;
    std::uint32_t maskedOrder = 0;
    if (!proof.ranked.empty()) {
        for (const Suit suit : allSuits)
            mask |= ((1U << 2 * lengthIn(blanksLeft() & proof.ranked, suit)) - 1) << shiftOf(suit);
        maskedOrder = order() & mask;
    }
    const auto isThisProof = [&](const Slot& slot) {
        return slot.shape == m_shape && slot.orderMask == mask && slot.order == maskedOrder;
    };
    auto& [dearer, latest] = m_bucket->entries;
    Slot* slot = isThisProof(dearer) ? &dearer : &latest;
    if (!isThisProof(*slot)) {
        const auto tricks = static_cast<std::uint8_t>(m_hands[0].size());
        if (tricks >= dearer.tricks) {
            latest = dearer;
            slot = &dearer;
        }
        *slot = {.shape = m_shape, .order = maskedOrder, .orderMask = mask, .tricks = tricks};
    }
    slot->goodLead = goodLead;
    (proof.points >= needed ? slot->atLeast : slot->atMost) = static_cast<std::uint8_t>(proof.points);
}

CardSet ProofTable::Page::rankedBy(std::uint32_t orderMask) const
{
    std::uint32_t ranked = 0;
    for (const Suit suit : allSuits) {
        const int count = lengthIn(CardSet::fromBits(orderMask), suit) / 2;
        ranked |= std::uint32_t{highestBlanks[holdingOf(blanksLeft(), suit)][count]} << shiftOf(suit);
    }
    return CardSet::fromBits(ranked);
}

CardSet ProofTable::Page::blanksLeft() const
{
    return (m_hands[0] | m_hands[1] | m_hands[2] | m_hands[3]) & blanks;
}

std::uint32_t ProofTable::Page::order() const
{
    std::uint32_t order = 0;
    for (const Suit suit : allSuits) {
        const int index = holdingOf(blanksLeft(), suit) |
                          holdingOf((m_hands[1] | m_hands[3]) & blanks, suit) << blanksInSuit |
                          holdingOf((m_hands[2] | m_hands[3]) & blanks, suit) << 2 * blanksInSuit;
        order |= std::uint32_t{holdersInOrder[index]} << shiftOf(suit);
    }
    return order;
}

} // namespace estaminet::troeven::search
