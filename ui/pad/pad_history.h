#pragma once

#include "ui/pad/pad_sheet.h"

namespace estaminet::ui {

/// A pad's sheets and the one that lies open, with undo and redo.
class PadHistory {
public:
    explicit PadHistory(const PadSheets& sheets) : m_now{sheets, sheets.size() - 1} {}

    const PadSheets& sheets() const { return m_now.sheets; }
    const PadSheet& sheet() const { return m_now.sheets[m_now.open]; }
    qsizetype open() const { return m_now.open; }
    bool isAtLatest() const { return open() == sheets().size() - 1; }
    void turnTo(qsizetype sheet) { m_now.open = std::clamp<qsizetype>(sheet, 0, sheets().size() - 1); }

    void change(const PadSheets& sheets, qsizetype open);
    bool canUndo() const { return !m_before.empty() || !sheets().back().rounds.empty(); }
    bool canRedo() const { return !m_undone.empty(); }
    /// Past the changes that it has seen, it takes the latest round away.
    void undo();
    void redo();

private:
    struct Version {
        PadSheets sheets;
        qsizetype open = 0;
    };

    Version m_now;
    QList<Version> m_before;
    QList<Version> m_undone;
};

} // namespace estaminet::ui
