#pragma once

#include "core/game/stored_error.h"
#include "core/history/game_summary.h"

namespace estaminet {

/// How many rounds of which deals each person has seen. Only those that the history does not tell of need to
/// be stored: a friend's game that was opened, or one between computers.
class SeenDeals {
public:
    static Result<SeenDeals, StoredError> parse(std::string_view text);
    std::string text() const;

    void see(const Person& person, DealId deal, int rounds);
    /// For all the people who sit in it.
    void see(const SavedGame& played);
    void see(const GameSummary& played);
    void rename(const Person& from, const Person& to);

    /// Takes out of the count whatever is still to be played of rounds that somebody at the table has seen.
    void mark(SavedGame& game) const;

private:
    struct Sight {
        Person person;
        DealId deal;
        int rounds;
    };

    std::vector<Sight> m_sights; ///< The oldest first.
};

} // namespace estaminet
