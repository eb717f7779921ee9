#include "ui/truc/truc_sheet.h"

#include "ui/look/ink.h"
#include "ui/look/style.h"

#include <QPainter>

namespace estaminet::ui {
namespace {

constexpr qreal ringRadius = 7.5;
constexpr qreal ringPitch = 21.5;
constexpr int ringsInRow = 4;

} // namespace

void TrucSheet::setLedger(const TrucLedger& ledger)
{
    if (ledger == m_ledger)
        return;
    m_ledger = ledger;
    const Side left = ledger.left;
    const Side right = opposing(left);
    setAccessibleName(tr("Score, first to 12. %1: %2. %3: %4.")
                          .arg(ledger.names[left], QString::number(ledger.score()[left]), ledger.names[right],
                               QString::number(ledger.score()[right])));
    QStringList story;
    for (const TrucLedger::Entry& round : ledger.rounds)
        story << tr("Round %1: %2").arg(QString::number(story.size() + 1), round.story);
    setAccessibleDescription(story.join('\n'));
    update();
}

qreal TrucSheet::columnOf(Side side) const
{
    return pageWidth * (side == m_ledger.left ? 0.255 : 0.745);
}

QPointF TrucSheet::ringAt(Side side, int point, qreal pageHeight) const
{
    const int row = point / ringsInRow;
    return {columnOf(side) + (point % ringsInRow - 1.5) * ringPitch, pageHeight - 96 + row * ringPitch};
}

void TrucSheet::writeBlank(QPainter& painter, qreal pageHeight) const
{
    ink::drawStroke(painter, {pageWidth / 2, 16}, {pageWidth / 2, pageHeight - 38}, 2.6, colour::blueInk, 1);
    ink::drawStroke(painter, {16, 52}, {pageWidth - 16, 52}, 2.6, colour::blueInk, 2);
    drawLine(painter, {0, pageHeight - 32, pageWidth, 24}, tr("first to 12"), penFont(16), colour::blueInk);

    for (const Side side : bothSides) {
        for (int point = 0; point < truc::winningScore; ++point)
            ink::drawRing(painter, ringAt(side, point, pageHeight), ringRadius, colour::blueInk,
                          100 * indexOf(side) + point);
    }
}

std::optional<QPointF> TrucSheet::write(QPainter& painter, qreal pageHeight, qreal progress) const
{
    writeBlank(painter, pageHeight);
    const std::size_t rounds = m_ledger.rounds.size();
    const Score before = rounds > 1 ? m_ledger.rounds[rounds - 2].after : m_ledger.start;
    std::optional<QPointF> nib;
    for (const Side side : bothSides) {
        const int gained = m_ledger.score()[side] - before[side];
        int filled = 0;
        for (int point = 0; point < m_ledger.score()[side]; ++point) {
            const QPointF centre = ringAt(side, point, pageHeight);
            const int whim = 100 * indexOf(side) + point;
            const qreal inked =
                point < before[side] ? 1 : ink::progressOf(point - before[side], gained, progress);
            const QPointF pen = ink::drawBall(painter, centre, ringRadius, colour::blueInk, whim, inked);
            if (inked > 0 && inked < 1)
                nib = pen;
            filled += inked > 0.5 ? 1 : 0;
        }
        const qreal left = columnOf(side) - 48;
        drawLine(painter, {left, 16, 96, 32}, m_ledger.names[side], penFont(22), colour::blueInk);
        drawLine(painter, {left, 54, 96, pageHeight - 164}, QString::number(filled), penFont(58),
                 colour::blueInk);
    }
    return nib;
}

QString TrucSheet::explain(QPointF point, qreal pageHeight) const
{
    const Side side = point.x() < pageWidth / 2 ? m_ledger.left : opposing(m_ledger.left);
    for (int ring = m_ledger.start[side]; ring < m_ledger.score()[side]; ++ring) {
        if (QLineF(point, ringAt(side, ring, pageHeight)).length() > ringPitch / 2)
            continue;
        const auto round = std::ranges::find_if(
            m_ledger.rounds, [&](const TrucLedger::Entry& entry) { return entry.after[side] > ring; });
        return tr("Round %1: %2").arg(QString::number(round - m_ledger.rounds.begin() + 1), round->story);
    }
    return {};
}

} // namespace estaminet::ui
