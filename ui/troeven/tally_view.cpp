#include "ui/troeven/tally_view.h"

#include "ui/look/ink.h"
#include "ui/look/style.h"

#include <QPainter>

namespace estaminet::ui {

using troeven::Branch;

namespace {

constexpr qreal header = 54;
constexpr qreal footer = 40;
/// Below this pitch alternate branches are shorter, so that the balls can stay larger than the pitch.
constexpr qreal crowdedPitch = 17;

/// Two partners' names take two small lines if they fit there.
void writeName(QPainter& painter, const QRectF& box, const QString& name)
{
    const bool isShort = lineWidth(name, penFont(20)) <= box.width();
    const QSizeF wrapped = paragraphSize(name, penFont(14), box.width() - 2);
    if (!isShort && wrapped.boundedTo(box.size()) == wrapped)
        drawParagraph(painter, box, name, penFont(14), colour::blueInk);
    else
        drawLine(painter, box, name, penFont(isShort ? 24 : 16), colour::blueInk);
}

} // namespace

void TallyView::setTally(const NamedTally& sheet)
{
    if (sheet == m_sheet)
        return;
    m_sheet = sheet;
    QStringList sides{tr("Tally.")};
    for (const Side side : {sheet.left, opposing(sheet.left)}) {
        const int bare = sheet.tally.score()[side];
        const int balls = static_cast<int>(sheet.tally.branches(side).size()) - bare;
        sides << tr("%2: %1 to go, %n ball(s).", nullptr, balls).arg(bare).arg(sheet.names[side]);
    }
    setAccessibleName(sides.join(' '));
    QStringList story;
    for (int round = 0; round < std::ssize(sheet.tally.rounds()); ++round)
        story << describeRound(round);
    setAccessibleDescription(story.join('\n'));
    update();
}

/// A sheet starts with room for two more branches, so that the first new ones move nothing.
int TallyView::rowCount() const
{
    const auto longest =
        std::max(m_sheet.tally.branches(Side::Even).size(), m_sheet.tally.branches(Side::Odd).size());
    return std::max(9, static_cast<int>(longest));
}

qreal TallyView::pitch(qreal pageHeight) const
{
    return (pageHeight - header - footer) / rowCount();
}

qreal TallyView::easyHeight() const
{
    return header + footer + 30 * rowCount();
}

QLineF TallyView::branchLine(Side side, int row, qreal pageHeight) const
{
    const int whim = 1000 * indexOf(side) + row;
    const qreal spacing = pitch(pageHeight);
    const bool isShort = spacing < crowdedPitch && row % 2 == 1;
    const qreal length = (isShort ? 56 : 78) + 3 * ink::wobble(whim);
    const QPointF root(pageWidth / 2, header + spacing * (row + 0.5));
    return {root, root + QPointF(side == m_sheet.left ? -length : length,
                                 0.06 * spacing * ink::wobble(whim + 500))};
}

void TallyView::drawTrunk(QPainter& painter, qreal pageHeight)
{
    ink::drawStroke(painter, {pageWidth / 2, header - 8}, {pageWidth / 2, pageHeight - footer + 2}, 3.6,
                    colour::blueInk, 3);
}

void TallyView::writeBlank(QPainter& painter, qreal pageHeight) const
{
    drawTrunk(painter, pageHeight);
    for (const Side side : bothSides) {
        const auto firstOnes =
            std::ranges::count(m_sheet.tally.branches(side), std::optional<int>(), &Branch::grownIn);
        for (int row = 0; row < firstOnes; ++row) {
            const QLineF line = branchLine(side, row, pageHeight);
            ink::drawStroke(painter, line.p1(), line.p2(), 2.9, colour::blueInk,
                            1000 * indexOf(side) + 10 * row);
        }
        const qreal left = side == m_sheet.left ? 14 : pageWidth / 2 + 12;
        ink::drawStroke(painter, {left, 38}, {left + 84, 38}, 0.8, colour::tan, indexOf(side));
    }
}

std::optional<QPointF> TallyView::write(QPainter& painter, qreal pageHeight, qreal progress) const
{
    drawTrunk(painter, pageHeight);
    const auto leftNib = writeSide(painter, m_sheet.left, pageHeight, progress);
    const auto rightNib = writeSide(painter, opposing(m_sheet.left), pageHeight, progress);
    return leftNib ? leftNib : rightNib;
}

std::optional<QPointF> TallyView::writeSide(QPainter& painter, Side side, qreal pageHeight,
                                            qreal progress) const
{
    // The last round's marks are made one by one: the winners' balls, and then the losers' branch.
    const troeven::Tally& tally = m_sheet.tally;
    const int last = static_cast<int>(tally.rounds().size()) - 1;
    int newBalls = 0;
    for (const Side either : bothSides)
        newBalls += static_cast<int>(std::ranges::count(tally.branches(either), last, &Branch::ballIn));
    const int newMarks = newBalls + (last >= 0 && tally.rounds().back().callersFailed() ? 1 : 0);

    const qreal spacing = pitch(pageHeight);
    const qreal radius =
        spacing < crowdedPitch ? std::min(7.5, spacing * 0.58) : std::min(9.5, spacing * 0.4);
    std::optional<QPointF> nib;
    int row = 0;
    int newBall = 0;
    int toGo = 0;
    for (const Branch& branch : tally.branches(side)) {
        const QLineF line = branchLine(side, row, pageHeight);
        const int whim = 1000 * indexOf(side) + 10 * row++;
        const qreal grown = branch.grownIn == last ? ink::progressOf(newBalls, newMarks, progress) : 1;
        qreal balled = branch.hasBall ? 1 : 0;
        if (branch.ballIn == last)
            balled = ink::progressOf(newBall++, newMarks, progress);

        const QPointF tip = ink::drawStroke(painter, line.p1(), line.p2(), std::min(2.9, spacing * 0.22),
                                            branch.grownIn ? colour::redInk : colour::blueInk, whim, grown);
        const QPointF core = ink::drawBall(painter, line.p2(), radius, colour::blueInk, whim, balled);
        if (grown > 0 && grown < 1)
            nib = tip;
        if (balled > 0 && balled < 1)
            nib = core;
        toGo += grown > 0.5 && balled <= 0.5 ? 1 : 0;
    }

    const qreal left = side == m_sheet.left ? 6 : pageWidth / 2 + 4;
    writeName(painter, {left, 6, 100, 42}, m_sheet.names[side]);
    drawLine(painter, {left, pageHeight - footer + 6, 100, 26},
             toGo > 0 ? tr("%1 to go").arg(toGo) : tr("out!"), penFont(18), colour::blueInk);
    return nib;
}

QString TallyView::explain(QPointF point, qreal pageHeight) const
{
    const Side side = point.x() < pageWidth / 2 ? m_sheet.left : opposing(m_sheet.left);
    const int row = qFloor((point.y() - header) / pitch(pageHeight));
    if (row < 0 || row >= std::ssize(m_sheet.tally.branches(side)))
        return {};
    const Branch& branch = m_sheet.tally.branches(side)[row];
    QStringList lines;
    if (branch.grownIn)
        lines << tr("New branch. %1").arg(describeRound(*branch.grownIn));
    if (branch.ballIn)
        lines << tr("Ball. %1").arg(describeRound(*branch.ballIn));
    return lines.isEmpty() ? tr("On the sheet from the start.") : lines.join('\n');
}

QString TallyView::describeRound(int round) const
{
    const troeven::Outcome& outcome = m_sheet.tally.rounds()[round];
    const Side left = m_sheet.left;
    const Side right = opposing(left);
    const QString number = QString::number(round + 1);
    // A score pad may have been told only who won.
    if (outcome.winners && outcome.points == PerSide<int>{})
        return tr("Round %1, won by: %2.").arg(number, m_sheet.names[*outcome.winners]);
    return tr("Round %1, card points: %2 %3, %4 %5.")
        .arg(number, m_sheet.names[left], QString::number(outcome.points[left]), m_sheet.names[right],
             QString::number(outcome.points[right]));
}

} // namespace estaminet::ui
