#include "ui/coach/review_words.h"

#include "ui/coach/coaching.h"

#include <QLocale>

namespace estaminet::ui {
namespace {

int percent(double chance)
{
    return qRound(100 * chance);
}

QString withSign(int change)
{
    return change == 0 ? "0" : (change > 0 ? u'+' : u'−') + QString::number(std::abs(change));
}

} // namespace

Hint ReviewWords::comment(const Coaching& coaching, const Record& record, const coach::Verdict& verdict,
                          coach::Unit unit)
{
    const QString played = tr("Played next: %1.").arg(coaching.name(verdict.played)) + ' ';
    if (verdict.mistake)
        return {verdict.best.action,
                played + cost(verdict.loss, unit) + ' ' + coaching.reason(record, verdict.best)};
    if (verdict.best.action == verdict.played)
        return {verdict.played, played + tr("A good move.")};
    return {verdict.played,
            played + tr("No mistake. The master's choice: %1.").arg(coaching.name(verdict.best.action))};
}

QString ReviewWords::cost(double loss, coach::Unit unit)
{
    if (unit == coach::Unit::Lines)
        return tr("A mistake that costs %1 branches on average.").arg(QLocale().toString(loss, 'f', 2));
    return tr("A mistake that costs %1% in winning chances.").arg(percent(loss));
}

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

ReviewWords::Rows ReviewWords::causes(const coach::Summary& summary)
{
    // The last row takes up the rounding, so that the figures on show add up.
    const int whole = percent(summary.end) - percent(summary.start);
    const int deals = percent(summary.byDeals);
    const int mistakes = percent(summary.byMistakes);
    return {{tr("Chance to win"), tr("%1% to %2%").arg(percent(summary.start)).arg(percent(summary.end))},
            {tr("Luck of the deal"), withSign(deals)},
            {tr("Mistakes"), withSign(mistakes)},
            {tr("Hidden cards, others' play"), withSign(whole - deals - mistakes)}};
}

} // namespace estaminet::ui
