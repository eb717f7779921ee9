#pragma once

#include "ui/table/pace.h"
#include "ui/widgets/sheet.h"

#include <optional>

namespace estaminet::ui {

/// A game's score sheet alone, for people with real cards. It starts blank, and its owner keeps its text.
class ScorePad : public QWidget {
    Q_OBJECT

public:
    /// Returns a sentence that names the cause, and changes nothing, if the text is not a pad's.
    [[nodiscard]] virtual std::optional<QString> load(const QByteArray& text) = 0;
    virtual QByteArray text() const = 0;
    /// Goes on where a pad of the same game is, with all that its undo can bring back.
    virtual void takeOver(const ScorePad& other) = 0;

    virtual const Sheet& sheet() const = 0;
    virtual bool canUndo() const = 0;
    virtual void undo() = 0;
    virtual void setPace(Pace pace) = 0;

signals:
    /// The text is different.
    void changed();
    void closeWanted();
};

} // namespace estaminet::ui
