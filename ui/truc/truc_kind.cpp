#include "ui/truc/truc_kind.h"

#include "ui/adapters/kind_for.h"
#include "ui/truc/truc_board.h"
#include "ui/truc/truc_staging.h"

namespace estaminet::ui {

GameKind TrucKind::make()
{
    const auto raiser = [](const truc::Event& event) {
        const auto* const asked = std::get_if<truc::Asked>(&event);
        return asked && asked->request != truc::Request::Redeal ? std::optional(asked->seat) : std::nullopt;
    };
    const auto winner = [](const truc::Outcome& outcome) {
        return outcome.winner ? std::optional(sideOf(*outcome.winner)) : std::nullopt;
    };
    GameKind kind = kindFor<TrucStaging, TrucBoard>(raiser, winner);
    kind.venturesTitle = tr("Raises that paid");
    kind.title = tr("Le Truc");
    kind.tagline = tr("Two players, three cards, all bluff.");
    kind.emblem = {{Rank::Seven, Suit::Hearts}, {Rank::Eight, Suit::Spades}, {Rank::Jack, Suit::Clubs}};
    kind.ruleWords = {{tr("Ladder"),
                       tr("The stakes that raises climb through."),
                       {tr("Stakes of 1, 2, 6, 8, 10, 12"), tr("Stakes of 1, 2, 4, 6, 8, 10, 12")}},
                      {tr("“My remainder”"),
                       tr("What it costs to refuse it. Folding only ever costs the round."),
                       {tr("A refused remainder costs the round"), tr("A refused remainder costs the game")}},
                      {tr("Redeal"),
                       tr("Whether the non-dealer may propose new hands for both."),
                       {tr("Redeals allowed"), tr("No redeals")}}};
    return kind;
}

} // namespace estaminet::ui
