#pragma once

#include "core/regulars/contest.h"
#include "ui/cards/theme.h"
#include "ui/widgets/painted_label.h"
#include "ui/widgets/wood_background.h"

namespace estaminet::ui {

class TableSlate;

/// A row of small slates over a table: what each of the evening's tables made of one round's cards.
class TablesStrip : public WoodBackground {
    Q_OBJECT

public:
    TablesStrip(int tables, const Theme& theme);

    /// `own` is the person's record of that game. Before the first round, which is 1, it shows only who holds
    /// their cards.
    void present(const regulars::Contest& contest, int game, const Record& own, int round);
    /// Rings the table that is in view.
    void setWatched(int table);
    QString words() const;

signals:
    void picked(int table);

private:
    void arrange() override;

    PaintedLabel* m_heading;
    QString m_game;
    QString m_round;
    std::vector<TableSlate*> m_slates;
};

} // namespace estaminet::ui
