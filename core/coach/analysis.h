#pragma once

#include "core/coach/verdict.h"

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

namespace estaminet::coach {

/// What one view holds for the seat on turn. Hints, verdicts and the engine all read it, so they agree.
template <class Action, class Detail>
struct Analysis {
    std::vector<RatedMove<Action>> moves; ///< Every legal action, highest value first.
    /// The advised moves, one for each group, the most frequent first.
    std::vector<Advice<Action>> mix;
    /// A really different move that is worth about as much as the main one: the call is then close.
    std::optional<Action> closeRival;
    /// The moves that nobody makes without thinking. That they could lose does not make a choice matter.
    std::vector<Action> unusual{};
    Detail detail{};       ///< What only this game can tell.
    int cardsReceived = 0; ///< By the seat in this round so far. It may stay 0 if all come at once.

    /// The move that a hint leads with.
    const RatedMove<Action>& mainMove() const { return of(mix.front().action); }
    /// The action must be legal.
    const RatedMove<Action>& of(const Action& action) const
    {
        return *std::ranges::find(moves, action, &RatedMove<Action>::action);
    }
    /// The best move among masters.
    const RatedMove<Action>& soundMove() const
    {
        return *std::ranges::max_element(moves, {}, &RatedMove<Action>::sound);
    }
    /// What a move loses against those who sit there. An advised one loses nothing.
    double lossHere(const RatedMove<Action>& move) const
    {
        return move.share > 0 ? 0 : std::max(mainMove().value - move.value, 0.0);
    }
    double soundLoss(const RatedMove<Action>& move) const { return soundMove().sound - move.sound; }
    /// Only what a move loses both ways counts, so neither sound play nor a good read is ever marked.
    double loss(const RatedMove<Action>& move) const { return std::min(lossHere(move), soundLoss(move)); }
    double shareOfGroup(int group) const
    {
        double share = 0;
        for (const RatedMove<Action>& move : moves)
            share += move.group == group ? move.share : 0;
        return share;
    }

    /// Sorts the moves, of which at least one must have a share, and fills in the mix and the close rival.
    /// Moves that share a group number are alike.
    void rank(const Thresholds& thresholds)
    {
        std::ranges::stable_sort(moves, std::greater(), [](const RatedMove<Action>& move) {
            return std::pair(move.value, move.share);
        });
        for (const RatedMove<Action>& move : moves) {
            const auto isAlike = [&](const Advice<Action>& each) {
                return of(each.action).group == move.group;
            };
            if (move.share > 0 && std::ranges::none_of(mix, isAlike))
                mix.push_back({move.action, shareOfGroup(move.group)});
        }
        std::ranges::stable_sort(mix, std::greater(), &Advice<Action>::share);
        const RatedMove<Action>& main = mainMove();
        const auto rival = std::ranges::find_if(moves, [&](const RatedMove<Action>& move) {
            return move.group != main.group &&
                   (move.share > 0 || main.value - move.value < thresholds.inaccuracy);
        });
        if (rival != moves.end())
            closeRival = rival->action;
    }
};

/// Whether two actions are both cards, both requests, and so on.
template <class Action>
bool areOfOneKind(const Action& one, const Action& other)
{
    if constexpr (requires { one.index(); })
        return one.index() == other.index();
    else
        return true;
}

/// The move to name in place of one that loses. Of the good ones it is the nearest to what the player had in
/// mind: a card for a card and a request for a request, and one with the same aim if that is worth as much.
template <class Action, class Detail>
const RatedMove<Action>& betterThan(const RatedMove<Action>& played, const Analysis<Action, Detail>& analysis,
                                    const Thresholds& thresholds)
{
    return *std::ranges::max_element(analysis.moves, {}, [&](const RatedMove<Action>& move) {
        const bool isMain = &move == &analysis.mainMove();
        const bool isGood =
            analysis.loss(move) < thresholds.inaccuracy && move.value - played.value >= thresholds.inaccuracy;
        const bool isWorthAsMuch = analysis.lossHere(move) < thresholds.inaccuracy;
        return std::tuple(isMain || isGood, areOfOneKind(move.action, played.action), isWorthAsMuch,
                          move.aim == played.aim, isMain, move.share);
    });
}

/// Whether a move that is not unusual would be marked.
template <class Action, class Detail>
bool hasPlainError(const Analysis<Action, Detail>& analysis, const Thresholds& thresholds)
{
    return std::ranges::any_of(analysis.moves, [&](const RatedMove<Action>& move) {
        return std::ranges::count(analysis.unusual, move.action) == 0 &&
               analysis.loss(move) >= thresholds.inaccuracy;
    });
}

/// Judges a legal move by the analysis of its view. It leaves out the decision and the real cards.
template <class Rules, class Detail>
Verdict verdictOn(const typename Rules::Action& played,
                  const Analysis<typename Rules::Action, Detail>& analysis, const Thresholds& thresholds)
{
    const auto& asPlayed = analysis.of(played);
    const double lossHere = analysis.lossHere(asPlayed);
    const double loss = analysis.loss(asPlayed);
    const auto& best = loss == 0 ? asPlayed : betterThan(asPlayed, analysis, thresholds);
    Verdict verdict{.played = Rules::spell(played),
                    .best = {Rules::spell(best.action), analysis.shareOfGroup(best.group)},
                    .loss = loss,
                    .mistake = thresholds.gradeOf(loss) >= Grade::Mistake,
                    .chance = (lossHere == 0 ? asPlayed : analysis.mainMove()).chance,
                    .chanceAsPlayed = asPlayed.chance,
                    .cardsReceived = analysis.cardsReceived,
                    .grade = thresholds.gradeOf(loss),
                    .isClose = analysis.closeRival && lossHere < thresholds.inaccuracy,
                    .chanceOnRealCards = asPlayed.chance,
                    .lossHere = lossHere,
                    .mattered = loss >= thresholds.inaccuracy || hasPlainError(analysis, thresholds)};
    for (const auto& move : analysis.moves)
        verdict.moves.push_back({Rules::spell(move.action), move.value, move.share, move.chance, move.group,
                                 move.sound, move.soundChance, move.aim});
    return verdict;
}

} // namespace estaminet::coach
