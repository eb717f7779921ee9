#include "core/coach/review.h"

namespace estaminet::coach {

Review::Review(const Outline& outline, Seat seat)
    : m_seat(seat), m_choices(outline.choices), m_milestones(outline.milestones)
{
    std::erase_if(m_choices, [seat](const Decision& choice) { return choice.seat != seat; });
    for (ChancePoint& milestone : m_milestones)
        milestone.chance = sideOf(seat) == Side::Even ? milestone.chance : 1 - milestone.chance;
}

void Review::add(const Verdict& verdict)
{
    if (verdict.decision.seat == m_seat)
        m_verdicts[verdict.decision.before] = verdict;
}

std::vector<Decision> Review::pending() const
{
    std::vector<Decision> choices = m_choices;
    std::erase_if(choices, [this](const Decision& choice) { return m_verdicts.contains(choice.before); });
    return choices;
}

std::vector<ChancePoint> Review::prospects() const
{
    std::vector<ChancePoint> judged;
    for (const auto& [moment, verdict] : m_verdicts) {
        judged.push_back({moment, verdict.chance});
        if (verdict.mistake)
            judged.push_back({{moment.rounds, moment.actions + 1}, verdict.chanceAsPlayed});
    }
    std::vector<ChancePoint> points;
    std::ranges::merge(judged, m_milestones, std::back_inserter(points), {}, &ChancePoint::at,
                       &ChancePoint::at);
    return points;
}

Summary Review::summary() const
{
    Summary summary{.choices = static_cast<int>(m_verdicts.size()),
                    .start = m_milestones.front().chance,
                    .end = prospects().back().chance};
    const Verdict* previous = nullptr;
    for (const auto& [moment, verdict] : m_verdicts) {
        if (!previous || previous->decision.before.rounds != moment.rounds)
            summary.byDeals += verdict.chance - m_milestones[moment.rounds - 1].chance;
        else if (verdict.cardsReceived > previous->cardsReceived)
            summary.byDeals += verdict.chance - previous->chanceAsPlayed;
        if (verdict.mistake) {
            ++summary.mistakes;
            summary.byMistakes += verdict.chanceAsPlayed - verdict.chance;
        }
        previous = &verdict;
    }
    summary.byTheRest = summary.end - summary.start - summary.byDeals - summary.byMistakes;
    return summary;
}

} // namespace estaminet::coach
