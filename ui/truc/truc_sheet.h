#pragma once

#include "ui/truc/truc_facts.h"
#include "ui/widgets/sheet.h"

namespace estaminet::ui {

/// Le Truc's score: a figure for each player, and twelve rings that the pen fills in.
class TrucSheet : public Sheet {
    Q_OBJECT

public:
    using Sheet::Sheet;

    void setLedger(const TrucLedger& ledger);

protected:
    std::optional<QPointF> write(QPainter& painter, qreal pageHeight, qreal progress) const override;
    void writeBlank(QPainter& painter, qreal pageHeight) const override;
    QString explain(QPointF point, qreal pageHeight) const override;
    qreal easyHeight() const override { return 260; }

private:
    qreal columnOf(Side side) const;
    QPointF ringAt(Side side, int point, qreal pageHeight) const;

    TrucLedger m_ledger;
};

} // namespace estaminet::ui
