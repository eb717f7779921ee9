#include "ui/opening_screen.h"

#include "ui/games.h"
#include "ui/look/style.h"
#include "ui/look/text_size.h"

namespace estaminet::ui {
namespace {

constexpr QSizeF tileSize{380, 430};

} // namespace

/// One game as one large button.
class GameTile : public EnterButton {
public:
    GameTile(const GameKind& kind, const Theme& theme, QWidget* parent)
        : EnterButton(parent), m_kind(kind), m_theme(theme)
    {
        setObjectName(QString::fromStdString(kind.type.name));
        setAccessibleName(kind.words().title);
    }

    void setOffer(const QString& offer)
    {
        m_offer = offer;
        describe();
    }

    void setRating(const QString& rating)
    {
        m_rating = rating;
        describe();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override
    {
        for (const Card card : m_kind.emblem)
            m_theme.cards().prepare(card, pictureScale() * devicePixelRatioF());
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const qreal unit = width() / tileSize.width();
        const auto band = [&](qreal top, qreal tall, qreal margin) {
            return QRectF(margin * unit, top * unit, width() - 2 * margin * unit, tall * unit);
        };
        fillRounded(painter, band(3, tileSize.height() - 6, 3), 20 * unit,
                    QColor(0, 0, 0, underMouse() ? 85 : 60),
                    showsFocus() ? colour::gold : QColor(251, 246, 233, underMouse() ? 130 : 50),
                    (showsFocus() ? 3 : 1.2) * unit);

        qreal step = (1 - static_cast<qreal>(m_kind.emblem.size())) / 2;
        for (const Card card : m_kind.emblem) {
            const qreal spread = (underMouse() ? 3.3 : 3) / static_cast<qreal>(m_kind.emblem.size());
            const QPointF centre(width() / 2.0 + step * 58 * spread * unit, (138 + 6 * step * step) * unit);
            m_theme.cards().draw(painter, {card, {centre, step * 11 * spread, 1.2 * unit}, pictureScale()});
            ++step;
        }
        drawLine(painter, band(264, 50, 20), m_kind.words().title, titleFont(38 * unit), colour::cream);
        drawLine(painter, band(314, 26, 16), m_rating.isEmpty() ? m_kind.words().tagline : m_rating,
                 plainFont(16 * unit * textSize()), colour::faded);
        fillRounded(painter, band(358, 48, 60), 24 * unit, colour::gold.lighter(underMouse() ? 112 : 100));
        drawLine(painter, band(358, 48, 74), m_offer, boldFont(18 * unit * textSize()), colour::black);
    }

private:
    qreal pictureScale() const { return 1.1 * width() / tileSize.width(); }

    void describe()
    {
        setAccessibleDescription((m_kind.words().tagline + '\n' + m_offer + '\n' + m_rating).trimmed());
        update();
    }

    const GameKind& m_kind;
    const Theme& m_theme;
    QString m_offer;
    QString m_rating;
};

OpeningScreen::OpeningScreen(const Theme& theme) : OnFelt(theme), m_heading(new PaintedLabel(this))
{
    theme.cards().deck().prepareFaces();
    for (const GameKind& kind : gameKinds()) {
        m_columns.push_back({new GameTile(kind, theme, this)});
        connect(m_columns.back().tile, &GameTile::clicked, this, [this, &kind] { emit playWanted(kind); });
        setOffer(kind, tr("Play"));
    }
    for (const GameKind& kind : gameKinds()) {
        const auto addButton = [&](const QString& label, auto signal) {
            auto* const button = new TableButton(theme, this);
            button->setLabel(label);
            button->setAccessibleDescription(kind.words().title);
            connect(button, &TableButton::clicked, this,
                    [this, &kind, signal] { emit(this->*signal)(kind); });
            return button;
        };
        Column& column = m_columns[&kind - gameKinds().data()];
        column.lesson = addButton(tr("Learn to play"), &OpeningScreen::lessonWanted);
        column.newGame = addButton(tr("New game…"), &OpeningScreen::newGameWanted);
    }
    for (const auto& [label, signal] : {std::pair{QString(), &OpeningScreen::dailyWanted},
                                        std::pair{QString(), &OpeningScreen::drillsWanted},
                                        std::pair{tr("Progress"), &OpeningScreen::progressWanted},
                                        std::pair{tr("Card evening"), &OpeningScreen::eveningWanted},
                                        std::pair{tr("Ask about a position"), &OpeningScreen::positionWanted},
                                        std::pair{tr("Score pad"), &OpeningScreen::scorePadWanted}}) {
        auto* const button = m_ways.emplace_back(new TableButton(theme, this));
        button->setLabel(label);
        button->setWeight(TableButton::Weight::Minor);
        connect(button, &TableButton::clicked, this, signal);
    }
    m_person = new TableButton(theme, this);
    for (TableButton* const button : findChildren<TableButton*>())
        button->followTextSize();
    m_person->setWeight(TableButton::Weight::Minor);
    connect(m_person, &TableButton::clicked, this, &OpeningScreen::personWanted);
    setToday(false, 0);
    focusOn(gameKinds().front());
}

void OpeningScreen::setOffer(const GameKind& kind, const QString& offer)
{
    columnOf(kind).tile->setOffer(offer);
}

void OpeningScreen::setRating(const GameKind& kind, int rating)
{
    columnOf(kind).tile->setRating(tr("Your rating: %1").arg(rating));
}

void OpeningScreen::setGamesToRating(const GameKind& kind, int games)
{
    columnOf(kind).tile->setRating(games > 0 ? tr("Your rating needs about %n more game(s)", nullptr, games)
                                             : QString());
}

void OpeningScreen::setPerson(const Person& person)
{
    m_person->setLabel(person.isNamed() ? tr("Playing: %1").arg(SeatNames::shortName(person.name()))
                                        : tr("Who is playing?"));
}

void OpeningScreen::setHonours(const QString& honours)
{
    m_honours = honours;
    arrange();
}

void OpeningScreen::setToday(bool dealIsPlayed, int drillsDue)
{
    m_ways[0]->setLabel(dealIsPlayed ? tr("Today's deal: done") : tr("Today's deal"));
    m_ways[1]->setLabel(drillsDue > 0 ? tr("%n drill(s) due", nullptr, drillsDue) : tr("Training"));
}

void OpeningScreen::focusOn(const GameKind& kind)
{
    setFocusProxy(columnOf(kind).tile);
}

void OpeningScreen::arrange()
{
    const auto count = static_cast<qreal>(m_columns.size());
    const qreal pitch = tileSize.width() + 30;
    const qreal unit = std::min(width() / (pitch * count + 60), height() / 800.0);
    const qreal top = height() / 2.0 - 398 * unit;
    const QString motto = m_honours.isEmpty() ? tr("Two old café games. Pull up a chair.") : m_honours;
    m_heading->present("Estaminet\n" + motto, {0, top, 1.0 * width(), 140 * unit},
                       [unit, motto](QPainter& painter, const QRectF& box) {
                           drawLine(painter, box.adjusted(0, 0, 0, -46 * unit), "Estaminet",
                                    titleFont(64 * unit), colour::gold);
                           drawLine(painter, box.adjusted(0, 80 * unit, 0, -16 * unit), motto,
                                    plainFont(19 * unit * textSize()), colour::cream);
                       });

    QRectF tile({width() / 2.0 - (pitch * count - 30) * unit / 2, top + 136 * unit}, tileSize * unit);
    constexpr int waysInRow = 3;
    const QSizeF way((pitch * count - 30) * unit / waysInRow, 52 * unit);
    for (int at = 0; TableButton* const button : m_ways) {
        const auto [row, place] = std::div(at++, waysInRow);
        button->setGeometry(
            QRectF({tile.left() + place * way.width(), tile.bottom() + 88 * unit + row * way.height()}, way)
                .toRect());
    }
    const qreal corner = std::min(260 * unit, width() / 2.0 - 190 * unit);
    m_person->setGeometry(QRectF(width() - corner - 12 * unit, 12 * unit, corner, 52 * unit).toRect());
    for (const Column& column : m_columns) {
        column.tile->setGeometry(tile.toRect());
        const QRectF button(tile.left(), tile.bottom() + 10 * unit, tile.width() / 2, 52 * unit);
        column.lesson->setGeometry(button.toRect());
        column.newGame->setGeometry(button.translated(button.width(), 0).toRect());
        tile.translate(pitch * unit, 0);
    }
}

} // namespace estaminet::ui
