#include "ui/review/review_words.h"

#include "ui/reasons/figures.h"

namespace estaminet::ui {

QString ReviewWords::headline(const coach::Review& review, bool isRunning)
{
    const coach::Summary summary = review.summary();
    const auto all = summary.choices + static_cast<int>(review.pending().size());
    if (isRunning)
        return tr("Judging: %1 of %n choice(s)…", nullptr, all).arg(summary.choices);
    if (summary.choices < all)
        return tr("Stopped after %1 of %n choice(s)", nullptr, all).arg(summary.choices);
    if (all == 0)
        return tr("No choices to judge yet");
    if (summary.mistakes == 0)
        return tr("No mistakes in %n choice(s)", nullptr, all);
    return tr("%n mistake(s) out of %1", nullptr, summary.mistakes).arg(all);
}

Blocks ReviewWords::causes(const coach::Summary& summary)
{
    const coach::SummaryInPoints points(summary);
    return {block::aside(tr("Between equals, the chance to win went from %1% to %2%. In percentage points:")
                             .arg(points.start)
                             .arg(points.end)),
            block::figure(tr("Luck of own cards"), Figures::withSign(points.ownCards)),
            block::figure(tr("Luck of the others' cards"), Figures::withSign(points.othersCards)),
            block::figure(tr("The others' play"), Figures::withSign(points.othersPlay)),
            block::figure(tr("Mistakes"), Figures::withSign(points.mistakes))};
}

} // namespace estaminet::ui
