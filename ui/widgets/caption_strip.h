#pragma once

#include "ui/widgets/painted_label.h"
#include "ui/widgets/table_button.h"
#include "ui/widgets/wood_background.h"

namespace estaminet::ui {

/// How large a strip beside the table is drawn on a page of that size.
qreal stripUnit(QSize page);

/// A heading and a few lines on paper above the table, with one button that leads away.
class CaptionStrip : public WoodBackground {
    Q_OBJECT

public:
    /// Its height holds that many lines whatever it says, so the table under it never jumps.
    CaptionStrip(int lines, const QString& wayOut, const Theme& theme);

public slots:
    void say(const QString& heading, const QString& text);

signals:
    void leaveWanted();

private:
    void arrange() override;

    int m_lines;
    PaintedLabel* m_paper;
    TableButton* m_leave;
    QString m_heading;
    QString m_text;
};

} // namespace estaminet::ui
