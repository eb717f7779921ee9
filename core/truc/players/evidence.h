#pragma once

#include "core/truc/players/habits.h"
#include "core/truc/view.h"

namespace estaminet::truc {

/// One answer that the opponent has given to the question of a habit, if it held a certain hand.
struct Sign {
    Habit habit{};
    Grade grade = 0;
    bool yes = false;

    float likelihood(const Curve& curve) const { return yes ? curve[grade] : 1 - curve[grade]; }
};

/// A hand that the opponent may have been dealt, and what its moves would then say of its habits.
struct Account {
    Hand dealt;
    Hand left;
    int ways = 0;    ///< To be dealt it.
    float picks = 1; ///< The chance of its cards, among those that were not the plain one.
    BoundedList<Sign, 4 * handSize + 1> signs;

    float likelihood(const Habits& habits) const;
};

/// What one seat's view of a round, whole or in part, tells about the opponent.
struct Evidence {
    /// The view must have the score at which its round began. `start` is the line before the first card.
    Evidence(const View& view, CardLine& start);

    CardLine* line;
    Occasion occasion;
    std::vector<Account> accounts;

private:
    void noteMove(const Action& action, std::optional<Request> asked, bool hasAsked);
    void note(Habit habit, bool yes);
    void noteCard(int played);
};

} // namespace estaminet::truc
