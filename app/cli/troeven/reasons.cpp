#include "app/cli/troeven/reasons.h"

#include "app/cli/common/percent.h"
#include "core/troeven/coach/contrast.h"

namespace estaminet::cli {

QString whyWorse(troeven::Coach& /*coach*/, const troeven::View& view, const troeven::Action& worse,
                 const troeven::Action& better)
{
    const troeven::Contrast found = contrast(view, worse, better);
    const QString card = toString(found.card).c_str();
    const QString other = troeven::Rules::spell(better).c_str();
    const QString shares = QString("in %1 of deals, against %2 after %3.")
                               .arg(percent(found.worse), percent(found.better), other);
    const QString points = QString("%1 card points on average, against %2 after %3.")
                               .arg(found.worse, 0, 'f', 1)
                               .arg(found.better, 0, 'f', 1)
                               .arg(other);

    using enum troeven::Contrast::Kind;
    switch (found.kind) {
    case None: break;
    case ShorterTrumps:
        return QString("You hold %1 of that suit, and %2 of the other.").arg(found.worse).arg(found.better);
    case WeakerTrumps: return "The suits are as long, but the other has " + card + '.';
    case Trumped: return "Your card is trumped " + shares;
    case LosesTrick: return "Your team takes this trick " + shares;
    case GivesPoints: return "This trick gives the opponents " + points;
    case MissesPoints: return "This trick brings your team " + points;
    case SpendsWinner: return "Played now, " + card + " takes a trick " + shares;
    case WeakensOwnCard: return "Your " + card + " then takes a trick " + shares;
    case LosesOwnHonour: return "The opponents capture your " + card + ' ' + shares;
    case LosesPartnersHonour: return "If your partner holds " + card + ", the opponents capture it " + shares;
    case FreesTheirHonour: return "If an opponent holds " + card + ", your team captures it " + shares;
    case TheyTrumpMore: return "Trumping then brings the opponents " + points;
    case WeTrumpLess: return "Trumping then brings your team " + points;
    }
    return {};
}

} // namespace estaminet::cli
