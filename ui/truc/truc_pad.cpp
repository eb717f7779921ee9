#include "ui/truc/truc_pad.h"

#include "core/truc/score_pad.h"
#include "core/truc/truc.h"
#include "ui/adapters/seat_names.h"
#include "ui/truc/truc_sheet.h"

#include <QButtonGroup>

namespace estaminet::ui {
namespace {

class TrucPad : public PadForm {
    Q_DECLARE_TR_FUNCTIONS(TrucPad)

public:
    TrucPad(const Theme& theme, QWidget* parent)
        : PadForm(theme, parent), m_sheet(new TrucSheet(parent)), m_stakes(new QButtonGroup(this))
    {
        for (const int stake : truc::rungs(truc::Ladder::Even)) {
            TableButton* const button = addButton(QString::number(stake), [] {});
            button->setAccessibleName(tr("Played for %n point(s)", nullptr, stake));
            button->setCheckable(true);
            m_stakes->addButton(button, stake);
        }
        for (const Side side : bothSides)
            m_scores[side] = addButton({}, [this, side] { emit entered({side, m_stakes->checkedId()}); });
        m_void = addButton(tr("A void round"), [this] { emit entered({.points = 0}); });
        connect(m_stakes, &QButtonGroup::idToggled, this, &TrucPad::nameButtons);
        setFocusProxy(m_scores[Side::Even]);
    }

    Sheet& sheet() const override { return *m_sheet; }

    void present(const PadSheet& sheet) override
    {
        m_names = SeatNames(sheet.seats).shortened();
        m_sheet->setLedger(scored(sheet).first);
        const auto rungs = truc::rungs(
            truc::Rules::start(sheet.rules, sheet.firstDealer, std::nullopt)->table().rules.ladder);
        for (QAbstractButton* const button : m_stakes->buttons())
            button->setVisible(std::ranges::count(rungs, m_stakes->id(button)) > 0);
        m_stakes->button(1)->setChecked(true);
        nameButtons();
        arrange();
    }

    static std::optional<QString> fault(const PadRound& round)
    {
        if (!round.allTricks && truc::ScorePad(Seat{0}).add(round.winners, round.points.value_or(-1)))
            return std::nullopt;
        return tr("No round pays that.");
    }

    static PadState state(const PadSheet& sheet)
    {
        const auto [ledger, pad] = scored(sheet);
        const SeatNames names = SeatNames(sheet.seats).shortened();
        PadState state{pad.winner(), pad.dealer()};
        for (const auto& [after, story] : ledger.rounds)
            state.rounds << QString("%3 · %1–%2").arg(after[Side::Even]).arg(after[Side::Odd]).arg(story);
        state.status =
            state.winner
                ? tr("%1 wins the game.").arg(names.teamName(*state.winner))
                : tr("Round %1: %2 deals.").arg(state.rounds.size() + 1).arg(names.name(pad.dealer()));
        return state;
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    static QString scores(const SeatNames& names, Side side, int points)
    {
        return tr("%2 scores %1").arg(points).arg(names.teamName(side));
    }

    static std::pair<TrucLedger, truc::ScorePad> scored(const PadSheet& sheet)
    {
        const SeatNames names(sheet.seats);
        TrucLedger ledger{{names.teamName(Side::Even), names.teamName(Side::Odd)}};
        truc::ScorePad pad(sheet.firstDealer);
        for (const PadRound& round : sheet.rounds) {
            if (!pad.add(round.winners, *round.points))
                break;
            ledger.rounds.push_back(
                {pad.score(), round.winners ? scores(names.shortened(), *round.winners, *round.points)
                                            : tr("A void round")});
        }
        return {ledger, pad};
    }

    void nameButtons()
    {
        for (const Side side : bothSides)
            m_scores[side]->setLabel(scores(m_names, side, m_stakes->checkedId()));
    }

    void arrange()
    {
        QList<QAbstractButton*> stakes = m_stakes->buttons();
        stakes.removeIf([](const QAbstractButton* button) { return button->isHidden(); });
        const qreal pitch = plan.width() / static_cast<qreal>(stakes.size());
        for (int place = 0; place < stakes.size(); ++place)
            stakes[place]->setGeometry(cell(0, place * pitch, pitch));
        for (const Side side : bothSides)
            m_scores[side]->setGeometry(cell(1, 204 * indexOf(side), 204));
        m_void->setGeometry(cell(2, 102, 204));
    }

    TrucSheet* m_sheet;
    QButtonGroup* m_stakes;
    PerSide<TableButton*> m_scores;
    TableButton* m_void;
    SeatNames m_names{Seating(truc::seatCount)};
};

} // namespace

const PadParts& trucPad()
{
    static const PadParts parts{
        "score-pad-truc.json", TrucPad::fault, TrucPad::state,
        [](const Theme& theme, QWidget* parent) -> PadForm* { return new TrucPad(theme, parent); }};
    return parts;
}

} // namespace estaminet::ui
