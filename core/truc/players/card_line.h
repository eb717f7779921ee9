#pragma once

#include "core/truc/solver/card_play.h"
#include "core/truc/solver/hand.h"
#include "core/truc/solver/standing.h"

#include <memory>
#include <vector>

namespace estaminet::truc {

/// A hand's odds in the round, as `roundOdds` has them: 0 if it is sure to lose, 11 if it is sure to win, and
/// the tenths between.
using Grade = std::uint8_t;
inline constexpr int gradeCount = 12;

/// The middle of a grade's odds.
constexpr float oddsOfGrade(int grade)
{
    return std::clamp((static_cast<float>(grade) - 0.5F) / (gradeCount - 2), 0.0F, 1.0F);
}

/// The ranks played in a round so far, with what follows from them for every hand. The seats are the
/// solver's. Lines form a tree that grows as it is walked.
class CardLine {
public:
    /// The line before the first card.
    CardLine() : CardLine({}, CardSet::all()) {}

    /// Null if all four cards of that strength have been played.
    CardLine* after(int strength);

    const CardPlay& play() const { return m_play; }
    bool isOver() const { return m_isOver; }
    std::span<const Hand> hands(Seat seat) const { return m_hands[seat]; }

    Grade grade(Seat seat, int hand) const { return m_grades[seat][hand]; }
    /// How one hand fares against each of the opponent's, when both are played as if face up.
    std::span<const Fate> fates(Seat seat, int hand) const;
    /// The strength that `plainCard` picks from a hand of the seat that plays next.
    int plainStrength(int hand) const { return m_plainStrengths[hand]; }

private:
    CardLine(const CardPlay& play, CardSet unplayed);
    void addFates();
    void addGrades(Seat seat);

    template <class T>
    using ByHand = PerSeat<std::vector<T>, seatCount>;

    CardPlay m_play;
    CardSet m_unplayed;
    bool m_isOver;
    PerSeat<std::span<const Hand>, seatCount> m_hands;
    ByHand<Fate> m_fates;
    ByHand<Grade> m_grades;
    std::vector<std::uint8_t> m_plainStrengths;
    std::array<std::unique_ptr<CardLine>, ranksInSuit> m_next;
};

} // namespace estaminet::truc
