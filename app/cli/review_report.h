#pragma once

#include "core/coach/review.h"

#include <iosfwd>

namespace estaminet::cli {

/// Every verdict in order of play, as one line of JSON.
void printReviewJson(std::ostream& out, const std::vector<coach::Review>& seats);

/// Each seat's mistakes, summary and prospects, for people.
void printReview(std::ostream& out, const std::vector<coach::Review>& seats, coach::Unit unit);

} // namespace estaminet::cli
