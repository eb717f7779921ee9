#pragma once

#include "ui/cards/theme.h"
#include "ui/table/board.h"
#include "ui/truc/truc_sheet.h"
#include "ui/widgets/painted_label.h"

namespace estaminet::ui {

/// Le Truc's side panel: the score, the stake on its ladder, and the order of the ranks.
class TrucBoard : public Board {
    Q_OBJECT

public:
    explicit TrucBoard(const Theme& theme);

    void present(const std::any& facts) override;
    void setProgress(qreal progress) override
    {
        m_sheet->setPenProgress(m_facts.penIsWriting ? progress : 1);
    }
    const Sheet& sheet() const override { return *m_sheet; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    void arrange();
    void drawLadder(QPainter& painter, const QRectF& box) const;
    void drawOrder(QPainter& painter, const QRectF& box) const;

    const Theme& m_theme;
    TrucFacts m_facts;
    TrucSheet* m_sheet;
    PaintedLabel* m_ladder;
    PaintedLabel* m_order;
};

} // namespace estaminet::ui
