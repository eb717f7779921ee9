// Uses the core as a program written against 0.1 did. Nothing here may change to suit a later release.

#include <core/arena/field.h>
#include <core/coach/judging.h>
#include <core/coach/troeven/coach.h>
#include <core/coach/troeven/reason.h>
#include <core/coach/truc/coach.h>
#include <core/coach/truc/reason.h>
#include <core/game/game.h>
#include <core/game/record_json.h>
#include <core/games.h>
#include <nlohmann/json.hpp>

#include <iostream>

using namespace estaminet;

namespace {

int failures = 0;

void expect(bool holds, std::string_view what)
{
    if (!holds) {
        std::cerr << "Not as in 0.1: " << what << '\n';
        ++failures;
    }
}

/// Novices play one round, and the coach advises on its first move and judges all of them.
template <class Rules>
void playAndReview()
{
    const GameNumber number(7);
    auto game = std::move(*Game<Rules>::from({std::string(Rules::name), {}, seatAt(0)}));
    expect(!game.deal(number.pack(0)), "the deal");
    const auto view = game.state().viewFor(*game.state().table().turn());
    auto coach = coachFor(Rules{});
    const auto advice = coach.advise(view, Seed{1});
    expect(!view.check(advice.action) && !coach.judge(view, advice.action).mistake, "the advice");

    const auto player = Rules::makePlayer(Level::Novice);
    for (int action = 0; const auto seat = game.state().table().turn(); ++action)
        expect(!game.apply(player->choose(game.state().viewFor(*seat), number.thinkingSeed(0, action), {})),
               "a move");
    expect(*recordFromJson(nlohmann::json::parse(writeRecord(game.record()))) == game.record(), "the record");

    const coach::Outline outline = *coach::outlineOf(game.record());
    coach::Review review(outline, view.seat);
    coach::judge(game.record(), review.pending(), 1,
                 [&](const coach::Verdict& verdict) { review.add(verdict); });
    const std::vector<coach::Prospect> prospects = review.prospects();
    const coach::Summary summary = review.summary();
    expect(review.pending().empty() && !prospects.empty(), "the review");
    expect(std::abs(summary.start + summary.byDeals + summary.byMistakes + summary.byTheRest - summary.end) <
               1e-9,
           "the summary's three causes");
}

template <class Rules>
void playMatch()
{
    const arena::Field<Rules> field = arena::fieldOf(Rules{});
    const auto novice = *std::ranges::find(field.entrants, "novice", &arena::Entrant<Rules>::name);
    const arena::Report report = arena::play(arena::Match<Rules>{{novice, novice}, {}, Seed{1}, 3});
    expect(report.result.mean() == 0.5, "a match against oneself");
}

} // namespace

int main()
{
    forEachGame([]<class Rules>(Rules) {
        playAndReview<Rules>();
        playMatch<Rules>();
    });
    expect(allLevels == std::array{Level::Novice, Level::Regular, Level::Master}, "the levels");
    return failures;
}
