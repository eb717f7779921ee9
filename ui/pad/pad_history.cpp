#include "ui/pad/pad_history.h"

namespace estaminet::ui {

void PadHistory::change(const PadSheets& sheets, qsizetype open)
{
    m_before << std::exchange(m_now, {sheets});
    m_undone.clear();
    turnTo(open);
}

void PadHistory::undo()
{
    if (!canUndo())
        return;
    m_undone << m_now;
    if (m_before.empty()) {
        m_now.sheets.back().rounds.pop_back();
        turnTo(sheets().size() - 1);
    } else {
        m_now = m_before.takeLast();
    }
}

void PadHistory::redo()
{
    if (canRedo())
        m_before << std::exchange(m_now, m_undone.takeLast());
}

} // namespace estaminet::ui
