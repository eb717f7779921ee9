#include "core/game/replay.h"
#include "core/troeven/coach/open_hands.h"
#include "core/troeven/troeven.h"
#include "ui/position/position_parts.h"
#include "ui/reasons/card_names.h"
#include "ui/troeven/troeven_kind.h"

namespace estaminet::ui {
namespace {

class TroevenPosition {
    Q_DECLARE_TR_FUNCTIONS(TroevenPosition)

public:
    static PositionLabels words()
    {
        return {tr("Our branches left"), tr("Their branches left"), tr("Type: 7S KS hearts 5-3")};
    }

    static std::vector<position::Call> calls(Seat /*seat*/)
    {
        std::vector<position::Call> calls;
        calls.reserve(allSuits.size());
        for (const Suit suit : allSuits)
            calls.push_back(
                {troeven::Rules::spell(troeven::NameTrumps{suit}), callWords({CardNames::of(suit)}), suit});
        return calls;
    }

    static QString withOpenHands(const Record& record, const std::stop_token& stop)
    {
        const auto moves = troeven::openHandMoves(*replay<troeven::Rules>(record), stop);
        QStringList lines{
            tr("Your team's card points at the end, if all four see every card and play perfectly:")};
        for (const auto& [action, points] : moves) {
            const auto* const card = std::get_if<Card>(&action);
            const QString name =
                card ? CardNames::title(*card) : CardNames::title(std::get<troeven::NameTrumps>(action).suit);
            lines << tr("%1: %2").arg(name).arg(points);
        }
        return lines.join('\n');
    }
};

} // namespace

const PositionParts& troevenPosition()
{
    static const PositionParts parts{TroevenPosition::words, TroevenPosition::calls,
                                     TroevenPosition::withOpenHands};
    return parts;
}

} // namespace estaminet::ui
