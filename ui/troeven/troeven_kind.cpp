#include "ui/troeven/troeven_kind.h"

#include "ui/kind/kind_for.h"
#include "ui/troeven/troeven_board.h"
#include "ui/troeven/troeven_coaching.h"
#include "ui/troeven/troeven_pad.h"
#include "ui/troeven/troeven_staging.h"

namespace estaminet::ui {
namespace {

class TroevenKind {
    Q_DECLARE_TR_FUNCTIONS(TroevenKind)

public:
    using Staging = TroevenStaging;
    using Board = TroevenBoard;

    static constexpr bool gathersTricks = true;
    static constexpr auto coaching = troevenCoaching;

    static GameWords words()
    {
        return {tr("Troeven"),
                tr("Two teams, trumps, and a paper tree."),
                tr("Trump calls made good"),
                {{tr("Length"),
                  tr("How many branches each team starts with."),
                  {tr("Seven branches"), tr("Five branches")}},
                 {tr("Ties"),
                  tr("A carried 20–20 gives the next winners one more ball."),
                  {tr("Ties count for nothing"), tr("Ties are carried")}},
                 {tr("Kapot"),
                  tr("Taking all eight tricks can be worth one more ball."),
                  {tr("No reward for kapot"), tr("Kapot wins one more")}}}};
    }

    static std::vector<Card> emblem()
    {
        return {{Rank::Ace, Suit::Spades},
                {Rank::Jack, Suit::Hearts},
                {Rank::Queen, Suit::Diamonds},
                {Rank::King, Suit::Clubs}};
    }

    static std::optional<Seat> venturer(const troeven::Event& event)
    {
        const auto* const named = std::get_if<troeven::TrumpsNamed>(&event);
        return named ? std::optional(named->seat) : std::nullopt;
    }

    static std::optional<Side> roundWinner(const troeven::Outcome& outcome) { return outcome.winners; }
};

} // namespace

GameKind troevenKind()
{
    GameKind kind = kindFor<TroevenKind>();
    kind.makeScorePad = [](const GameKind& own, const Theme& theme) { return new TroevenPad(own, theme); };
    return kind;
}

} // namespace estaminet::ui
