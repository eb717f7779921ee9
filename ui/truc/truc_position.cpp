#include "core/truc/truc.h"
#include "ui/position/position_parts.h"
#include "ui/reasons/pattern.h"
#include "ui/truc/truc_kind.h"

#include <QCoreApplication>

namespace estaminet::ui {
namespace {

class TrucPosition {
    Q_DECLARE_TR_FUNCTIONS(TrucPosition)

public:
    static PositionLabels words()
    {
        return {tr("Your score"), tr("Their score"),
                patternInUse() == Pattern::Spanish ? tr("Type: 7B NB raise 8-10")
                                                   : tr("Type: 7S KS raise 8-10")};
    }

    static std::vector<position::Call> calls(Seat seat)
    {
        const auto call = [](const truc::Action& action, const char* english) {
            return position::Call{truc::Rules::spell(action), callWords({english, tr(english)})};
        };
        // A translation may list several words, each of which can then be typed.
        return {call(truc::Request::Redeal, QT_TR_NOOP("redeal")),
                call(truc::Request::Raise, QT_TR_NOOP("raise")),
                call(truc::Request::Remainder, QT_TR_NOOP("remainder")),
                call(truc::Answer::Accept, QT_TR_NOOP("accept")),
                call(truc::Answer::Refuse, QT_TR_NOOP("refuse")),
                call(truc::Fold{seat}, QT_TR_NOOP("fold"))};
    }
};

} // namespace

const PositionParts& trucPosition()
{
    static const PositionParts parts{TrucPosition::words, TrucPosition::calls};
    return parts;
}

} // namespace estaminet::ui
