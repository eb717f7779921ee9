#include "core/troeven/view.h"

namespace estaminet::troeven {

std::optional<Refusal> View::check(const Action& action) const
{
    if (!table.inPlay())
        return table.winner() ? Refusal::GameOver : Refusal::NoRoundInPlay;
    if (table.turn() != seat)
        return Refusal::NotYourTurn;
    const auto* card = std::get_if<Card>(&action);
    if (!card)
        return table.trumps ? std::optional(Refusal::TrumpsAlreadyNamed) : std::nullopt;
    if (!table.trumps)
        return Refusal::NameTrumpsFirst;
    if (!hand.contains(*card))
        return Refusal::CardNotHeld;
    if (!legalCards().contains(*card))
        return table.trick.led() == table.trumps ? Refusal::MustPlayTrump : Refusal::MustFollowOrTrump;
    return std::nullopt;
}

std::vector<Action> View::legalActions() const
{
    const CardSet cards = legalCards();
    std::vector<Action> actions(cards.begin(), cards.end());
    if (table.turn() == seat && !table.trumps) {
        for (const Suit suit : allSuits)
            actions.emplace_back(NameTrumps{suit});
    }
    return actions;
}

CardSet View::legalCards() const
{
    if (table.turn() != seat || !table.trumps)
        return {};
    return table.trick.cards.empty() ? hand : legalReplies(hand, table.trick.led(), *table.trumps);
}

} // namespace estaminet::troeven
