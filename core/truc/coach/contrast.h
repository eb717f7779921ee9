#pragma once

#include "core/truc/coach/detail.h"
#include "core/truc/view.h"

namespace estaminet::truc {

/// Why one move is worse than another. No kind would be true with the two moves exchanged.
struct Contrast {
    enum class Kind {
        None, ///< Only the chances to win the game tell the moves apart.

        // The worse move gives the round up.
        GivesUpGame,      ///< Giving up loses the game, and going on may not.
        RefusalForfeits,  ///< Refusing the remainder loses the game, and folding only the round.
        FoldsUnasked,     ///< Playing on costs no more, and takes the round in `first`.
        EnoughToAccept,   ///< The seat wins in `first`, and needs only `second`.
        LaterBettingPays, ///< It wins in `first` and needs `second`, but the betting to come favours it.
        // The worse move accepts.
        TooLittleToAccept, ///< The seat wins in `first`, which may be 0, and needs `second`.
        LaterBettingCosts, ///< It wins in `first` and needs `second`, but the betting to come is against it.

        // One of the moves wants a redeal. The game is won in `first` on these cards, in `second` on new
        // ones.
        KeepsPoorCards,
        GivesUpGoodCards,

        // The better move asks, and the worse plays a card.
        RaiseIsFree, ///< The opponent wins the game at any stake.
        MissesValue, ///< He accepts in `first`, and the seat then wins in `second`, at least half.
        MissesBluff, ///< He gives up in `first`, and the card takes the round in only `second`.
        // The worse move asks.
        AsksForNothing,    ///< The stake already wins the seat the game.
        BetterHandsAccept, ///< He accepts in `first`, and the seat then wins in only `second`, under half.
        ScaresOff,     ///< The seat wins on its cards in `second`, at least half, but he gives up in `first`.
        RisksTheGame,  ///< The request loses the game in this round in `first`, and the better move cannot.
        AsksTooLittle, ///< A raise, where the remainder is accepted in `first` and then won in `second`.
        PushesTooLittle, ///< A raise that he gives up to in `first`, where he does to the remainder in
                         ///< `second`.

        // Two cards. The round is taken in `first` with the worse one, and in `second` with the better.
        LetsTrickGo,    ///< The better card takes or spoils a trick that the worse one loses or only spoils.
        WastesHighCard, ///< The better card is weaker, and does as much in this trick.
        SpendsTooEarly, ///< The better card is weaker, and keeps the other for a later trick.
        LeadsTooLow,
        // Two cards that take the round about as often, so the betting to come makes the difference.
        ShowsStrength, ///< The better card is weaker: it hides the strong one, and keeps the betting open.
        ShowsWeakness, ///< The better card is stronger: the weak one invites a raise, or leaves no threat.
    };

    Kind kind = Kind::None;
    /// Probabilities, as each kind says.
    double first = 0;
    double second = 0;
};

/// For two legal moves of an analysed view, of which `better` has the higher value.
Contrast contrast(const View& view, const Analysis& analysis, const Action& worse, const Action& better);

} // namespace estaminet::truc
