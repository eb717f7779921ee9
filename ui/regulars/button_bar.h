#pragma once

#include "ui/widgets/button_row.h"
#include "ui/widgets/caption_strip.h"
#include "ui/widgets/wood_background.h"

namespace estaminet::ui {

/// One row of buttons on wood, across a page.
class ButtonBar : public WoodBackground {
    Q_OBJECT

public:
    /// The row is so many units wide at most.
    ButtonBar(qreal widest, const Theme& theme) : m_widest(widest), m_row(new ButtonRow(theme, this))
    {
        setFixedHeight(1); // Until the page has a size.
    }

    ButtonRow& row() const { return *m_row; }

    /// Also for when a button's words have changed.
    void arrange() override
    {
        const qreal scale = 1.15 * stripUnit(window()->size());
        const int wide = std::min(width() - 2 * margin(), qRound(m_widest * scale));
        m_row->takeFootOf({(width() - wide) / 2, 0, wide, height()}, scale);
        setFixedHeight(m_row->height());
        m_row->move(m_row->x(), 0);
    }

private:
    qreal m_widest;
    ButtonRow* m_row;
};

} // namespace estaminet::ui
