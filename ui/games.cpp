#include "ui/games.h"

#include "ui/troeven/troeven_kind.h"
#include "ui/truc/truc_kind.h"

namespace estaminet::ui {
namespace {

std::vector<GameKind>& kindList()
{
    static std::vector<GameKind> kinds{trucKind(), troevenKind()};
    return kinds;
}

} // namespace

const std::vector<GameKind>& gameKinds()
{
    return kindList();
}

const GameKind& kindOf(const GameType& type)
{
    return *std::ranges::find(gameKinds(), &type, [](const GameKind& kind) { return &kind.type; });
}

std::unique_ptr<GameAdapter> adapterFor(const SavedGame& game)
{
    return kindOf(*game.type).makeAdapter(game.record, SeatNames(game.seats));
}

void addGameKind(GameKind kind)
{
    kindList().push_back(std::move(kind));
}

} // namespace estaminet::ui
