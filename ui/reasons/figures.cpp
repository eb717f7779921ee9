#include "ui/reasons/figures.h"

#include <QLocale>

namespace estaminet::ui {

QString Figures::percent(double chance)
{
    constexpr double rounding = 1e-6;
    const bool isOpen = chance > rounding && chance < 1 - rounding;
    const int whole = qRound(100 * chance);
    if (isOpen && whole == 0)
        return '<' + tr("%1%").arg(1);
    return isOpen && whole == 100 ? '>' + tr("%1%").arg(99) : tr("%1%").arg(whole);
}

QString Figures::finePercent(double chance)
{
    return tr("%1%").arg(tenths(100 * chance));
}

QString Figures::tenths(double number)
{
    return QLocale().toString(number, 'f', 1);
}

QString Figures::withSign(double number, std::optional<int> decimals)
{
    return (number > 0 ? "+" : "") +
           QLocale().toString(number, decimals ? 'f' : 'g', decimals.value_or(8)).replace('-', u'−');
}

QString Figures::points(double percentagePoints)
{
    return tr("%1 percentage points").arg(tenths(percentagePoints));
}

QString Figures::grade(coach::Grade grade)
{
    return std::array{tr("A good move"), tr("An inaccuracy"), tr("A mistake"),
                      tr("A blunder")}[static_cast<int>(grade)];
}

} // namespace estaminet::ui
