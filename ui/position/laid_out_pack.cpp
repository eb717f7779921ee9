#include "ui/position/laid_out_pack.h"

#include "ui/look/style.h"
#include "ui/reasons/card_names.h"
#include "ui/widgets/enter_button.h"

#include <QPainter>
#include <QtMath>

#include <map>
#include <ranges>

namespace estaminet::ui {
namespace {

constexpr int cardsInRow = 2 * ranksInSuit;
// As fractions of a card's width.
constexpr qreal shownWidth = 0.5;
constexpr qreal shownHeight = 0.72;
constexpr qreal liftHeight = 0.1;
constexpr qreal suitWidth = (ranksInSuit - 1) * shownWidth + 1.1;

qreal cardWidthAt(int width)
{
    return width / (2 * suitWidth + 0.1);
}

/// The pack paints all cards itself, since they overlap.
class PackButton : public EnterButton {
public:
    using EnterButton::EnterButton;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {}
};

} // namespace

LaidOutPack::LaidOutPack(std::span<const Rank> weakestFirst, const Theme& theme, QWidget* parent)
    : QWidget(parent), m_theme(theme)
{
    setAccessibleName(tr("The pack"));
    for (const Suit suit : {Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs}) {
        for (const Rank rank : std::views::reverse(weakestFirst)) {
            const Card card(rank, suit);
            auto* const button = new PackButton(this);
            // The whole pack is one stop for Tab, and a click leaves the focus where cards are typed.
            button->setFocusPolicy(m_places.empty() ? Qt::TabFocus : Qt::NoFocus);
            button->setAccessibleName(CardNames::title(card));
            button->installEventFilter(this);
            connect(button, &QAbstractButton::clicked, this, [this, card] { emit pressed(card); });
            m_places.push_back({card, button});
        }
    }
    connect(&theme, &Theme::changed, this, [this] {
        for (Place& place : m_places)
            place.picture = {};
        update();
    });
}

void LaidOutPack::present(const std::function<Offer(Card)>& offerOf)
{
    for (Place& place : m_places) {
        place.offer = offerOf(place.card);
        place.button->setAccessibleDescription(place.offer.isPicked ? tr("Picked") : place.offer.whyNot);
        place.button->setToolTip(place.offer.whyNot.isEmpty() ? QString()
                                                              : literalToolTip(place.offer.whyNot));
        place.button->setCursor(place.offer.whyNot.isEmpty() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
    update();
}

QAbstractButton& LaidOutPack::button(Card card) const
{
    return *std::ranges::find(m_places, card, &Place::card)->button;
}

int LaidOutPack::heightAt(int width)
{
    return qCeil(cardWidthAt(width) * (2 * shownHeight + 1.5 * liftHeight));
}

QRectF LaidOutPack::cardBox(int place) const
{
    const qreal wide = cardWidthAt(width());
    const int row = place / cardsInRow;
    const int suit = place % cardsInRow / ranksInSuit;
    const QPointF corner(0.1 + suit * suitWidth + place % ranksInSuit * shownWidth,
                         1.5 * liftHeight + row * shownHeight);
    return {corner * wide, cardSize * wide / cardSize.width()};
}

void LaidOutPack::resizeEvent(QResizeEvent* /*event*/)
{
    for (int place = 0; place < cardsInPack; ++place) {
        const QRectF box = cardBox(place);
        const bool isCovered = place % ranksInSuit < ranksInSuit - 1;
        m_places[place].button->setGeometry(
            QRectF(box.topLeft(), QSizeF(isCovered ? shownWidth : 1, shownHeight) * box.width()).toRect());
    }
}

const QImage& LaidOutPack::pictureOf(Place& place) const
{
    // Sizes go in steps, so that dragging the window's edge does not draw twelve courts for each pixel.
    constexpr int step = 22;
    const int wide = step * qCeil(cardWidthAt(width()) * devicePixelRatioF() / step);
    if (place.picture.width() != wide) {
        const QSize size = (cardSize * wide / cardSize.width()).toSize();
        place.picture = drawn(size, 1, [&](QPainter& painter) {
            m_theme.cards().deck().draw(painter, place.card, QRect({}, size));
        });
    }
    return place.picture;
}

void LaidOutPack::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (int at = 0; at < cardsInPack; ++at) {
        Place& place = m_places[at];
        const bool isBarred = !place.offer.whyNot.isEmpty();
        const bool hasFocus = place.button->hasFocus();
        QRectF box = cardBox(at);
        const qreal corner = cardCorner * box.width() / cardSize.width();
        if (hasFocus || place.offer.isPicked || (place.button->underMouse() && !isBarred))
            box.translate(0, -liftHeight * box.width());
        fillRounded(painter, box.adjusted(-1, -1, 1, 1), corner + 1, QColor(0, 0, 0, 110));
        painter.drawImage(box, pictureOf(place));
        if (isBarred || place.offer.isPicked)
            fillRounded(painter, box, corner,
                        isBarred ? QColor(24, 18, 12, 140) : QColor(0xe3, 0xb4, 0x4b, 130));
        if (hasFocus)
            fillRounded(painter, box.adjusted(1, 1, -1, -1), corner, Qt::NoBrush, colour::blueInk, 3);
    }
}

bool LaidOutPack::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Enter || type == QEvent::Leave || type == QEvent::FocusIn || type == QEvent::FocusOut)
        update();
    static const std::map<int, int> moves{{Qt::Key_Left, cardsInPack - 1},
                                          {Qt::Key_Right, 1},
                                          {Qt::Key_Up, cardsInRow},
                                          {Qt::Key_Down, cardsInRow}};
    const auto move =
        type == QEvent::KeyPress ? moves.find(static_cast<QKeyEvent*>(event)->key()) : moves.end();
    if (move == moves.end())
        return false;
    const auto from = std::ranges::find(m_places, watched, &Place::button);
    QAbstractButton* const to = m_places[(from - m_places.begin() + move->second) % cardsInPack].button;
    from->button->setFocusPolicy(Qt::NoFocus);
    to->setFocusPolicy(Qt::TabFocus);
    to->setFocus(Qt::TabFocusReason);
    return true;
}

} // namespace estaminet::ui
