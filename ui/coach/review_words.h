#pragma once

#include "core/coach/review.h"
#include "ui/coach/coaching.h"

#include <QCoreApplication>

namespace estaminet::ui {

/// Verdicts and summaries in sentences.
class ReviewWords {
    Q_DECLARE_TR_FUNCTIONS(ReviewWords)

public:
    using Rows = std::vector<std::pair<QString, QString>>;

    /// The record must end where the verdict's move is to be made. A mistake points at the better move.
    static Hint comment(const Coaching& coaching, const Record& record, const coach::Verdict& verdict,
                        coach::Unit unit);
    /// How many mistakes there are, or how far the judging has come.
    static QString headline(const coach::Review& review, bool isRunning);
    /// Each cause with what it did to the chance to win, under a row for the whole.
    static Rows causes(const coach::Summary& summary);

private:
    static QString cost(double loss, coach::Unit unit);
};

} // namespace estaminet::ui
