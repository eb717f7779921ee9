#include "app/storage/game_identity.h"

#include "core/game/timeline.h"

#include <QCryptographicHash>

namespace estaminet::app {

QString markOf(const SavedGame& game)
{
    const QByteArray pack = QByteArray::fromStdString(toString(game.setup.packFor(0)));
    return QString::fromStdString(game.kind->name) + '-' +
           QString::fromLatin1(QCryptographicHash::hash(pack, QCryptographicHash::Md5).toHex().left(6));
}

bool isSameGame(const SavedGame& stored, const SavedGame& opened)
{
    const Record& ours = stored.setup.record;
    const Record& theirs = opened.setup.record;
    // A record from elsewhere has no date, and only its cards to go by.
    const bool sameOccasion = opened.started.isValid()
                                  ? opened.started.toSecsSinceEpoch() == stored.started.toSecsSinceEpoch()
                                  : !theirs.rounds.empty();
    return sameOccasion && markOf(stored) == markOf(opened) && upTo(ours, {}) == upTo(theirs, {}) &&
           stored.setup.seats == opened.setup.seats && (continues(ours, theirs) || continues(theirs, ours));
}

SavedGame furtherOf(const SavedGame& stored, SavedGame opened)
{
    if (continues(stored.setup.record, opened.setup.record))
        return stored;
    opened.setup.usedUndo |= stored.setup.usedUndo;
    opened.setup.usedHints |= stored.setup.usedHints;
    opened.setup.helped |= stored.setup.helped;
    for (const Aid::Stretch& stretch : stored.setup.aid.stretches())
        opened.setup.aid.add(stretch);
    return opened;
}

} // namespace estaminet::app
