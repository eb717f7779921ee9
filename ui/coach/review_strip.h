#pragma once

#include "ui/coach/chance_chart.h"
#include "ui/coach/reviewer.h"
#include "ui/widgets/painted_label.h"
#include "ui/widgets/table_button.h"

namespace estaminet::ui {

/// The edge under a table in review: the chart, the summary, and a row of buttons.
class ReviewStrip : public QWidget {
    Q_OBJECT

public:
    ReviewStrip(const Record& record, Reviewer& reviewer, const Theme& theme);

    ChanceChart& chart() const { return *m_chart; }
    /// Adds a button that follows an action, under the action's short text. One of high priority
    /// starts with the focus.
    void addButton(QAction* action);
    /// The table takes the focus with every scene. This gives it back to the button that was used last.
    void reclaimFocus();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    void follow();
    void arrange();
    void presentSummary(const QRectF& box, qreal unit);

    const Theme& m_theme;
    Reviewer& m_reviewer;
    ChanceChart* m_chart;
    PaintedLabel* m_summary;
    TableButton* m_cancel;
    QList<TableButton*> m_buttons;
    TableButton* m_lastUsed = nullptr;
};

} // namespace estaminet::ui
