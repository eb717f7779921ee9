#pragma once

#include "core/coach/review.h"

#include <iosfwd>

namespace estaminet::cli {

/// Every verdict in order of play, as one line of JSON.
void printReviewJson(std::ostream& out, const std::vector<coach::Review>& seats);

/// Each seat's mistakes with their reasons, its chances and its summary, for people.
void printReview(std::ostream& out, const std::vector<coach::Review>& seats, const Record& record);

} // namespace estaminet::cli
