#include "ui/truc/truc_kind.h"

#include "ui/kind/kind_for.h"
#include "ui/truc/truc_board.h"
#include "ui/truc/truc_coaching.h"
#include "ui/truc/truc_staging.h"

namespace estaminet::ui {
namespace {

class TrucKind {
    Q_DECLARE_TR_FUNCTIONS(TrucKind)

public:
    using Staging = TrucStaging;
    using Board = TrucBoard;

    static constexpr bool gathersTricks = false;
    static constexpr auto coaching = trucCoaching;

    static GameWords words()
    {
        return {tr("Le Truc"),
                tr("Two players, three cards, all bluff."),
                tr("Raises that paid"),
                {{tr("Ladder"),
                  tr("The stakes that raises climb through."),
                  {tr("Stakes of 1, 2, 6, 8, 10, 12"), tr("Stakes of 1, 2, 4, 6, 8, 10, 12")}},
                 {tr("“My remainder”"),
                  tr("What it costs to refuse it. Folding only ever costs the round."),
                  {tr("A refused remainder costs the round"), tr("A refused remainder costs the game")}},
                 {tr("Redeal"),
                  tr("Whether the non-dealer may propose new hands for both."),
                  {tr("Redeals allowed"), tr("No redeals")}}}};
    }

    static std::vector<Card> emblem()
    {
        return {{Rank::Seven, Suit::Hearts}, {Rank::Eight, Suit::Spades}, {Rank::Jack, Suit::Clubs}};
    }

    static std::optional<Seat> venturer(const truc::Event& event)
    {
        const auto* const asked = std::get_if<truc::Asked>(&event);
        return asked && asked->request != truc::Request::Redeal ? std::optional(asked->seat) : std::nullopt;
    }

    static std::optional<Side> roundWinner(const truc::Outcome& outcome)
    {
        return outcome.winner ? std::optional(sideOf(*outcome.winner)) : std::nullopt;
    }
};

} // namespace

GameKind trucKind()
{
    return kindFor<TrucKind>();
}

} // namespace estaminet::ui
