#include "app/window/review_page.h"

namespace estaminet::app {
namespace {

std::unique_ptr<ui::Session> sessionFor(const SavedGame& game)
{
    const ui::Cast cast(game.setup.seats);
    return std::make_unique<ui::ReplaySession>(game.kind->makeAdapter(game.setup.record, cast), cast);
}

} // namespace

ReviewPage::ReviewPage(const SavedGame& game, const ui::Theme& theme)
    : TablePage(sessionFor(game), game, theme), m_game(game)
{
}

} // namespace estaminet::app
