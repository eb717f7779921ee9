#include "app/cli/truc/reasons.h"

#include "app/cli/common/percent.h"
#include "core/truc/coach/contrast.h"

namespace estaminet::cli {
namespace {

/// {first} and {second} stand for the contrast's figures, and {worse} and {better} for the moves.
const char* sentenceFor(truc::Contrast::Kind kind)
{
    using enum truc::Contrast::Kind;
    switch (kind) {
    case None: break;
    case GivesUpGame: return "Giving up loses the game, and going on may not.";
    case RefusalForfeits: return "Refusing the remainder loses the game, and folding only the round.";
    case FoldsUnasked:
        return "Playing on costs no more than folding, and takes the round {first} of the time.";
    case EnoughToAccept:
        return "You beat the likely hands {first} of the time, and need only {second} to accept.";
    case LaterBettingPays:
        return "You win {first} on the cards and need {second}, but the betting to come favours you.";
    case TooLittleToAccept:
        return "You beat the likely hands {first} of the time, and need {second} to accept.";
    case LaterBettingCosts:
        return "You win {first} on the cards and need {second}, but the betting to come is against you.";
    case KeepsPoorCards:
    case GivesUpGoodCards:
        return "You win the game {first} of the time by keeping these cards, and {second} by wanting new "
               "ones.";
    case RaiseIsFree: return "Asking is free: your opponent wins the game at any stake.";
    case MissesValue: return "A {better} is accepted {first} of the time, and you then win {second}.";
    case MissesBluff:
        return "A {better} makes your opponent give up {first} of the time; {worse} takes the round in "
               "{second}.";
    case AsksForNothing: return "The stake already wins you the game, so a {worse} can only cost.";
    case BetterHandsAccept:
        return "A {worse} is accepted {first} of the time, and you then win only {second}.";
    case ScaresOff:
        return "Your cards win {second} of the time, but a {worse} makes your opponent give up in {first}.";
    case RisksTheGame:
        return "A {worse} loses the game in this round {first} of the time; {better} does not stake it.";
    case AsksTooLittle:
        return "The remainder is accepted {first} of the time, and you then win the game in {second}.";
    case PushesTooLittle:
        return "Your opponent gives up to a raise {first} of the time, and to the remainder {second}.";
    case LetsTrickGo:
        return "{better} does better in this trick, and takes the round in {second} against {first}.";
    case WastesHighCard:
        return "{better} does as much in this trick and keeps {worse}: the round is yours in {second} "
               "against {first}.";
    case SpendsTooEarly: return "Keeping {worse} for later takes the round in {second} against {first}.";
    case LeadsTooLow: return "Leading the higher {better} takes the round in {second} against {first}.";
    case ShowsStrength:
        return "{better} keeps the stronger {worse} hidden, which pays in the betting to come.";
    case ShowsWeakness: return "{worse} is the weaker card to show, which costs in the betting to come.";
    }
    return "";
}

} // namespace

QString whyWorse(truc::Coach& coach, const truc::View& view, const truc::Action& worse,
                 const truc::Action& better)
{
    const truc::Contrast found = contrast(view, coach.analyse(view), worse, better);
    return QString(sentenceFor(found.kind))
        .replace("{first}", percent(found.first))
        .replace("{second}", percent(found.second))
        .replace("{worse}", truc::Rules::spell(worse).c_str())
        .replace("{better}", truc::Rules::spell(better).c_str());
}

} // namespace estaminet::cli
