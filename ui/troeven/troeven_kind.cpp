#include "ui/troeven/troeven_kind.h"

#include "ui/adapters/kind_for.h"
#include "ui/troeven/troeven_board.h"
#include "ui/troeven/troeven_staging.h"

namespace estaminet::ui {

GameKind TroevenKind::make()
{
    const auto caller = [](const troeven::Event& event) {
        const auto* const named = std::get_if<troeven::TrumpsNamed>(&event);
        return named ? std::optional(named->seat) : std::nullopt;
    };
    GameKind kind = kindFor<TroevenStaging, TroevenBoard>(caller, std::mem_fn(&troeven::Outcome::winners));
    kind.venturesTitle = tr("Trump calls made good");
    kind.gathersTricks = true;
    kind.title = tr("Troeven");
    kind.tagline = tr("Two teams, trumps, and a paper tree.");
    kind.emblem = {{Rank::Ace, Suit::Spades},
                   {Rank::Jack, Suit::Hearts},
                   {Rank::Queen, Suit::Diamonds},
                   {Rank::King, Suit::Clubs}};
    kind.ruleWords = {{tr("Length"),
                       tr("How many branches each team starts with."),
                       {tr("Seven branches"), tr("Five branches")}},
                      {tr("Ties"),
                       tr("A carried 20–20 gives the next winners one more ball."),
                       {tr("Ties count for nothing"), tr("Ties are carried")}},
                      {tr("Kapot"),
                       tr("Taking all eight tricks can be worth one more ball."),
                       {tr("No reward for kapot"), tr("Kapot wins one more")}}};
    return kind;
}

} // namespace estaminet::ui
