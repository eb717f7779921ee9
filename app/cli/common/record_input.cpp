#include "app/cli/common/record_input.h"

#include "app/io/record_bytes.h"
#include "core/base/words.h"
#include "core/game/misspelt_keys.h"
#include "core/games.h"

#include <QFile>

#include <iostream>

namespace estaminet::cli {

Result<Record, RecordError> readRecordFile(const QString& path)
{
    QFile file(path);
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return RecordError{Fault::NotJson, file.errorString().toStdString()};
    auto record = readRecord(io::asUtf8(io::readUpToLimit(file)).toStdString());
    if (!record)
        return record;
    const auto offered = withGame(record->game, []<class Rules>(Rules) { return Rules::houseRules(); });
    for (const std::string& key : misspeltKeys(*record, offered.value_or(std::span<const HouseRule>())))
        std::cerr << "estaminet-cli: " << path.toStdString() << ": the key " << excerpt(key)
                  << " has no effect; is it misspelt or out of place?\n";
    return record;
}

} // namespace estaminet::cli
