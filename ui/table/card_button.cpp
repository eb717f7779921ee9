#include "ui/table/card_button.h"

#include <QApplication>

namespace estaminet::ui {
namespace {

constexpr qreal playableLift = 9;
/// A card dragged this far towards the middle is played; a shorter drag is a change of mind.
constexpr qreal playingDistance = 70;

} // namespace

CardButton::CardButton(QWidget* parent) : EnterButton(parent)
{
    setAttribute(Qt::WA_Hover, false);
    m_slide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_slide, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        if (isSliding())
            setNudge(value.toPointF());
    });
    connect(&KeyboardUse::instance(), &KeyboardUse::changed, this, [this] {
        if (hasFocus()) {
            settle();
            emit lookChanged();
        }
    });
}

void CardButton::hold(const PlacedCard& card, bool withMotion)
{
    if (isHidden() || card.control->command != m_control.command) {
        m_slide.stop();
        m_nudge = {};
        m_pressPoint.reset();
        m_dragged = false;
        setDown(false);
    }
    m_control = *card.control;
    m_withMotion = withMotion;
    if (card.name != accessibleName())
        setAccessibleName(card.name);
    // A barred card stays enabled: it can then take the focus, and say why it cannot be played.
    const bool isCard = m_control.command.kind == Command::Kind::Act;
    QString state =
        m_control.use == CardControl::Use::Playable ? tr("Can be played") : tr("Cannot be played now");
    if (card.note != MoveNote{})
        state = card.note.inWords();
    if (const QString description = isCard ? state : QString(); description != accessibleDescription())
        setAccessibleDescription(description);
    setCursor(m_control.use == CardControl::Use::Playable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    show();
    settle();
}

void CardButton::place(const QRegion& region, qreal unit)
{
    m_unit = unit;
    setGeometry(region.boundingRect());
    setMask(region.translated(-pos()));
}

bool CardButton::event(QEvent* event)
{
    const bool handled = EnterButton::event(event);
    const QEvent::Type type = event->type();
    if (type == QEvent::Enter || type == QEvent::Leave || type == QEvent::FocusIn ||
        type == QEvent::FocusOut) {
        settle();
        emit lookChanged();
    }
    return handled;
}

void CardButton::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        m_pressPoint = event->globalPosition();
        m_nudgeAtPress = m_nudge;
    }
    EnterButton::mousePressEvent(event);
}

void CardButton::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressPoint || m_control.command.kind != Command::Kind::Act)
        return;
    const QPointF moved = event->globalPosition() - *m_pressPoint;
    m_dragged = m_dragged || moved.manhattanLength() > 2 * QApplication::startDragDistance();
    if (m_dragged) {
        m_slide.stop();
        setNudge(m_nudgeAtPress + moved / m_unit);
    }
}

void CardButton::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_pressPoint.reset();
    if (m_dragged && m_nudge.y() < -playingDistance)
        m_dragged = false; // From here on it is a click.
    EnterButton::mouseReleaseEvent(event);
    m_dragged = false;
    settle();
}

void CardButton::setNudge(QPointF nudge)
{
    m_nudge = nudge;
    emit lookChanged();
}

void CardButton::settle()
{
    if (m_dragged)
        return;
    const bool pointedAt = underMouse() || (showsFocus() && m_control.use == CardControl::Use::Playable);
    qreal lift = m_control.use == CardControl::Use::Playable ? playableLift : 0;
    if (pointedAt)
        lift = m_control.use == CardControl::Use::Barred ? playableLift / 2 : highestLift;
    const QPointF target(0, m_control.command.kind == Command::Kind::Act ? -lift : 0);

    m_slide.stop();
    if (target == m_nudge)
        return;
    if (!m_withMotion || !isVisible()) {
        setNudge(target);
        return;
    }
    m_slide.setDuration((target - m_nudge).manhattanLength() > 2 * highestLift ? 260 : 110);
    m_slide.setStartValue(m_nudge);
    m_slide.setEndValue(target);
    m_slide.start();
}

} // namespace estaminet::ui
