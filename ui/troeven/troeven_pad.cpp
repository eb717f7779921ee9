#include "core/troeven/sheet_scoring.h"
#include "ui/look/style.h"
#include "ui/pad/pad_parts.h"
#include "ui/troeven/tally_view.h"
#include "ui/troeven/troeven_kind.h"
#include "ui/widgets/keys.h"

#include <QKeyEvent>
#include <QSpinBox>

namespace estaminet::ui {
namespace {

class TroevenPad : public PadForm {
    Q_DECLARE_TR_FUNCTIONS(TroevenPad)

public:
    TroevenPad(const Theme& theme, QWidget* parent) : PadForm(theme, parent), m_tally(new TallyView(parent))
    {
        for (const Side side : bothSides) {
            m_won[side] = addButton({}, [this, side] { enter({.winners = side}); });
            m_points[side] = new QSpinBox(this);
            m_points[side]->setRange(0, troeven::pointsInPack);
            m_points[side]->setAlignment(Qt::AlignCenter);
        }
        for (const Side side : bothSides)
            connect(m_points[side], &QSpinBox::valueChanged, this,
                    [other = m_points[opposing(side)]](int points) {
                        const QSignalBlocker oneWay(other);
                        other->setValue(troeven::pointsInPack - points);
                    });
        m_points[Side::Even]->setValue(troeven::pointsToWin);
        m_tie = addButton(tr("Twenty all"), [this] { enter({.points = troeven::pointsInPack / 2}); });
        m_kapot = addButton(tr("Kapot"), [] {});
        m_kapot->setCheckable(true);
        m_kapot->setAccessibleDescription(tr("The winners took all eight tricks"));
        m_enterPoints =
            addButton(tr("Enter the points"), [this] { enter({.points = m_points[Side::Even]->value()}); });
        setFocusProxy(m_won[Side::Even]);
    }

    Sheet& sheet() const override { return *m_tally; }

    SheetWords present(const evening::ScoreSheet& sheet, const SeatNames& names) override
    {
        const troeven::ScorePad pad = troeven::padAfter(sheet.rules, sheet.firstDealer, sheet.rounds);
        m_tally->setTally({pad.tally(), {names.teamName(Side::Even), names.teamName(Side::Odd)}});
        for (const Side side : bothSides) {
            m_won[side]->setLabel(tr("%1 won").arg(names.shortened().teamName(side)));
            m_points[side]->setAccessibleName(tr("Card points for %1").arg(names.shortened().teamName(side)));
        }
        m_kapot->setChecked(false);
        m_kapot->setVisible(pad.rules().kapot);
        return wordsFor(pad, names.shortened());
    }

    QString winWords(const QString& winners) const override { return tr("%1 win the game.").arg(winners); }
    QString impossibleWords() const override { return tr("All eight tricks hold all 40 card points."); }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override
    {
        for (const Side side : bothSides) {
            m_won[side]->setGeometry(cell(indexOf(side), 0, 340));
            m_points[side]->setFont(boldFont(14 * unit()));
            m_points[side]->setGeometry(cell(indexOf(side), 340, 68) - QMargins(3, 3, 3, 3) * unit());
        }
        m_tie->setGeometry(cell(2, 0, 146));
        m_kapot->setGeometry(cell(2, 146, 92));
        m_enterPoints->setGeometry(cell(2, 238, 170));
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (isEnter(*event) && qobject_cast<QSpinBox*>(focusWidget()) &&
            !PressGuard::instance().isRepeat(*event))
            m_enterPoints->click();
        else
            PadForm::keyPressEvent(event);
    }

private:
    void enter(evening::Round round)
    {
        round.allTricks = m_kapot->isChecked();
        emit entered(round);
    }

    static SheetWords wordsFor(const troeven::ScorePad& pad, const SeatNames& names)
    {
        const troeven::Tally tally = pad.tally();
        SheetWords words;
        for (const troeven::Outcome& outcome : tally.rounds())
            words.rounds << describe(outcome, pad.rules(), names);
        words.nextRound = tr("Round %1: %2 deals, and %3 names trumps.")
                              .arg(QString::number(words.rounds.size() + 1), names.name(pad.dealer()),
                                   names.name(troeven::clockwise(pad.dealer())));
        if (!tally.rounds().empty() && troeven::carriesTie(pad.rules(), tally.rounds().back()))
            words.nextRound += ' ' + tr("A tie is carried: one more ball.");
        return words;
    }

    static QString describe(const troeven::Outcome& outcome, const troeven::HouseRules& rules,
                            const SeatNames& names)
    {
        if (!outcome.winners)
            return troeven::carriesTie(rules, outcome) ? tr("Twenty all, carried") : tr("Twenty all");
        QStringList parts{tr("%1 won").arg(names.teamName(*outcome.winners))};
        if (const int points = outcome.points[*outcome.winners]; points > 0)
            parts << QString("%1–%2").arg(points).arg(outcome.points[opposing(*outcome.winners)]);
        if (outcome.linesWon() > 1)
            parts << tr("%n ball(s)", nullptr, outcome.linesWon());
        if (outcome.callersFailed())
            parts << tr("a branch for the callers");
        return parts.join(" · ");
    }

    TallyView* m_tally;
    PerSide<TableButton*> m_won;
    PerSide<QSpinBox*> m_points;
    TableButton* m_tie;
    TableButton* m_kapot;
    TableButton* m_enterPoints;
};

} // namespace

const PadParts& troevenPad()
{
    static const PadParts parts{
        "score-pad.json", scoringOf(troeven::Rules{}), [] { return TroevenPad::tr("Branches left"); },
        [](const Theme& theme, QWidget* parent) -> PadForm* { return new TroevenPad(theme, parent); }};
    return parts;
}

} // namespace estaminet::ui
