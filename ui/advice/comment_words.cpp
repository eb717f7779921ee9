#include "ui/advice/comment_words.h"

#include "ui/advice/move_table.h"
#include "ui/document/paper_style.h"
#include "ui/reasons/figures.h"

#include <QPainter>

namespace estaminet::ui {
namespace {

Block gradeTitle(const QString& text, coach::Grade grade)
{
    return {text, [=](const Pen& pen) {
                const qreal side = 23 * pen.unit;
                paper_style::drawGrade(pen.painter, grade, {0, 2 * pen.unit, side, side});
                drawLine(pen.painter, {1.3 * side, 0, pen.width - 1.3 * side, side + 4 * pen.unit}, text,
                         titleFont(18 * pen.unit), paper_style::colourOf(grade), Qt::AlignLeft);
                return side + 7 * pen.unit;
            }};
}

} // namespace

void CommentWords::listMoves(Comment& comment)
{
    std::ranges::stable_sort(comment.moves, std::greater(), [](const CommentedMove& move) {
        return std::pair(move.shareOfGroup, move.rated.share);
    });
    //: The heading of a narrow column, on up to two lines: the chance to win the game between equals.
    comment.columns = QStringList{tr("Game outlook")};
    for (CommentedMove& move : comment.moves) {
        move.figures = QStringList{Figures::finePercent(move.rated.chance)};
        move.onTable = Figures::percent(move.rated.chance);
    }
}

QString CommentWords::title(const Comment& comment)
{
    if (!comment.verdict)
        return tr("Best: %1").arg(comment.of(comment.better).name);
    const coach::Verdict& verdict = *comment.verdict;
    if (verdict.grade != coach::Grade::Good)
        return Figures::grade(verdict.grade);
    if (verdict.played != comment.better)
        return tr("Sound play");
    if (comment.isRead)
        return tr("A good read");
    return verdict.isClose ? tr("A close call") : Figures::grade(verdict.grade);
}

/// A game need not give reasons.
QString CommentWords::advice(const Comment& comment)
{
    return comment.advice.isEmpty() ? tr("Best: %1").arg(comment.of(comment.better).name) + '.'
                                    : comment.advice;
}

QString CommentWords::sentence(const Comment& comment)
{
    QStringList parts{comment.verdict ? title(comment) + '.' : QString(), advice(comment), comment.lesson,
                      comment.supposition};
    parts.removeAll(QString());
    return parts.join(' ');
}

Blocks CommentWords::lead(const Comment& comment, const SeatNames& names)
{
    const Blocks why{block::strong(comment.advice), block::text(comment.lesson),
                     block::aside(comment.supposition)};
    if (!comment.verdict)
        return Blocks{block::title(title(comment))} + why;
    const coach::Verdict& verdict = *comment.verdict;
    const Seat seat = verdict.decision.seat;
    QString moves = played(comment.of(verdict.played).name, seat, names);
    if (verdict.played != comment.better) {
        moves +=
            '\n' + (verdict.grade == coach::Grade::Good ? tr("Better at this table: %1.") : tr("Better: %1."))
                       .arg(comment.of(comment.better).name);
    }
    Blocks blocks{gradeTitle(title(comment), verdict.grade), block::text(moves)};
    if (!names.isYou(seat) && !comment.advice.isEmpty())
        blocks << block::aside(tr("The coach's word to that seat:"));
    return blocks + why;
}

Blocks CommentWords::verdict(const coach::Verdict& verdict, const SeatNames& names,
                             QString (*name)(const std::string&))
{
    return {gradeTitle(Figures::grade(verdict.grade), verdict.grade),
            block::text(played(name(verdict.played), verdict.decision.seat, names))};
}

QString CommentWords::played(const QString& move, Seat seat, const SeatNames& names)
{
    return names.about(seat, tr("You played: %1.").arg(move), tr("%2 played: %1.").arg(move));
}

QString CommentWords::cost(const coach::Verdict& verdict)
{
    constexpr double leastShown = 0.05;
    if (verdict.pointsLost() < leastShown)
        return tr("It hurts this round, but at this score the game hardly turns on it.");
    return tr("It lowers the outlook for the game by at least %1.")
        .arg(Figures::points(verdict.pointsLost()));
}

Blocks CommentWords::reasons(const Comment& comment)
{
    Blocks blocks;
    if (comment.verdict && comment.verdict->grade != coach::Grade::Good)
        blocks << block::text(cost(*comment.verdict));
    if (!comment.closeRival.empty()) {
        const QString rival = comment.of(comment.closeRival).name;
        blocks << block::text(
            (comment.verdict ? tr("About as good: %1.") : tr("A close call. About as good: %1.")).arg(rival));
    }
    if (!comment.answer.isEmpty())
        blocks << block::heading(comment.question) << block::text(comment.answer);
    return blocks;
}

Blocks CommentWords::details(const Comment& comment)
{
    return Blocks{block::aside(comment.situation), block::moveTable(comment, notes(comment)),
                  block::aside(tr(
                      "The outlook is the chance of winning the game if equals play on after this round."))} +
           comment.pictures;
}

MoveNotes CommentWords::marks(const Comment& comment)
{
    MoveNotes marks = notes(comment);
    for (auto& [action, mark] : marks)
        mark.figure = mark.figureInWords = QString();
    return marks;
}

MoveNotes CommentWords::notes(const Comment& comment, int figureLines)
{
    MoveNotes notes;
    for (const CommentedMove& move : comment.moves) {
        QStringList figures;
        for (qsizetype column = 0; column < comment.columns.size(); ++column)
            figures << tr("%1: %2").arg(comment.columns[column], move.figures[column]);
        const std::string& action = move.rated.action;
        const bool isPlayed = comment.verdict && comment.verdict->played == action;
        // A good move that was played is only called the best if no other is advised instead.
        const bool isBetter = action == comment.better && (!isPlayed || comment.verdict->lossHere == 0);
        notes[action] = {isPlayed, isBetter, move.onTable.split('\n').mid(0, figureLines).join('\n'),
                         figures.join(", "), !comment.verdict};
    }
    return notes;
}

} // namespace estaminet::ui
