#pragma once

#include "ui/troeven/troeven_facts.h"
#include "ui/widgets/sheet.h"

namespace estaminet::ui {

/// The branch-and-ball sheet.
class TallyView : public Sheet {
    Q_OBJECT

public:
    using Sheet::Sheet;

    void setTally(const NamedTally& sheet);

protected:
    std::optional<QPointF> write(QPainter& painter, qreal pageHeight, qreal progress) const override;
    void writeBlank(QPainter& painter, qreal pageHeight) const override;
    QString explain(QPointF point, qreal pageHeight) const override;
    qreal easyHeight() const override;

private:
    static void drawTrunk(QPainter& painter, qreal pageHeight);
    int rowCount() const;
    qreal pitch(qreal pageHeight) const;
    QLineF branchLine(Side side, int row, qreal pageHeight) const;
    std::optional<QPointF> writeSide(QPainter& painter, Side side, qreal pageHeight, qreal progress) const;
    QString describeRound(int round) const;

    NamedTally m_sheet;
};

} // namespace estaminet::ui
