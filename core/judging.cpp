#include "core/coach/judging.h"

#include "core/base/parallel.h"
#include "core/game/game.h"
#include "core/games.h"
#include "core/troeven/coach/coach.h"
#include "core/truc/coach/coach.h"

#include <mutex>
#include <thread>

namespace estaminet::coach {
namespace {

template <class Rules>
using CoachOf = decltype(coachFor(Rules{}));

template <class Rules>
Result<Outline, RecordError> outlineBy(const Record& record)
{
    const auto game = Game<Rules>::from(record);
    if (!game)
        return game.error();
    CoachOf<Rules> coach;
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
        outline.milestones.push_back({{round, static_cast<int>(record.rounds[round - 1].actions.size())},
                                      coach.chanceBetweenRounds(state.table(), Side::Even)});
    }
    return outline;
}

template <class Rules>
void judgeBy(const Record& record, const std::vector<Decision>& choices, int threads,
             const std::function<void(const Verdict&)>& hear, const std::stop_token& stop)
{
    struct Case {
        Decision decision;
        typename Rules::View view;
        typename Rules::Action played;
    };
    // A thread takes a whole round, since what a coach works out for one move serves the next.
    std::vector<std::vector<Case>> rounds(record.rounds.size());
    forEachDecision<Rules>(record, [&](const Decision& decision, const auto& view, const auto& played) {
        if (std::ranges::binary_search(choices, decision.before, {}, &Decision::before))
            rounds[decision.before.rounds - 1].push_back({decision, view, played});
    });

    std::mutex hearing;
    const auto makeCoach = [] { return coachFor(Rules{}); };
    inParallel(rounds.size(), threads, makeCoach, [&](CoachOf<Rules>& coach, std::size_t round) {
        for (auto next = rounds[round].begin(); next != rounds[round].end() && !stop.stop_requested();
             ++next) {
            Verdict verdict = coach.judge(next->view, next->played, stop);
            verdict.decision = next->decision;
            const std::scoped_lock lock(hearing);
            if (!stop.stop_requested())
                hear(verdict);
        }
    });
}

} // namespace

Result<Outline, RecordError> outlineOf(const Record& record)
{
    const auto outline = withGame(record.game, [&]<class Rules>(Rules) { return outlineBy<Rules>(record); });
    return outline ? *outline : unknownGame(record.game);
}

void judge(const Record& record, const std::vector<Decision>& choices, int threads,
           const std::function<void(const Verdict&)>& hear, const std::stop_token& stop)
{
    forEachGame([&]<class Rules>(Rules) {
        if (record.game == Rules::name)
            judgeBy<Rules>(record, choices, threads, hear, stop);
    });
}

int usualThreadCount()
{
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 8);
}

} // namespace estaminet::coach
