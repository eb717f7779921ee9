#include "ui/truc/truc_advice.h"

#include "core/base/match.h"
#include "core/truc/coach/reason.h"
#include "core/truc/players/odds.h"
#include "ui/cards/card_names.h"

namespace estaminet::ui {

using namespace truc;

QString TrucAdvice::reason(const View& view, const coach::Advice<Action>& advice)
{
    QStringList sentences{forMove(view, advice.action)};
    const int tenths = qRound(10 * advice.share);
    if (advice.share > 0 && tenths == 0)
        sentences << tr("Do so only rarely with this hand.");
    else if (tenths > 0 && tenths < 10)
        sentences << tr("Do so about %n time(s) in 10 with this hand.", nullptr, tenths);
    return sentences.join(' ');
}

QString TrucAdvice::forMove(const View& view, const Action& action)
{
    const auto* const card = std::get_if<Card>(&action);
    const QString rank = card ? CardNames::of(card->rank()) : QString();
    const int odds = qRound(100 * roundOdds(view));
    const bool raises = action == Action(Request::Raise);
    const bool folds = std::holds_alternative<Fold>(action);
    switch (reasonFor(view, action)) {
    case Reason::WantsNewCards:
        return tr("Go for a redeal: your cards beat about %1% of all hands.").arg(odds);
    case Reason::KeepsCards: return tr("Keep your cards: they beat about %1% of all hands.").arg(odds);
    case Reason::AsksUnbeatable:
        return raises ? tr("Raise: you cannot lose this round.")
                      : tr("Say “My remainder”: you cannot lose this round.");
    case Reason::AsksAhead:
        return (raises ? tr("Raise: from here you beat about %1% of all hands.")
                       : tr("Say “My remainder”: from here you beat about %1% of all hands."))
            .arg(odds);
    case Reason::Bluffs:
        return (raises ? tr("Raise as a bluff: from here you beat only about %1% of all hands.")
                       : tr("Say “My remainder” as a bluff: from here you beat only about %1% of all hands."))
            .arg(odds);
    case Reason::AcceptsOrLosesGame: return tr("Accept: giving up this round would lose the game.");
    case Reason::AcceptsUnbeatable: return tr("Accept: you cannot lose this round.");
    case Reason::AcceptsOnOdds:
        return tr("Accept: it may be a bluff, and from here you beat about %1% of all hands.").arg(odds);
    case Reason::GivesUpBeaten:
        return folds ? tr("Fold: your cards cannot win this round.")
                     : tr("Refuse: your cards cannot win this round.");
    case Reason::GivesUpOnOdds:
        return (folds
                    ? tr("Fold: from here you beat about %1% of all hands.")
                    : tr("Refuse: from here you beat about %1% of all hands, too few against one that asks."))
            .arg(odds);
    case Reason::FoldsToSaveGame:
        return tr("Fold: that costs only the round, and refusing would cost the game.");
    case Reason::LastCard: return tr("Play your last card, at the stake as it stands.");
    case Reason::WinsRound: return tr("Play your %1: it wins the round.").arg(rank);
    case Reason::TakesTrick: return tr("Take the trick with your %1.").arg(rank);
    case Reason::SpoilsTrick: return tr("Spoil the trick with your %1.").arg(rank);
    case Reason::CannotTakeTrick:
        return tr("You cannot take this trick: give up your weakest card, the %1.").arg(rank);
    case Reason::LetsTrickGo: return tr("Let this trick go with your %1, and hold back the rest.").arg(rank);
    case Reason::LeadsStrongest: return tr("Lead your strongest card, the %1.").arg(rank);
    case Reason::LeadsWeakest: return tr("Lead your weakest card, the %1, and hold back the rest.").arg(rank);
    case Reason::LeadsMiddle: break;
    }
    return tr("Lead your middle card, the %1, and keep your best for later.").arg(rank);
}

QString TrucAdvice::name(const Action& action)
{
    return match(
        action, [](Card card) { return CardNames::title(card); }, [](Fold) { return tr("Folding"); },
        [](Request request) {
            if (request == Request::Redeal)
                return tr("Asking for a redeal");
            return request == Request::Raise ? tr("Raising") : tr("“My remainder”");
        },
        [](Answer answer) { return answer == Answer::Accept ? tr("Accepting") : tr("Refusing"); });
}

} // namespace estaminet::ui
