#pragma once

#include "core/base/parallel.h"
#include "core/coach/coached_rules.h"
#include "core/coach/review.h"
#include "core/game/game.h"

#include <mutex>

// The functions of judging.h for one game, which need not be in the core's list.
namespace estaminet::coach {

template <CoachedRules Rules>
Result<Outline, RecordError> outlineBy(const Record& record)
{
    const auto game = Game<Rules>::from(record);
    if (!game)
        return game.error();
    auto coach = coachFor(Rules{});
    Outline outline{.unit = coach.unit, .seatCount = Rules::seatCount};
    forEachDecision<Rules>(record, [&](const Decision& decision, const auto&, const auto&) {
        if (!decision.forced)
            outline.choices.push_back(decision);
    });
    outline.milestones.push_back({{}, coach.chanceBetweenRounds(game->start().table(), Side::Even)});
    for (const auto& [event, state] : game->steps()) {
        if (!state.table().outcome)
            continue;
        const auto round = static_cast<int>(outline.milestones.size());
        outline.milestones.push_back(
            {endOfRound(record, round), coach.chanceBetweenRounds(state.table(), Side::Even)});
    }
    return outline;
}

/// The verdict on a legal action of the seat on turn.
template <CoachedRules Rules>
Verdict verdictBy(CoachOf<Rules>& coach, typename Rules::State state, Moment moment,
                  const typename Rules::Action& played, const Company& company, const std::stop_token& stop)
{
    const Seat seat = state.table().turn().value();
    Verdict verdict =
        verdictOn<Rules>(played, coach.analyse(state.viewFor(seat), stop, company), coach.thresholds);
    verdict.decision = {moment, seat};
    static_cast<void>(state.apply(played));
    verdict.chanceOnRealCards = state.table().turn() ? coach.chanceOnRealCards(state, sideOf(seat))
                                                     : coach.chanceBetweenRounds(state.table(), sideOf(seat));
    return verdict;
}

template <CoachedRules Rules>
void judgeBy(const Record& record, const Company& company, const std::vector<Decision>& choices, int threads,
             const std::function<void(const Verdict&)>& hear, const std::stop_token& stop = {})
{
    struct Case {
        typename Rules::State state;
        Moment moment;
        typename Rules::Action played;
    };
    // A thread takes a whole round, since what a coach works out for one move serves the next.
    std::vector<std::vector<Case>> rounds;
    auto state = *startOf<Rules>(record);
    Moment now;
    for (const RoundRecord& round : record.rounds) {
        now = {now.rounds + 1, 0};
        static_cast<void>(state.deal(round.pack));
        std::vector<Case> cases;
        for (const std::string& text : round.actions) {
            const auto action = Rules::parse(text).value();
            if (std::ranges::binary_search(choices, now, {}, &Decision::before))
                cases.push_back({state, now, action});
            static_cast<void>(state.apply(action));
            ++now.actions;
        }
        if (!cases.empty())
            rounds.push_back(std::move(cases));
    }

    std::mutex hearing;
    const auto makeCoach = [] { return coachFor(Rules{}); };
    inParallel(rounds.size(), threads, makeCoach, [&](CoachOf<Rules>& coach, std::size_t round) {
        for (const Case& each : rounds[round]) {
            if (stop.stop_requested())
                return;
            const Verdict verdict =
                verdictBy<Rules>(coach, each.state, each.moment, each.played, company, stop);
            const std::scoped_lock lock(hearing);
            if (!stop.stop_requested())
                hear(verdict);
        }
    });
}

} // namespace estaminet::coach
