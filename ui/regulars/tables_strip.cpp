#include "ui/regulars/tables_strip.h"

#include "ui/look/style.h"
#include "ui/regulars/contest_words.h"
#include "ui/widgets/caption_strip.h"
#include "ui/widgets/enter_button.h"

#include <QPainter>

namespace estaminet::ui {
namespace {

constexpr qreal stripHeight = 58;

} // namespace

/// One table's part of the strip. A press asks to watch that table.
class TableSlate : public EnterButton {
public:
    TableSlate(const Theme& theme, QWidget* parent) : EnterButton(parent), m_theme(theme) {}

    std::vector<Portrait> faces;
    QString holders;
    QString outcome;
    bool isWatched = false;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        constexpr QColor slate{0x26, 0x2e, 0x2e};
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const qreal unit = height() / stripHeight;
        const bool isLit = isEnabled() && (underMouse() || showsFocus());
        QRectF room = QRectF(rect()).adjusted(3 * unit, 4 * unit, -3 * unit, -4 * unit);
        fillRounded(painter, room, 3 * unit, slate.lighter(isLit ? 140 : 100),
                    showsFocus() || isWatched ? colour::gold : QColor(0, 0, 0, 150),
                    (showsFocus() ? 3 : 1.5) * unit);
        room.adjust(5 * unit, 2 * unit, -4 * unit, -2 * unit);
        const qreal side = std::min(40 * unit, room.width() / 4.5);
        for (const Portrait& face : faces) {
            m_theme.portraits().draw(painter, face, {room.left(), room.center().y() - side / 2, side, side},
                                     colour::cream);
            room.setLeft(room.left() + (&face == &faces.back() ? side + 4 * unit : 0.72 * side));
        }
        if (!outcome.isEmpty()) {
            drawLine(painter, room.adjusted(0, 19 * unit, 0, 0), outcome, penFont(19 * unit), colour::gold,
                     Qt::AlignLeft);
            room.setHeight(21 * unit);
        }
        drawLine(painter, room, holders, plainFont(14 * unit), colour::cream, Qt::AlignLeft);
    }

private:
    const Theme& m_theme;
};

TablesStrip::TablesStrip(int tables, const Theme& theme) : m_heading(new PaintedLabel(this))
{
    setFixedHeight(1); // Until the page has a size.
    for (int table = 0; table < tables; ++table) {
        auto* const slate = m_slates.emplace_back(new TableSlate(theme, this));
        slate->setFocusPolicy(Qt::TabFocus);
        connect(slate, &TableSlate::clicked, this, [this, table] { emit picked(table); });
    }
}

void TablesStrip::present(const regulars::Contest& contest, int game, const Record& own, int round)
{
    const ContestWords words(contest);
    const std::map<evening::Who, Portrait> portraits = words.portraits();
    m_game = words.gameOf(game);
    m_round = round > 0 ? tr("Your cards in round %1").arg(round) : tr("Who holds your cards");
    for (int table = 0; TableSlate* const slate : m_slates) {
        const regulars::TableId id{game, table++};
        const regulars::Compared compared = compare(contest, id, own, round);
        const bool isKnown = compared.stage != regulars::Compared::Stage::Unknown;
        const Mood mood = compared.result.winners == regulars::ownSide ? Mood::Glad : Mood::Sour;
        slate->faces.clear();
        for (const evening::Who who : contest.draw[id].peopleOn(regulars::ownSide)) {
            if (portraits.contains(who))
                slate->faces.emplace_back(portraits.at(who)).mood =
                    compared.result.winners ? mood : Mood::Calm;
        }
        slate->holders = words.holders(id);
        slate->outcome = round > 0 ? ContestWords::outcome(compared) : QString();
        slate->setAccessibleName(
            (tr("Table %1: %2.").arg(table).arg(slate->holders) + ' ' + slate->outcome).trimmed());
        slate->setToolTip(isKnown ? tr("Watch table %1").arg(table) : QString());
        slate->setEnabled(isKnown);
        slate->update();
    }
    arrange();
}

void TablesStrip::setWatched(int table)
{
    m_slates[table]->isWatched = true;
}

QString TablesStrip::words() const
{
    QStringList lines{m_round};
    for (const TableSlate* const slate : m_slates)
        lines << slate->accessibleName();
    return lines.join('\n');
}

void TablesStrip::arrange()
{
    const qreal unit = stripUnit(window()->size());
    setFixedHeight(qRound(stripHeight * unit));
    const qreal left = std::min(width() * 0.18, 190 * unit);
    m_heading->present(m_game + '\n' + m_round, {8 * unit, 4 * unit, left - 10 * unit, 50 * unit},
                       [this, unit](QPainter& painter, const QRectF& box) {
                           drawLine(painter, box.adjusted(0, 0, 0, -24 * unit), m_game, titleFont(17 * unit),
                                    colour::gold, Qt::AlignLeft);
                           drawLine(painter, box.adjusted(0, 24 * unit, 0, 0), m_round, plainFont(14 * unit),
                                    colour::cream, Qt::AlignLeft);
                       });
    QRectF place(left, 0, (width() - left - 2 * unit) / static_cast<qreal>(m_slates.size()), height());
    for (TableSlate* const slate : m_slates) {
        slate->setGeometry(place.toRect());
        place.translate(place.width(), 0);
    }
}

} // namespace estaminet::ui
