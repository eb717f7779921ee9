#include "core/truc/sheet_scoring.h"
#include "ui/pad/pad_parts.h"
#include "ui/truc/truc_kind.h"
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

    SheetWords present(const evening::ScoreSheet& sheet, const SeatNames& names) override
    {
        m_names = names.shortened();
        const TrucLedger ledger = ledgerOf(sheet, names);
        m_sheet->setLedger(ledger);
        const auto rungs = truc::rungs(
            truc::Rules::start(sheet.rules, sheet.firstDealer, std::nullopt)->table().rules.ladder);
        for (QAbstractButton* const button : m_stakes->buttons())
            button->setVisible(std::ranges::count(rungs, m_stakes->id(button)) > 0);
        m_stakes->button(1)->setChecked(true);
        nameButtons();
        arrange();
        SheetWords words;
        for (const auto& [after, story] : ledger.rounds)
            words.rounds << QString("%3 · %1–%2").arg(after[Side::Even]).arg(after[Side::Odd]).arg(story);
        const int played = static_cast<int>(words.rounds.size());
        const Seat dealer = seatAt((indexOf(sheet.firstDealer) + played) % truc::seatCount);
        words.nextRound = tr("Round %1: %2 deals.").arg(played + 1).arg(m_names.name(dealer));
        return words;
    }

    QString winWords(const QString& winners) const override { return tr("%1 wins the game.").arg(winners); }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    static QString scores(const SeatNames& names, Side side, int points)
    {
        return tr("%2 scores %1").arg(points).arg(names.teamName(side));
    }

    static TrucLedger ledgerOf(const evening::ScoreSheet& sheet, const SeatNames& names)
    {
        TrucLedger ledger{{names.teamName(Side::Even), names.teamName(Side::Odd)}};
        for (const Score score : truc::scoresAfter(sheet.rounds)) {
            const evening::Round& round = sheet.rounds[ledger.rounds.size()];
            ledger.rounds.push_back({score, round.winners
                                                ? scores(names.shortened(), *round.winners, *round.points)
                                                : tr("A void round")});
        }
        return ledger;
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
        "score-pad-truc.json", scoringOf(truc::Rules{}), [] { return TrucPad::tr("Points"); },
        [](const Theme& theme, QWidget* parent) -> PadForm* { return new TrucPad(theme, parent); }};
    return parts;
}

} // namespace estaminet::ui
