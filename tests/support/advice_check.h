#pragma once

#include "core/coach/coached_rules.h"
#include "core/game/game_number.h"
#include "tests/support/fixtures.h"

#include <cmath>

namespace estaminet::testing {

/// Each choice, with its move, in rounds between novices that make one move in four at random.
template <GameRules Rules>
auto choicesOfWeakPlayers(GameNumber number, int rounds, const RuleValues& rules = {})
{
    std::vector<std::pair<typename Rules::View, typename Rules::Action>> choices;
    const auto start = Rules::start(rules, Seat{0}, std::nullopt).value();
    const auto novice = Rules::makePlayer(Level::Novice);
    Random random(Seed{number.value()});
    auto state = start;
    for (int round = 0; round < rounds; ++round) {
        state = state.table().winner() ? start : state;
        dealOn(state, number.pack(round));
        while (const auto turn = state.table().turn()) {
            const auto view = state.viewFor(*turn);
            const auto legal = view.legalActions();
            const auto action = random.below(4) == 0 ? legal[random.below(static_cast<int>(legal.size()))]
                                                     : novice->choose(view, Seed{random.next()}, {});
            if (legal.size() > 1)
                choices.emplace_back(view, action);
            static_cast<void>(state.apply(action));
        }
    }
    return choices;
}

/// What is wrong with a view's analysis, or with the verdicts drawn from it. It is empty if nothing is.
template <coach::CoachedRules Rules>
std::string faultOfAdvice(coach::CoachOf<Rules>& coach, const typename Rules::View& view)
{
    const auto analysis = coach.analyse(view, {});
    std::vector<typename Rules::Action> listed;
    double shares = 0;
    double previous = analysis.moves.front().value;
    for (const auto& move : analysis.moves) {
        const double loss = analysis.moves.front().value - move.value;
        const coach::Verdict verdict = coach::verdictOn<Rules>(move.action, analysis, coach.thresholds);
        if (!(move.value <= previous && move.chance >= 0 && move.chance <= 1 + 1e-9))
            return verdict.played + " is out of order or out of range";
        if (move.share > 0 && (loss > 0.01 || verdict.grade != coach::Grade::Good))
            return verdict.played + " is advised, and loses " + std::to_string(loss);
        if (std::abs(verdict.loss - loss) > 0.01)
            return "the verdict on " + verdict.played + " differs from the analysis";
        previous = move.value;
        shares += move.share;
        listed.push_back(move.action);
    }
    if (!std::ranges::is_permutation(listed, view.legalActions()))
        return "the moves are not the legal ones";
    return std::abs(shares - 1) < 1e-9 ? "" : "the shares add up to " + std::to_string(shares);
}

} // namespace estaminet::testing
