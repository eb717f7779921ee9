#include "core/coach/story.h"

#include <cmath>

namespace estaminet::coach {
namespace {

constexpr std::size_t fewestChapters = 2;
constexpr std::size_t mostChapters = 3;
// Changes in the chance to win. A mistake is worth telling sooner than a round, since it can be mended.
constexpr double tellingMistake = 0.02;
constexpr double tellingRound = 0.1;
constexpr double noticeable = 0.01;

double weightOf(const Chapter& chapter)
{
    return chapter.mistake ? chapter.mistake->pointsLost() / 100 : std::abs(chapter.after - chapter.before);
}

std::vector<Chapter> heaviestFirst(std::vector<Chapter> chapters)
{
    std::ranges::stable_sort(chapters, std::greater(), weightOf);
    return chapters;
}

std::vector<Chapter> mistakesOf(const Review& review)
{
    std::vector<Chapter> mistakes;
    for (const auto& [moment, verdict] : review.verdicts()) {
        if (verdict.mistake)
            mistakes.push_back({moment, verdict.chance, verdict.chanceAsPlayed, verdict});
    }
    return heaviestFirst(mistakes);
}

Chapter wholeRound(int round, const Review& review)
{
    const ChancePoint& end = review.milestones()[round];
    const auto first = review.verdicts().lower_bound({round, 0});
    const bool hasChoice = first != review.verdicts().end() && first->first.rounds == round;
    return {hasChoice ? first->first : end.at, review.milestones()[round - 1].chance, end.chance};
}

} // namespace

std::optional<TurningPoint> turningPointOf(const Review& review)
{
    const std::vector<ChancePoint>& points = review.milestones();
    const double towardsWinners = points.back().chance > 0.5 ? 1 : -1;
    std::optional<TurningPoint> best;
    for (std::size_t at = 1; at < points.size(); ++at) {
        const TurningPoint round{points[at].at.rounds, points[at - 1].chance, points[at].chance};
        const bool onlyConfirms = at + 1 == points.size() && towardsWinners * (round.before - 0.5) > 0;
        if (!best || (!onlyConfirms && towardsWinners * (round.after - round.before) >
                                           towardsWinners * (best->after - best->before)))
            best = round;
    }
    return best;
}

std::vector<Chapter> storyOf(const Review& review)
{
    std::map<int, Chapter> byRound;
    const auto tell = [&](const std::vector<Chapter>& chapters, double leastWeight, std::size_t upTo) {
        for (const Chapter& chapter : chapters) {
            if (byRound.size() < upTo && weightOf(chapter) >= leastWeight)
                byRound.insert({chapter.at.rounds, chapter});
        }
    };
    const std::vector<Chapter> mistakes = mistakesOf(review);
    if (!mistakes.empty())
        byRound.insert({mistakes.front().at.rounds, mistakes.front()});

    std::vector<Chapter> rounds;
    for (int round = 1; round < std::ssize(review.milestones()); ++round)
        rounds.push_back(wholeRound(round, review));
    if (!rounds.empty() && (rounds.back().after <= 0 || rounds.back().after >= 1)) {
        const int decisive = turningPointOf(review).value().round;
        const auto isCause = [decisive](const Chapter& mistake) {
            return mistake.at.rounds == decisive && weightOf(mistake) >= tellingMistake;
        };
        const auto cause = std::ranges::find_if(mistakes, isCause);
        byRound.insert({decisive, cause == mistakes.end() ? rounds[decisive - 1] : *cause});
    }
    rounds = heaviestFirst(rounds);
    tell(mistakes, tellingMistake, mostChapters);
    tell(rounds, tellingRound, mostChapters);
    tell(mistakes, 0, fewestChapters);
    tell(rounds, noticeable, fewestChapters);

    std::vector<Chapter> story;
    story.reserve(byRound.size());
    for (const auto& [round, chapter] : byRound)
        story.push_back(chapter);
    return story;
}

std::optional<Moment> entryTo(int round, const Review& review)
{
    const std::vector<Decision> pending = review.pending();
    const auto gap = std::ranges::lower_bound(pending, Moment{round, 0}, {}, &Decision::before);
    const bool hasGap = gap != pending.end() && gap->before.rounds == round;
    std::optional<Moment> first;
    for (const auto& [moment, verdict] : review.verdicts()) {
        if (moment.rounds != round || (hasGap && gap->before < moment))
            continue;
        if (verdict.mistake)
            return moment;
        first = first.value_or(moment);
    }
    return hasGap ? std::nullopt : first;
}

} // namespace estaminet::coach
