#include "app/cli/review_report.h"

#include "app/cli/games.h"
#include "core/saved/game_text.h"
#include "ui/reasons/analysed_decision.h"

#include <QStringList>

#include <nlohmann/json.hpp>

#include <ostream>

namespace estaminet::cli {
namespace {

const char* nameOf(coach::Grade grade)
{
    constexpr std::array names{"good", "inaccuracy", "mistake", "blunder"};
    return names.at(static_cast<std::size_t>(grade));
}

QString placeOf(const coach::Verdict& verdict)
{
    const Moment moment = verdict.decision.before;
    return QString("round %1, action %2").arg(moment.rounds).arg(moment.actions + 1);
}

QString costOf(const coach::Verdict& verdict)
{
    return QString("%1 points").arg(verdict.pointsLost(), 0, 'f', 1);
}

template <GameRules Rules>
QString mistakeLines(const coach::Review& seat, const Record& record)
{
    auto coach = coachFor(Rules{});
    const ui::TableNames names(*companyIn(record), Rules::seatCount);
    QString text;
    forEachDecision<Rules>(record, [&](const Decision& decision, const auto& view, const auto& played) {
        const auto found = seat.verdicts().find(decision.before);
        if (found == seat.verdicts().end() || !found->second.mistake)
            return;
        const coach::Verdict& verdict = found->second;
        text += QString("  %1: played %2, better %3, cost %4 (%5)\n")
                    .arg(placeOf(verdict), verdict.played.c_str(), verdict.best.action.c_str(),
                         costOf(verdict), nameOf(verdict.grade));
        const auto analysis = coach.analyse(view, {}, names.company());
        const std::stop_token never;
        const auto position = ui::decisionOn<Rules>(view, analysis, played, names, never);
        const QString reason = reasonsFor(position).advice;
        text += reason.isEmpty() ? "" : "    " + reason + '\n';
    });
    return text;
}

QString summaryLines(const coach::Review& seat, const coach::Summary& summary)
{
    QString text = "  chance to win between equals, round by round:";
    for (const coach::ChancePoint& milestone : seat.milestones())
        text += QString(" %1%").arg(qRound(100 * milestone.chance));
    const coach::SummaryInPoints points(summary);
    text += QString::asprintf("\n  from %d%% to %d%%, in percentage points: own cards %+d, others' cards "
                              "%+d, mistakes %+d, others' play and small slips %+d\n",
                              points.start, points.end, points.ownCards, points.othersCards, points.mistakes,
                              points.othersPlay);
    QStringList costliest;
    for (const coach::Verdict& verdict : summary.costliest)
        costliest << placeOf(verdict) + " (" + costOf(verdict) + ')';
    return costliest.isEmpty() ? text : text + "  cost most: " + costliest.join("; ") + '\n';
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
                             {"grade", nameOf(verdict.grade)},
                             {"close", verdict.isClose},
                             {"chance", verdict.chance},
                             {"points", verdict.pointsLost()}});
    }
    out << nlohmann::ordered_json{{"decisions", decisions}} << '\n';
}

void printReview(std::ostream& out, const std::vector<coach::Review>& seats, const Record& record)
{
    QStringList paragraphs;
    for (const coach::Review& seat : seats) {
        const coach::Summary summary = seat.summary();
        const QString heading = QString("Seat %1: %2 %3 in %4 %5\n")
                                    .arg(indexOf(seat.seat()))
                                    .arg(summary.mistakes)
                                    .arg(summary.mistakes == 1 ? "mistake" : "mistakes")
                                    .arg(summary.choices)
                                    .arg(summary.choices == 1 ? "choice" : "choices");
        const auto mistakes =
            withGame(record.game, [&]<class Rules>(Rules) { return mistakeLines<Rules>(seat, record); });
        paragraphs << heading + mistakes.value_or("") + summaryLines(seat, summary);
    }
    out << paragraphs.join('\n').toStdString();
}

} // namespace estaminet::cli
