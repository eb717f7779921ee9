#pragma once

#include <QWidget>

namespace estaminet::ui {

/// The wood on which tables and the coach's papers lie.
class WoodBackground : public QWidget {
    Q_OBJECT

public:
    explicit WoodBackground(QWidget* parent = nullptr) : QWidget(parent)
    {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

protected:
    qreal unit() const;
    /// Whether there is room for papers on both sides of a table.
    bool isWide() const { return roomAtUsualSize().width() >= 1000 && roomAtUsualSize().height() >= 560; }
    /// Larger text leaves as much room as a smaller window would.
    QSizeF roomAtUsualSize() const;
    /// Cuts a column so many units wide off an area. It is returned less the margins of a paper.
    QRect takeColumn(QRect& area, Qt::Edge edge, qreal units) const;
    int margin() const { return qRound(6 * unit()); }

    virtual void arrange() {}
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    void paintEvent(QPaintEvent* event) override;
};

} // namespace estaminet::ui
