#include "core/truc/solver/layout.h"

namespace estaminet::truc::solver {
namespace {

bool inLastTrick(const CardPlay& play)
{
    return play.tricks.size() == handSize - 1;
}

} // namespace

bool canBeVoid(const CardPlay& play)
{
    return std::ranges::none_of(play.tricks, [](const Trick& trick) { return trick.winner().has_value(); });
}

int laneCount(const CardPlay& play)
{
    if (!inLastTrick(play))
        return play.lead ? ranksInSuit : 1;
    return canBeVoid(play) ? ranksInSuit : ranksInSuit * (ranksInSuit - 1) / 2;
}

int laneOf(const CardPlay& play)
{
    if (!inLastTrick(play))
        return play.lead ? strength(*play.lead) : 0;
    const int lead = strength(play.tricks.back().lead);
    const int reply = strength(play.tricks.back().reply);
    if (lead == reply)
        return lead;
    const int withLowerLeads = lead * (2 * ranksInSuit - 1 - lead) / 2;
    return withLowerLeads + reply - lead - 1;
}

int strengthPlayed(const CardPlay& play, const Hand& hand, int place)
{
    if (play.tricks.size() != 1 || !play.lead)
        return hand[place];
    const int lead = strength(*play.lead);
    const auto loses = [&](int card) { return card < lead || (card == lead && !canBeVoid(play)); };
    const bool throwsRound = loses(hand[0]) && !loses(hand[1]);
    const bool feebleTrap = hand[0] == lead && hand[1] < strength(Rank::Ace);
    return throwsRound || feebleTrap ? hand[1] : hand[place];
}

int situationOf(const CardPlay& play, Seat seat, const Hand& hand)
{
    int row = hand.index();
    if (inLastTrick(play) && play.lead) {
        row = strength(*play.lead);
        if (seat != play.leader) {
            const LastCard tie = canBeVoid(play) ? LastCard::Spoils : LastCard::Wins;
            const LastCard kind = hand[0] == row ? tie : hand[0] > row ? LastCard::Wins : LastCard::Loses;
            row += static_cast<int>(kind) * ranksInSuit;
        }
    }
    return row * laneCount(play) + laneOf(play);
}

} // namespace estaminet::truc::solver
