#include "core/truc/players/card_line.h"

#include "core/truc/players/plain_moves.h"

namespace estaminet::truc {

CardLine::CardLine(const CardPlay& play, CardSet unplayed)
    : m_play(play), m_unplayed(unplayed), m_isOver(roundWinner(play.tricks) || play.tricks.full())
{
    for (const Seat seat : solver::bothSeats)
        m_hands[seat] = Hand::all(play.cardsHeld(seat));
    if (m_isOver)
        return;
    addFates();
    for (const Seat seat : solver::bothSeats)
        addGrades(seat);
    for (const Hand& hand : m_hands[play.turn()]) {
        const Card plain = plainCard(*hand.takenFrom(CardSet::all()), play.lead);
        m_plainStrengths.push_back(static_cast<std::uint8_t>(strength(plain)));
    }
}

CardLine* CardLine::after(int strength)
{
    const CardSet left = m_unplayed & CardSet::of(weakestFirst[strength]);
    if (!m_next[strength] && !left.empty())
        m_next[strength].reset(
            new CardLine(m_play.after(left.lowest()), m_unplayed - CardSet{left.lowest()}));
    return m_next[strength].get();
}

std::span<const Fate> CardLine::fates(Seat seat, int hand) const
{
    const std::size_t opponents = m_hands[opponentOf(seat)].size();
    return std::span(m_fates[seat]).subspan(hand * opponents, opponents);
}

void CardLine::addFates()
{
    using solver::dealerSeat, solver::nonDealerSeat;
    const std::span<const Hand> nonDealers = m_hands[nonDealerSeat];
    const std::span<const Hand> dealers = m_hands[dealerSeat];
    m_fates[dealerSeat].resize(nonDealers.size() * dealers.size());
    for (const Hand& first : nonDealers) {
        const CardSet own = *first.takenFrom(CardSet::all());
        for (const Hand& second : dealers) {
            const Fate fate = openFate(m_play, nonDealerSeat, own, *second.takenFrom(CardSet::all()));
            m_fates[nonDealerSeat].push_back(fate);
            m_fates[dealerSeat][second.index() * nonDealers.size() + first.index()] =
                fate == Fate::Void ? fate : (fate == Fate::Won ? Fate::Lost : Fate::Won);
        }
    }
}

void CardLine::addGrades(Seat seat)
{
    for (const Hand& hand : m_hands[seat]) {
        const CardSet unseen = m_unplayed - hand.takenFrom(m_unplayed).value_or(CardSet{});
        const std::span<const Fate> against = fates(seat, hand.index());
        int halves = 0;
        int halvesWon = 0;
        for (const Hand& other : m_hands[opponentOf(seat)]) {
            const int ways = other.waysFrom(unseen);
            halves += 2 * ways;
            halvesWon += ways * static_cast<int>(against[other.index()]);
        }
        m_grades[seat].push_back(
            static_cast<Grade>(halvesWon == 0 ? 0 : 1 + (gradeCount - 2) * halvesWon / halves));
    }
}

} // namespace estaminet::truc
