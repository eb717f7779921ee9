#include "core/game/game.h"
#include "core/games.h"

#include <cstdlib>

using namespace estaminet;

/// Whatever is accepted must come back the same after it is written, and be a game that can go on.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const auto record = readRecord({data, size});
    if (!record)
        return 0;
    const auto again = readRecord(writeRecord(*record));
    if (!again || *again != *record)
        std::abort();
    withGame(record->game, [&]<class Rules>(Rules) {
        auto game = Game<Rules>::from(*record);
        const auto turn = game ? game->state().table().turn() : std::nullopt;
        if (turn && game->apply(game->state().viewFor(*turn).legalActions().at(0)))
            std::abort();
        return true;
    });
    return 0;
}
