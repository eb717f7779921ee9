#include "ui/table/table_widget.h"

#include "ui/look/style.h"
#include "ui/scene/confirmation.h"
#include "ui/scene/own_hand.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/keys.h"

#include <QPainter>

#include <ranges>

namespace estaminet::ui {

TableWidget::TableWidget(const Theme& theme, AnimationQueue& queue, QWidget* parent)
    : QWidget(parent),
      m_theme(theme),
      m_queue(queue),
      m_gate(queue),
      m_cards(*this, theme, [this](QWidget* button) { adopt(button); }),
      m_signs(*this, theme),
      m_choices(*this, theme, [this](QWidget* button) { adopt(button); }),
      m_lastTrick(new LastTrickView(theme, this)),
      m_handOrder(theme.sorting())
{
    setAccessibleName(tr("Card table"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    adopt(this);
    connect(&queue, &AnimationQueue::began, this, [this](const Beat& beat) {
        m_unconfirmed.reset();
        present(beat.scene, beat.stagger);
        prepareWaitingBeats();
    });
    connect(&queue, &AnimationQueue::queued, this, &TableWidget::prepareWaitingBeats);
    connect(&queue, &AnimationQueue::rested, this, [this] {
        if (isVisible())
            m_theme.cards().keepOnly(sprites(), devicePixelRatioF());
    });
    connect(&queue, &AnimationQueue::progressed, &m_cards, &CardLayer::setProgress);
    connect(&m_cards, &CardLayer::chosen, this, &TableWidget::choose);
    connect(&m_cards, &CardLayer::dropped, this, &TableWidget::moveCard);
    connect(&theme, &Theme::resorted, this, [this] {
        m_handOrder = HandOrder(m_theme.sorting());
        showHandInOrder();
    });
    connect(&m_choices, &ChoiceRow::pressed, this, &TableWidget::press);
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
    m_signs.present(m_scene, m_refusal);
}

void TableWidget::setShowsTalk(bool shows)
{
    m_signs.setShowsTalk(shows);
    m_signs.present(m_scene, m_refusal);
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

void TableWidget::press(const Choice& choice, const QRect& place)
{
    if (!choice.warning) {
        choose(choice.command);
        return;
    }
    m_unconfirmed = {choice.command, m_unconfirmed ? m_unconfirmed->scene : m_scene};
    presentAtOnce(confirmationOf(m_unconfirmed->scene, choice));
    if (!place.isNull())
        m_choices.coverWithFirst(place);
    announce(*this, choice.warning->question);
}

void TableWidget::warn(const QString& reason)
{
    m_refusal = reason;
    m_signs.present(m_scene, m_refusal);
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
    if (TableButton* const choice = m_choices.find(&Choice::isDefault))
        target = choice;
    giveFocus(*(m_lastTrick->isHidden() ? target : m_lastTrick));
}

/// A table that another page covers goes on showing scenes, and must leave the keyboard to that page.
void TableWidget::giveFocus(QWidget& target) const
{
    if (isVisibleTo(window()) && (m_takesFocus || hasFocus() || isAncestorOf(window()->focusWidget())))
        target.setFocus();
}

void TableWidget::present(const Scene& scene, qreal stagger)
{
    // A focused button that hides would pass the focus to whatever is next, which Enter would then press.
    if (m_lastTrick->isHidden() || scene.lastTrick.empty()) {
        giveFocus(*this);
        m_lastTrick->hide();
    }
    if (scene.places.size() != m_scene.places.size())
        update();
    m_scene = scene;
    putHandInOrder(m_scene, m_handOrder);
    m_refusal.clear();
    m_cards.flyTo(m_scene.cards, stagger, m_queue.pace().motion > 0);
    m_signs.present(m_scene, m_refusal);
    m_choices.present(m_scene.choices);
    placeChoices();
    if (!m_lastTrick->isHidden())
        m_lastTrick->raise();

    QWidget* previous = this;
    const auto chain = [&previous](QWidget* next) { setTabOrder(std::exchange(previous, next), next); };
    std::ranges::for_each(m_cards.buttons(), chain);
    std::ranges::for_each(m_choices.buttons(), chain);
    m_gate.noteNewScene();
    focusDefault();
}

void TableWidget::presentAtOnce(const Scene& scene)
{
    present(scene);
    m_cards.setProgress(1);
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
    const std::optional<Unconfirmed> asked = std::exchange(m_unconfirmed, std::nullopt);
    if (asked)
        presentAtOnce(asked->scene);
    if (!asked || command.kind != Command::Kind::Decline)
        emit chosen(asked && command.kind == Command::Kind::Agree ? asked->command : command);
}

void TableWidget::placeChoices()
{
    const Metrics metrics(size());
    const QRect notice = m_signs.noticeBox();
    m_choices.centreOn(notice.isNull() ? metrics.pointOf(m_scene.choicesSpot)
                                       : QPointF(width() / 2.0, notice.bottom() + 27.5 * metrics.unit()),
                       m_signs.seatBoxes());
}

bool TableWidget::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    return moveFocusedCard(key) || moveFocus(key.key()) || pressDirectly(key);
}

void TableWidget::moveCard(int from, int to)
{
    const CardSet held = heldIn(m_scene);
    const std::vector<Card> hand = m_handOrder.of(m_scene.holding, held);
    if (from >= std::ssize(hand) || !m_handOrder.move(m_scene.holding, held, hand[from], to))
        return;
    showHandInOrder();
    announceInPrivate(*this, tr("Moved to place %1 of %2").arg(to + 1).arg(hand.size()));
}

/// Buttons keep their places, so the focus must go to the one that now stands for its card.
void TableWidget::showHandInOrder()
{
    const auto* const focused = qobject_cast<CardButton*>(focusWidget());
    const std::optional<Command> kept = focused ? std::optional(focused->control().command) : std::nullopt;
    putHandInOrder(m_scene, m_handOrder);
    m_cards.rearrange(m_scene.cards, m_queue.pace().motion > 0);
    for (CardButton* const button : m_cards.buttons()) {
        if (button->control().command == kept)
            giveFocus(*button);
    }
}

bool TableWidget::moveFocusedCard(const QKeyEvent& key)
{
    const auto hand = m_cards.buttons();
    const auto place = static_cast<int>(std::ranges::find(hand, focusWidget()) - hand.begin());
    if (!key.modifiers().testFlag(Qt::ShiftModifier) || place == std::ssize(hand) ||
        (key.key() != Qt::Key_Left && key.key() != Qt::Key_Right))
        return false;
    moveCard(place, key.key() == Qt::Key_Left ? place - 1 : place + 1);
    return true;
}

/// A choice's own key presses it, and otherwise a digit plays the card at that place in the hand.
bool TableWidget::pressDirectly(const QKeyEvent& key)
{
    if (key.text().size() != 1 || key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    const std::optional<int> digit = digitOf(key);
    const QChar typed = digit ? QChar('0' + *digit) : key.text().front().toUpper();
    QAbstractButton* button = m_choices.find([typed](const Choice& choice) { return choice.key == typed; });
    const int place = digit.value_or(0) - 1;
    if (!button && place >= 0 && place < std::ssize(m_cards.buttons()))
        button = m_cards.buttons()[place];
    if (button && !PressGuard::instance().isRepeat(key) && !m_gate.stopsAnswer())
        button->click();
    return button != nullptr;
}

/// Left and right go along the hand or the choices; up and down go from one to the other.
bool TableWidget::moveFocus(int key)
{
    const QList<QWidget*> hand(m_cards.buttons().begin(), m_cards.buttons().end());
    const QList<QWidget*> choices(m_choices.buttons().begin(), m_choices.buttons().end());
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
    m_cards.prepare(m_scene);
    m_cards.relayout();
    m_signs.setTableSize(size());
    m_signs.present(m_scene, m_refusal);
    placeChoices();
    m_lastTrick->setGeometry(rect());
}

void TableWidget::showEvent(QShowEvent* /*event*/)
{
    m_cards.prepare(m_scene);
}

void TableWidget::prepareWaitingBeats()
{
    constexpr int beatsPrepared = 4; // Any more could push the pictures of the first out of the cache.
    if (!isVisible() || m_queue.pace().motion <= 0)
        return;
    for (const Beat& beat : m_queue.waiting() | std::views::take(beatsPrepared))
        m_cards.prepare(beat.scene);
}

void TableWidget::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    m_theme.paintFelt(painter, *this, event->rect());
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
