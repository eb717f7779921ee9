#include "core/truc/players/impression.h"

#include <numeric>

namespace estaminet::truc {
namespace {

/// The chance that a person takes up a new habit in any one round. It keeps every shape within reach.
constexpr float changeRate = 0.01F;

} // namespace

Impression::Impression()
{
    for (int index = 0; index < habitCount; ++index) {
        const std::size_t shapes = shapesOf(static_cast<Habit>(index)).size();
        m_beliefs.values[index].assign(shapes, 1 / static_cast<float>(shapes));
    }
    average();
}

void Impression::learn(const Evidence& round)
{
    for (int index = 0; index < habitCount; ++index)
        weigh(static_cast<Habit>(index), round);
    average();
}

void Impression::weigh(Habit habit, const Evidence& round)
{
    const std::span<const Curve> shapes = shapesOf(habit);
    std::vector<double> posterior(shapes.size());
    for (const Account& account : round.accounts) {
        double byOtherHabits = account.picks * static_cast<float>(account.ways);
        decltype(account.signs) own;
        for (const Sign& sign : account.signs) {
            if (sign.habit == habit)
                own.append(sign);
            else
                byOtherHabits *= sign.likelihood(m_habits[sign.habit]);
        }
        for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
            double likely = byOtherHabits * m_beliefs[habit][shape];
            for (const Sign& sign : own)
                likely *= sign.likelihood(shapes[shape]);
            posterior[shape] += likely;
        }
    }
    const double total = std::accumulate(posterior.begin(), posterior.end(), 0.0);
    for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
        m_beliefs[habit][shape] = (1 - changeRate) * static_cast<float>(posterior[shape] / total) +
                                  changeRate / static_cast<float>(shapes.size());
    }
}

void Impression::average()
{
    m_habits = {};
    for (int index = 0; index < habitCount; ++index) {
        const auto habit = static_cast<Habit>(index);
        const std::span<const Curve> shapes = shapesOf(habit);
        for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
            for (int grade = 0; grade < gradeCount; ++grade)
                m_habits[habit][grade] += m_beliefs[habit][shape] * shapes[shape][grade];
        }
    }
}

} // namespace estaminet::truc
