#include "app/cli/review_report.h"

#include <QStringList>

#include <nlohmann/json.hpp>

#include <ostream>

namespace estaminet::cli {
namespace {

QString percent(double chance)
{
    return QString("%1%").arg(qRound(100 * chance));
}

QString change(double chance)
{
    return QString::asprintf("%+d", qRound(100 * chance));
}

QString mistakeLine(const coach::Verdict& verdict, coach::Unit unit)
{
    const QString cost = unit == coach::Unit::Lines
                             ? QString("%1 lines").arg(verdict.loss, 0, 'f', 2)
                             : QString("%1% chance to win").arg(100 * verdict.loss, 0, 'f', 1);
    return QString("  round %1, action %2: played %3, better %4, cost %5\n")
        .arg(verdict.decision.before.rounds)
        .arg(verdict.decision.before.actions + 1)
        .arg(verdict.played.c_str(), verdict.best.action.c_str(), cost);
}

} // namespace

void printReviewJson(std::ostream& out, const std::vector<coach::Review>& seats)
{
    std::map<Moment, coach::Verdict> verdicts;
    for (const coach::Review& seat : seats)
        verdicts.insert(seat.verdicts().begin(), seat.verdicts().end());
    auto decisions = nlohmann::ordered_json::array();
    for (const auto& [moment, verdict] : verdicts) {
        decisions.push_back({{"round", moment.rounds},
                             {"action", moment.actions + 1},
                             {"seat", indexOf(verdict.decision.seat)},
                             {"played", verdict.played},
                             {"best", verdict.best.action},
                             {"loss", verdict.loss},
                             {"mistake", verdict.mistake},
                             {"chance", verdict.chance}});
    }
    out << nlohmann::ordered_json{{"decisions", decisions}} << '\n';
}

void printReview(std::ostream& out, const std::vector<coach::Review>& seats, coach::Unit unit)
{
    QStringList paragraphs;
    for (const coach::Review& seat : seats) {
        const coach::Summary summary = seat.summary();
        QString text = QString("Seat %1: %2 %3 in %4 %5\n")
                           .arg(indexOf(seat.seat()))
                           .arg(summary.mistakes)
                           .arg(summary.mistakes == 1 ? "mistake" : "mistakes")
                           .arg(summary.choices)
                           .arg(summary.choices == 1 ? "choice" : "choices");
        for (const auto& [moment, verdict] : seat.verdicts()) {
            if (verdict.mistake)
                text += mistakeLine(verdict, unit);
        }
        text += "  chance to win, round by round:";
        for (const coach::ChancePoint& milestone : seat.milestones())
            text += ' ' + percent(milestone.chance);
        text +=
            QString("\n  from %1 to %2: luck of the deal %3, mistakes %4, hidden cards and others' play %5\n")
                .arg(percent(summary.start), percent(summary.end), change(summary.byDeals),
                     change(summary.byMistakes), change(summary.byTheRest));
        paragraphs << text;
    }
    out << paragraphs.join('\n').toStdString();
}

} // namespace estaminet::cli
