#include "ui/table/side_panel.h"

#include "ui/look/style.h"

#include <QAction>
#include <QPainter>

namespace estaminet::ui {

SidePanel::SidePanel(const Theme& theme, Board* board, QWidget* parent)
    : WoodBackground(parent),
      m_theme(theme),
      m_board(board),
      m_brief(new PaintedLabel(this)),
      m_aside(makeButton(this)),
      m_strip(new QWidget(this))
{
    setAccessibleName(tr("Score"));
    m_board->setParent(this);
    m_aside->hide();
    connect(m_aside, &TableButton::clicked, this, [this] { emit asidePressed(Choice(m_asideChoice)); });
}

void SidePanel::present(const Scene& scene)
{
    m_board->present(scene);
    m_aside->setVisible(scene.aside.has_value());
    if (scene.aside) {
        m_aside->setLabel(scene.aside->label);
        m_asideChoice = *scene.aside;
    }
    if (isBrief())
        arrangeBrief();
}

void SidePanel::addButton(QAction* action)
{
    TableButton* const button = makeButton(m_strip);
    m_buttons << button;
    const auto follow = [this, button, action] {
        button->setLabel(action->iconText());
        button->setEnabled(action->isEnabled());
        button->setVisible(action->isVisible());
        if (isVisible())
            arrange();
    };
    follow();
    connect(action, &QAction::changed, button, follow);
    connect(button, &TableButton::clicked, action, &QAction::trigger);
}

TableButton* SidePanel::makeButton(QWidget* parent)
{
    auto* const button = new TableButton(m_theme, parent);
    button->setFocusPolicy(Qt::TabFocus);
    button->followTextSize();
    connect(button, &TableButton::clicked, this, &SidePanel::used);
    return button;
}

void SidePanel::arrangeBrief()
{
    const int aside = m_aside->isHidden() ? 0 : std::min(qRound(m_aside->widthAt(height())), width() * 2 / 5);
    m_aside->setGeometry(width() - aside, 0, aside, height());
    m_brief->present(m_board->inBrief(), QRectF(6, 0, width() - aside - 10, height()),
                     [words = m_board->inBrief()](QPainter& painter, const QRectF& box) {
                         drawLine(painter, box, words, boldFont(0.42 * box.height()), colour::cream,
                                  Qt::AlignLeft);
                     });
}

void SidePanel::arrange()
{
    m_board->setVisible(!isBrief());
    m_strip->setVisible(!isBrief());
    if (isBrief()) {
        arrangeBrief();
        return;
    }
    m_brief->withdraw();
    const qreal unit = width() / 268.0;
    const qreal tall = 46 * unit;
    const QRectF inner = QRectF(rect()).adjusted(16 * unit, 14 * unit, -12 * unit, -12 * unit);
    m_board->setGeometry(inner.adjusted(0, 0, 0, -2 * tall).toRect());

    const QRectF strip(inner.left() + 3 * unit, inner.bottom() - tall, inner.width() - 6 * unit, tall);
    m_aside->setGeometry(strip.translated(0, -tall).toRect());
    QList<TableButton*> shown = m_buttons;
    shown.removeIf([](const TableButton* button) { return button->isHidden(); });
    qreal wanted = 0;
    for (const TableButton* const button : std::as_const(shown))
        wanted += button->widthAt(tall);
    m_strip->setGeometry(strip.toAlignedRect());
    qreal left = 0;
    for (TableButton* const button : std::as_const(shown)) {
        const qreal wide = strip.width() * button->widthAt(tall) / wanted;
        button->setGeometry(QRectF(left, 0, wide, tall).toRect());
        left += wide;
    }
}

} // namespace estaminet::ui
