#include "core/truc/solver/cfr.h"

#include <numeric>

namespace estaminet::truc::solver {
namespace {

// Trembles teach sound play after moves that the opponent has learnt to avoid. They come only now and then,
// so that the other iterations can skip those moves.
constexpr int trembleInterval = 8;
constexpr float trembleScale = 0.1F;

/// Discounted CFR+. It uses only arithmetic that every platform rounds alike.
LearningStep lessonAt(int iteration)
{
    const auto time = static_cast<float>(iteration);
    const float past = (time - 1) * (time - 1);
    return {.weight = time * time * time,
            .discount = past / (past + 1),
            .tremble = iteration % trembleInterval == 0 ? trembleScale / time : 0};
}

} // namespace

void Cfr::iterate(int count)
{
    for (int done = 0; done < count; ++done) {
        LearningStep lesson = lessonAt(++m_iterations);
        lesson.tremble = std::max(lesson.tremble, m_leastTremble);
        for (const Seat hero : {Seat{0}, Seat{1}}) {
            const Scratch::Buffer values(m_scratch, m_ranges[hero].size());
            m_root.addValues({hero, lesson, m_scratch}, m_ranges[opponentOf(hero)], values.cleared());
        }
    }
}

void Cfr::addSideOpponent(Seat hero, Reach opponent)
{
    std::vector<float> values(m_ranges[hero].size());
    m_root.addValues({hero, std::nullopt, m_scratch, true}, opponent, values);
    // A pass that turned back where the learning opponent never goes would miss the side payoffs there.
    m_leastTremble = 1e-4F;
}

std::vector<float> Cfr::bestValues(Seat hero, Reach opponent)
{
    std::vector<float> values(m_ranges[hero].size());
    m_root.addValues({hero, std::nullopt, m_scratch}, opponent, values);
    return values;
}

double Cfr::bestResponse(Seat hero)
{
    return weightedSum(m_ranges[hero], bestValues(hero, m_ranges[opponentOf(hero)]));
}

double weightedSum(std::span<const float> weights, std::span<const float> values)
{
    return std::inner_product(weights.begin(), weights.end(), values.begin(), 0.0);
}

} // namespace estaminet::truc::solver
