#pragma once

#include "core/training/trained_rules.h"

namespace estaminet::training {

enum class Difficulty : std::uint8_t { Easy, Medium, Hard };
inline constexpr std::array allDifficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard};

/// A position with one clearly best move.
struct Puzzle {
    Record record; ///< One round, which ends with the seat on turn that is to find the move.
    Leak leak{};   ///< That of the most tempting other move.
    Difficulty difficulty = Difficulty::Easy;
};

/// One line of JSON: the record, with the keys `leak` and `difficulty`.
std::string writePuzzle(const Puzzle& puzzle);
std::optional<Puzzle> readPuzzle(std::string_view line);

/// The record with other suits, the same for one seed. No suit stays what it was.
Record withSuitsChanged(Record record, Seed seed);

} // namespace estaminet::training
