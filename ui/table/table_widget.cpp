#include "ui/table/table_widget.h"

#include "ui/look/style.h"

#include <QPainter>

namespace estaminet::ui {

TableWidget::TableWidget(const Theme& theme, AnimationQueue& queue, QWidget* parent)
    : QWidget(parent),
      m_theme(theme),
      m_gate(queue),
      m_cards(*this, theme, [this](QWidget* button) { adopt(button); }),
      m_signs(*this, theme),
      m_choices([this] { return makeChoiceButton(); }),
      m_lastTrick(new LastTrickView(theme, this))
{
    setAccessibleName(tr("Card table"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    adopt(this);
    connect(&queue, &AnimationQueue::began, this,
            [this, &queue](const Beat& beat) { begin(beat, queue.pace().motion > 0); });
    connect(&queue, &AnimationQueue::queued, this, [this, &queue](const Beats& beats) {
        if (isVisible() && queue.pace().motion > 0)
            m_cards.prepare(beats);
    });
    connect(&queue, &AnimationQueue::progressed, &m_cards, &CardLayer::setProgress);
    connect(&m_cards, &CardLayer::chosen, this, &TableWidget::choose);
    connect(m_lastTrick, &LastTrickView::dismissed, this, &TableWidget::toggleLastTrick);
    connect(&theme, &Theme::changed, this, qOverload<>(&QWidget::update));
}

TableWidget::~TableWidget()
{
    // Children that lose the focus as they are destroyed must not call into members that are gone.
    for (QWidget* const child : findChildren<QWidget*>())
        child->removeEventFilter(this);
}

void TableWidget::setFootnote(const QString& text)
{
    m_signs.setFootnote(text);
    m_signs.present(m_scene, m_warning);
}

bool TableWidget::closeTopmost()
{
    if (!m_lastTrick->isHidden())
        toggleLastTrick();
    else if (m_scene.escape)
        choose(Command(*m_scene.escape));
    else
        return false;
    return true;
}

void TableWidget::warn(const QString& reason)
{
    m_warning = reason;
    m_signs.present(m_scene, m_warning);
}

void TableWidget::toggleLastTrick()
{
    if (m_lastTrick->isHidden() && !m_scene.lastTrick.empty()) {
        m_lastTrick->open(m_scene.lastTrick);
        return;
    }
    setFocus();
    m_lastTrick->hide();
    m_gate.noteNewScene();
    focusDefault();
}

void TableWidget::focusDefault()
{
    QWidget* target = this;
    for (CardButton* const card : m_cards.buttons())
        target = card->control().isDefault ? card : target;
    for (std::size_t at = 0; at < m_scene.choices.size(); ++at)
        target = m_scene.choices[at].isDefault ? &m_choices[at] : target;
    giveFocus(*(m_lastTrick->isHidden() ? target : m_lastTrick));
}

/// A table that another page covers goes on showing scenes, and must leave the keyboard to that page.
void TableWidget::giveFocus(QWidget& target) const
{
    if (isVisibleTo(window()) && (m_takesFocus || hasFocus() || isAncestorOf(window()->focusWidget())))
        target.setFocus();
}

void TableWidget::begin(const Beat& beat, bool withMotion)
{
    // A focused button that hides would pass the focus to whatever is next, which Enter would then press.
    if (m_lastTrick->isHidden() || beat.scene.lastTrick.empty()) {
        giveFocus(*this);
        m_lastTrick->hide();
    }
    if (beat.scene.places.size() != m_scene.places.size())
        update();
    m_scene = beat.scene;
    m_warning.clear();
    m_cards.flyTo(m_scene.cards, beat.stagger, withMotion);
    m_signs.present(m_scene, m_warning);

    m_choices.resize(m_scene.choices.size());
    for (std::size_t at = 0; at < m_scene.choices.size(); ++at) {
        m_choices[at].setLabel(m_scene.choices[at].label, m_scene.choices[at].suit);
        m_choices[at].setNote(m_scene.choices[at].note);
        m_choices[at].setDown(false);
    }
    placeChoices();
    if (!m_lastTrick->isHidden())
        m_lastTrick->raise();

    QWidget* previous = this;
    const auto chain = [&previous](QWidget* next) { setTabOrder(std::exchange(previous, next), next); };
    std::ranges::for_each(m_cards.buttons(), chain);
    std::ranges::for_each(m_choices.inUse(), chain);
    m_gate.noteNewScene();
    focusDefault();
}

TableButton* TableWidget::makeChoiceButton()
{
    auto* const button = new TableButton(m_theme, this);
    connect(button, &TableButton::clicked, this, [this, button] {
        const auto shown = m_choices.inUse();
        if (const auto found = std::ranges::find(shown, button); found != shown.end())
            choose(Command(m_scene.choices[found - shown.begin()].command));
    });
    adopt(button);
    return button;
}

void TableWidget::adopt(QWidget* button)
{
    // A click that the gate stops must not move the focus either, so only the keyboard gives it.
    button->setFocusPolicy(Qt::TabFocus);
    button->installEventFilter(this);
    m_gate.watch(*button);
}

void TableWidget::choose(const Command& command)
{
    emit chosen(command);
}

void TableWidget::placeChoices()
{
    const Metrics metrics(size());
    const qreal tall = 50 * metrics.unit();
    const qreal gap = 4 * metrics.unit();
    qreal wanted = 0;
    for (const TableButton* const button : m_choices.inUse())
        wanted += button->widthAt(tall) + gap;
    const qreal squeeze = std::min(1.0, (width() - 4 * gap) / std::max(wanted, 1.0));

    const QRect notice = m_signs.noticeBox();
    const QPointF centre = notice.isNull() ? metrics.pointOf(m_scene.choicesSpot)
                                           : QPointF(width() / 2.0, notice.bottom() + 0.55 * tall);
    qreal left = centre.x() - (wanted - gap) * squeeze / 2;
    for (TableButton* const button : m_choices.inUse()) {
        const qreal wide = button->widthAt(tall) * squeeze;
        button->setGeometry(QRectF(left, centre.y() - tall / 2, wide, tall).toRect());
        button->show();
        left += wide + gap * squeeze;
    }
}

bool TableWidget::eventFilter(QObject* /*watched*/, QEvent* event)
{
    return event->type() == QEvent::KeyPress && moveFocus(static_cast<QKeyEvent*>(event)->key());
}

/// Left and right go along the hand or the choices; up and down go from one to the other.
bool TableWidget::moveFocus(int key)
{
    const QList<QWidget*> hand(m_cards.buttons().begin(), m_cards.buttons().end());
    const QList<QWidget*> choices(m_choices.inUse().begin(), m_choices.inUse().end());
    const QList<QWidget*>& row = choices.contains(focusWidget()) || hand.empty() ? choices : hand;
    const qsizetype place = row.indexOf(focusWidget());

    QWidget* target = nullptr;
    switch (key) {
    case Qt::Key_Left: target = row.value(place > 0 ? place - 1 : row.size() - 1); break;
    case Qt::Key_Right: target = row.value(place + 1 < row.size() ? place + 1 : 0); break;
    case Qt::Key_Up: target = choices.value(0); break;
    case Qt::Key_Down: target = hand.value(0); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (hasFocus())
            focusDefault();
        return false;
    default: return false;
    }
    if (target)
        target->setFocus(Qt::TabFocusReason);
    return true;
}

void TableWidget::resizeEvent(QResizeEvent* /*event*/)
{
    m_cards.relayout();
    m_signs.present(m_scene, m_warning);
    placeChoices();
    m_lastTrick->setGeometry(rect());
}

void TableWidget::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    m_felt.paint(painter, *this, event->rect(), m_theme.felt());
    painter.setRenderHint(QPainter::Antialiasing);
    const Metrics metrics(size());
    for (const CardPlace& place : m_scene.places) {
        QRectF box(QPointF(), place.size * metrics.unit());
        box.moveCenter(metrics.pointOf(place.spot));
        fillRounded(painter, box, 12 * metrics.unit(), QColor(0, 0, 0, 22), QColor(255, 255, 255, 44),
                    1.4 * metrics.unit());
    }
    m_cards.paint(painter, event->region());
}

} // namespace estaminet::ui
