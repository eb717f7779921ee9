#pragma once

#include "ui/kind/game_kind.h"
#include "ui/pad/pad_sheet.h"

class QJsonObject;

namespace estaminet::ui {

/// A score pad as JSON: its latest sheet, with the earlier ones in a list.
class PadFile {
    Q_DECLARE_TR_FUNCTIONS(PadFile)

public:
    /// An error is a sentence that names the cause.
    static Result<PadSheets, QString> parse(const QByteArray& text, const GameKind& kind);
    static QByteArray text(const PadSheets& sheets);

private:
    static Result<PadSheet, QString> sheetFrom(const QJsonObject& json, const GameKind& kind);
};

} // namespace estaminet::ui
