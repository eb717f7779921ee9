#pragma once

#include "ui/cards/theme.h"
#include "ui/table/board.h"
#include "ui/troeven/tally_view.h"
#include "ui/widgets/painted_label.h"

namespace estaminet::ui {

/// Troeven's side panel: the tally, the trumps and who called them, and the card points.
class TroevenBoard : public BoardOf<TroevenFacts> {
    Q_OBJECT

public:
    explicit TroevenBoard(const Theme& theme);

    Sheet& sheet() const override { return *m_tally; }

private:
    void arrange() override;
    QString trumpsName() const;
    void drawTrumps(QPainter& painter, const QRectF& box) const;
    void drawPoints(QPainter& painter, const QRectF& box) const;

    const Theme& m_theme;
    TallyView* m_tally;
    PaintedLabel* m_trumps;
    PaintedLabel* m_points;
};

} // namespace estaminet::ui
