#pragma once

#include "core/truc/players/evidence.h"

namespace estaminet::truc {

/// What the reader believes of its opponent: for each habit, how likely each of its shapes is.
class Impression {
public:
    Impression();

    /// Bayes' rule for each habit, with the others at their means and a hidden hand summed over.
    void learn(const Evidence& round);
    /// The mean shape of each habit.
    const Habits& habits() const { return m_habits; }

private:
    void weigh(Habit habit, const Evidence& round);
    void average();

    Keyed<Habit, std::vector<float>, habitCount> m_beliefs;
    Habits m_habits;
};

} // namespace estaminet::truc
