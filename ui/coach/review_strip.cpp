#include "ui/coach/review_strip.h"

#include "ui/coach/caption_strip.h"
#include "ui/coach/review_words.h"
#include "ui/look/style.h"
#include "ui/look/surfaces.h"

#include <QAction>
#include <QPainter>

namespace estaminet::ui {

ReviewStrip::ReviewStrip(const Record& record, Reviewer& reviewer, const Theme& theme)
    : m_theme(theme),
      m_reviewer(reviewer),
      m_chart(new ChanceChart(record, this)),
      m_summary(new PaintedLabel(this)),
      m_cancel(new TableButton(theme, this))
{
    setAccessibleName(tr("Review"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFixedHeight(1); // Until the page has a size.
    connect(&reviewer, &Reviewer::changed, this, &ReviewStrip::follow);
    connect(m_cancel, &TableButton::clicked, &reviewer,
            [&reviewer] { reviewer.isRunning() ? reviewer.cancel() : reviewer.start(); });
    follow();
}

void ReviewStrip::addButton(QAction* action)
{
    auto* const button = new TableButton(m_theme, this);
    m_buttons << button;
    const auto mirror = [this, button, action] {
        button->setLabel(action->iconText());
        button->setAccessibleName(action->text());
        button->setToolTip(literalToolTip(action->toolTip()));
        button->setEnabled(action->isEnabled());
        arrange();
    };
    mirror();
    connect(action, &QAction::changed, button, mirror);
    connect(action, &QAction::triggered, button, [this, button] {
        m_lastUsed = button;
        reclaimFocus();
    });
    connect(button, &TableButton::clicked, action, &QAction::trigger);
    if (action->priority() == QAction::HighPriority)
        m_lastUsed = button;
}

void ReviewStrip::reclaimFocus()
{
    if (m_lastUsed && isVisible())
        m_lastUsed->setFocus();
}

void ReviewStrip::follow()
{
    m_chart->setReview(m_reviewer.review());
    m_cancel->setLabel(m_reviewer.isRunning() ? tr("Cancel") : tr("Judge the rest"));
    m_cancel->setHidden(m_reviewer.review().pending().empty());
    arrange();
}

void ReviewStrip::arrange()
{
    const qreal unit = stripUnit(window()->size());
    setFixedHeight(qRound(172 * unit));
    const qreal margin = 8 * unit;
    const QRectF summary(width() - margin - 290 * unit, margin, 290 * unit, 112 * unit);
    m_chart->setGeometry(QRectF(margin, margin, summary.left() - 2 * margin, summary.height()).toRect());
    presentSummary(summary, unit);
    const qreal tall = 44 * unit;
    m_cancel->setGeometry(
        QRectF(summary.left() + 55 * unit, summary.top() + 58 * unit, 180 * unit, tall).toRect());

    qreal wanted = 0;
    for (const TableButton* const button : std::as_const(m_buttons))
        wanted += button->widthAt(tall);
    qreal left = margin / 2;
    for (TableButton* const button : std::as_const(m_buttons)) {
        const qreal wide = (width() - margin) * button->widthAt(tall) / wanted;
        button->setGeometry(QRectF(left, summary.bottom() + margin / 2, wide, tall).toRect());
        left += wide;
    }
}

/// A bar while there is judging left to do, since the causes mean little until it is done.
void ReviewStrip::presentSummary(const QRectF& box, qreal unit)
{
    const coach::Review& review = m_reviewer.review();
    const QString headline = ReviewWords::headline(review, m_reviewer.isRunning());
    const auto judged = static_cast<qreal>(review.verdicts().size());
    const auto pending = static_cast<qreal>(review.pending().size());
    const auto causes = pending > 0 ? ReviewWords::Rows() : ReviewWords::causes(review.summary());
    QStringList words{headline};
    for (const auto& [cause, figure] : causes)
        words << tr("%1: %2").arg(cause, figure);

    m_summary->present(words.join('\n'), box, [=](QPainter& painter, const QRectF& paper) {
        fillRounded(painter, paper, 6 * unit, colour::paper);
        QRectF line(12 * unit, 4 * unit, paper.width() - 24 * unit, 26 * unit);
        drawLine(painter, line, headline, titleFont(17 * unit), colour::blueInk, Qt::AlignLeft);
        line = {line.bottomLeft(), QSizeF(line.width(), 19.5 * unit)};
        if (pending > 0) {
            QRectF bar = line.adjusted(0, 8 * unit, 0, 0);
            fillRounded(painter, bar, 4 * unit, colour::tan);
            bar.setWidth(bar.width() * judged / (judged + pending));
            fillRounded(painter, bar, 4 * unit, colour::blueInk);
        }
        QFont font = boldFont(14 * unit);
        for (const auto& [cause, figure] : causes) {
            const qreal taken = QFontMetricsF(font).horizontalAdvance(figure) + 6 * unit;
            drawLine(painter, line.adjusted(0, 0, -taken, 0), cause, font, colour::black, Qt::AlignLeft);
            drawLine(painter, line, figure, font, colour::black, Qt::AlignRight);
            line.translate(0, line.height());
            font.setBold(false);
        }
    });
}

void ReviewStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintWood(painter, rect());
}

} // namespace estaminet::ui
