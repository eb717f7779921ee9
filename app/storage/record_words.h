#pragma once

#include "ui/kind/game_kind.h"

#include <QCoreApplication>

namespace estaminet::app {

/// What is wrong with a record, in whole sentences of the person's language.
class RecordWords {
    Q_DECLARE_TR_FUNCTIONS(RecordWords)

public:
    /// For a text that is no record.
    static QString describe(const RecordError& error);
    /// For a record that does not replay.
    static QString describe(const RecordError& error, const Record& record, const ui::GameKind& kind);
    static QString unknownGame(const std::string& name);
    static QString wrongValue(const QString& key);
    /// A word from a file, short and clean enough to stand in a sentence.
    static QString quoted(const QString& word);

private:
    static QString cause(const RecordError& error);
    static QString wanted(const QString& key);
};

} // namespace estaminet::app
