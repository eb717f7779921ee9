#pragma once

#include "core/coach/verdict.h"

#include <QCoreApplication>

#include <optional>

namespace estaminet::ui {

/// The coach's numbers and grades as people read them.
class Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)

public:
    /// A chance from 0 to 1: "44%". Only a certainty reads 0% or 100%.
    static QString percent(double chance);
    /// A dash if there is none.
    static QString percent(std::optional<double> share) { return share ? percent(*share) : "–"; }
    /// "44.2%", where moves differ by little.
    static QString finePercent(double chance);
    /// "3.2".
    static QString tenths(double number);
    /// "+3", "−0.5": with so many decimals, or else as many as it needs.
    static QString withSign(double number, std::optional<int> decimals = {});
    /// "3.2 percentage points".
    static QString points(double percentagePoints);
    static QString grade(coach::Grade grade);
};

} // namespace estaminet::ui
