#include "ui/review/story_view.h"

#include "ui/look/boxes.h"
#include "ui/look/style.h"

namespace estaminet::ui {

StoryView::StoryView(const Record& record, const Theme& theme)
    : OnFelt(theme),
      m_heading(new PaintedLabel(this)),
      m_row(new QWidget(this)),
      m_tales([this] { return makeButton(); }),
      m_chart(new ChanceChart(record, this)),
      m_buttons(new ButtonRow(theme, this))
{
    m_tales.resize(3); // Before the other buttons are made, so that Tab comes to them first.
    connect(m_chart, &ChanceChart::picked, this, &StoryView::picked);
}

TaleButton* StoryView::makeButton()
{
    auto* const button = new TaleButton(theme(), m_row);
    connect(button, &TaleButton::clicked, this, [this, button] { emit picked(button->tale().at); });
    return button;
}

void StoryView::tell(const QString& title, const QString& headline, const std::vector<Tale>& tales)
{
    m_title = title;
    m_headline = headline;
    const bool hadFocus = m_row->isAncestorOf(focusWidget());
    m_tales.resize(tales.size());
    std::vector<int> rounds;
    for (std::size_t at = 0; at < tales.size(); ++at) {
        m_tales[at].present(tales[at]);
        m_tales[at].show();
        if (const auto moment = tales[at].at)
            rounds.push_back(moment->rounds);
    }
    if (hadFocus && isVisible() && !m_row->isAncestorOf(focusWidget()))
        focusTaleAfter({});
    m_chart->setTurns(rounds);
    arrange();
}

void StoryView::focusTaleAfter(Moment moment)
{
    const auto tales = m_tales.inUse();
    const auto next =
        std::ranges::find_if(tales, [moment](const TaleButton* each) { return each->tale().at > moment; });
    (next == tales.end() ? tales.front() : *next)->setFocus();
}

QString StoryView::words() const
{
    QStringList lines{m_title, m_headline};
    for (const TaleButton* const tale : m_tales.inUse())
        lines << tale->accessibleName();
    return lines.join('\n');
}

void StoryView::arrange()
{
    const Plan plan({640, 416}, size());
    const qreal unit = plan.unit;
    m_heading->present(m_title + '\n' + m_headline, plan.box(14, 4, 612, 56),
                       [this, unit](QPainter& painter, const QRectF& area) {
                           drawLine(painter, {0, 0, area.width(), 36 * unit}, m_title, titleFont(24 * unit),
                                    colour::gold);
                           drawLine(painter, area.adjusted(0, 36 * unit, 0, 0), m_headline,
                                    plainFont(12.5 * unit), colour::cream);
                       });
    const auto count = static_cast<qreal>(m_tales.inUse().size());
    const qreal wide = std::min(620 / count, 260.0);
    m_row->setGeometry(plan.box(320 - count * wide / 2, 64, count * wide, 226).toRect());
    for (int at = 0; TaleButton* const tale : m_tales.inUse())
        tale->setGeometry(QRectF(at++ * wide * unit, 0, wide * unit, m_row->height()).toRect());
    m_chart->setGeometry(plan.box(14, 294, 612, 82).toRect());
    m_buttons->takeFootOf(plan.box(60, 0, 520, 413).toRect(), 0.85 * unit);
}

} // namespace estaminet::ui
