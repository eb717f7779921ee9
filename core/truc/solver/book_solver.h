#pragma once

#include "core/truc/solver/book.h"

#include <functional>

namespace estaminet::truc::solver {

/// The standings, on both ladders, in which both players have at least this score. No round leads out of
/// them.
std::vector<Standing> standingsFrom(int lowestScore);

/// Solves those of `standingsFrom` that the book lacks, latest first. The results do not depend on the
/// threads or on what the book had. `onSolved` is called from any thread, but never from two at once.
void solveMissing(const Book& book, int lowestScore, int threads,
                  const std::function<void(const Opening&)>& onSolved);

} // namespace estaminet::truc::solver
