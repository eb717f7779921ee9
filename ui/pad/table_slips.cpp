#include "ui/pad/table_slips.h"

#include "ui/document/paper_style.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/press_guard.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace estaminet::ui {
namespace {

constexpr qreal slipHeight = 72;
constexpr qreal slipWidth = 155;

class SlipPainter : public QStyledItemDelegate {
public:
    explicit SlipPainter(TableSlips& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return m_list.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const TableSlips::Slip& slip = m_list.slip(index.row());
        const qreal unit = option.rect.height() / slipHeight;
        const QRectF paper = QRectF(option.rect).adjusted(3 * unit, 3 * unit, -3 * unit, -3 * unit);
        const bool isCurrent = m_list.hasFocus() && index == m_list.currentIndex();
        painter->setRenderHint(QPainter::Antialiasing);
        drawShadow(*painter, paper, 2, 2.5 * unit);
        fillRounded(*painter, paper, 2, slip.isDone ? colour::paper.darker(112) : colour::paper,
                    isCurrent ? colour::gold : Qt::transparent, 4 * unit);
        QRectF line(paper.left() + 7 * unit, paper.top() + 3 * unit, paper.width() - 14 * unit, 20 * unit);
        const qreal named = lineWidth(slip.name, titleFont(13 * unit)) + 4 * unit;
        drawLine(*painter, line, slip.name, titleFont(13 * unit), colour::black, Qt::AlignLeft);
        drawLine(*painter, line.adjusted(named, 0, 0, 0), slip.progress, plainFont(9.5 * unit),
                 slip.isDone ? paper_style::grey : colour::redInk, Qt::AlignRight);
        for (const Side side : bothSides) {
            line.translate(0, 19.5 * unit);
            const QFont font = slip.winner == side ? titleFont(13 * unit) : penFont(13 * unit);
            const qreal scored = lineWidth(slip.scores[side], font) + 4 * unit;
            drawLine(*painter, line.adjusted(0, 0, -scored, 0), slip.sides[side], font, colour::blueInk,
                     Qt::AlignLeft);
            drawLine(*painter, line, slip.scores[side], font, colour::blueInk, Qt::AlignRight);
        }
    }

private:
    const TableSlips& m_list;
};

} // namespace

TableSlips::TableSlips(QWidget* parent) : QuietList(parent)
{
    setItemDelegate(new SlipPainter(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setCursor(Qt::PointingHandCursor);
    paper_style::dressAsPaper(*this);
    setStyleSheet(styleSheet() + "QAbstractScrollArea, QScrollBar { background: transparent; border: 0 }");
    PressGuard::protect(*this);
    PressGuard::protect(*viewport());
    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { emit opened(index.row()); });
}

void TableSlips::present(std::vector<Slip> slips)
{
    clear();
    m_slips = std::move(slips);
    for (const Slip& each : m_slips) {
        QStringList spoken{each.name};
        for (const Side side : bothSides)
            spoken << (each.sides[side] + ' ' + each.scores[side]).trimmed();
        addItem((spoken << each.progress).join(". "));
    }
}

void TableSlips::place(const QRect& box, qreal unit)
{
    constexpr int scrollBar = 10;
    const int room = box.width() - scrollBar;
    const int tall = qRound(slipHeight * unit);
    const bool fitsOneColumn = count() * tall <= box.height();
    setGridSize(
        {room / (fitsOneColumn ? 1 : std::max(1, static_cast<int>(room / (slipWidth * unit)))), tall});
    setGeometry(box);
}

void TableSlips::keyPressEvent(QKeyEvent* event)
{
    if (currentRow() >= 0 && isEnterOrSpace(*event))
        emit opened(currentRow());
    else
        QListWidget::keyPressEvent(event);
}

} // namespace estaminet::ui
