#pragma once

#include "core/game/stored_error.h"
#include "core/regulars/contest.h"

#include <functional>

namespace estaminet::regulars {

/// Everybody's evenings against the regulars, and the cups that they have won.
class Club {
public:
    static Result<Club, StoredError> parse(std::string_view text);
    std::string text() const;

    /// Both are null if there is none. An evening under way goes before one that is over.
    const Contest* contestOf(const Person& person, const GameType& type) const;
    const Contest* find(std::string_view id) const;
    Honours honoursOf(const Person& person, const GameType& type) const;

    /// In place of that person's last finished evening of the same game.
    void begin(const Contest& contest);
    /// Changes an evening that is under way. If that ends it with a win, its cup is awarded.
    void change(std::string_view id, const std::function<void(Contest&)>& edit);
    void giveUp(std::string_view id);
    void rename(const Person& from, const Person& to);

private:
    using Holder = std::pair<Person, std::string>; ///< With the game's name.

    std::vector<Contest> m_contests; ///< The oldest first.
    std::map<Holder, Honours> m_honours;
};

} // namespace estaminet::regulars
