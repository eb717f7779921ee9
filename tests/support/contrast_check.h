#pragma once

#include "core/troeven/coach/contrast.h"
#include "core/troeven/players/belief.h"

namespace estaminet::troeven::testing {

/// The tricks from the one on the table to the last, if the policy plays on after a card.
inline std::vector<Trick> tricksAfter(Trick trick, World world, Card card)
{
    std::vector<Trick> tricks;
    for (;; card = Policy::fitted().favourite(world.position, world.handOnTurn())) {
        trick.cards.append(card);
        world.play(card);
        if (trick.cards.full())
            tricks.push_back(std::exchange(trick, {world.position.turn}));
        if (world.position.isOver())
            return tricks;
    }
}

/// What a contrast counts, in one deal. It is empty if the deal is not one that it counts in.
inline std::optional<double> countIn(const World& world, const View& view, const Contrast& contrast,
                                     Card played)
{
    const Suit trumps = *view.table.trumps;
    const std::vector<Trick> tricks = tricksAfter(view.table.trick, world, played);
    const auto isOurs = [&](const Trick& trick) { return sideOf(trick.winner(trumps)) == sideOf(view.seat); };
    const auto winnerOf = [&](const Trick& trick) { return trick.cards[trick.best(trumps)]; };
    const auto byTrumping = [&](bool ours) {
        int points = 0;
        for (const Trick& trick : tricks)
            points += isOurs(trick) == ours && trick.led() != trumps && winnerOf(trick).suit() == trumps
                          ? trick.points()
                          : 0;
        return points;
    };
    const Trick& now = tricks.front();
    const auto named = std::ranges::find_if(
        tricks, [&](const Trick& trick) { return std::ranges::count(trick.cards, contrast.card) > 0; });
    const bool isPartners = world.hands[partnerOf(view.seat)].contains(contrast.card);

    using enum Contrast::Kind;
    switch (contrast.kind) {
    case Trumped:
        return !isOurs(now) && played.suit() == now.led() && now.led() != trumps &&
               winnerOf(now).suit() == trumps && now.best(trumps) > view.table.trick.cards.size();
    case LosesTrick: return isOurs(now);
    case GivesPoints: return isOurs(now) ? 0 : now.points();
    case MissesPoints: return isOurs(now) ? now.points() : 0;
    case SpendsWinner:
    case WeakensOwnCard: return winnerOf(*named) == contrast.card;
    case LosesOwnHonour: return !isOurs(*named);
    case LosesPartnersHonour: return isPartners ? std::optional<double>(!isOurs(*named)) : std::nullopt;
    case FreesTheirHonour: return isPartners ? std::nullopt : std::optional<double>(isOurs(*named));
    case TheyTrumpMore: return byTrumping(false);
    case WeTrumpLess: return byTrumping(true);
    default: return std::nullopt;
    }
}

/// A contrast's figure for one card, counted again in other deals, by the rules' own tricks.
inline double recount(const View& view, const Contrast& contrast, Card played)
{
    Random random(Seed{99});
    double sum = 0;
    double total = 0;
    for (const auto& [world, weight] : Belief(view).imagine(8000, 800, random)) {
        if (const auto count = countIn(world, view, contrast, played)) {
            sum += weight * *count;
            total += weight;
        }
    }
    return sum / total;
}

} // namespace estaminet::troeven::testing
