#pragma once

#include "ui/document/paper.h"
#include "ui/widgets/button_row.h"
#include "ui/widgets/wood_background.h"

class QActionGroup;

namespace estaminet::ui {

/// Two papers side by side, or one under the other in a narrow window, between two rows of buttons.
class TwoPapers : public WoodBackground {
    Q_OBJECT

public:
    TwoPapers(const QString& name, const Theme& theme);

    /// Adds one of the buttons over the papers, of which one is chosen at a time. The digits choose them too.
    QAction* addTab(const QString& text, const std::function<void()>& effect);
    /// The buttons under the papers, before Close.
    ButtonRow& foot() const { return *m_foot; }
    /// Call it once, after the other buttons are there.
    void addClose();
    void write(const Blocks& left, const Blocks& right);
    /// Shows a widget in place of the papers, until the next write(). It becomes a child.
    void showInstead(QWidget& body);
    QString words() const { return wordsOf(m_left + m_right); }

signals:
    void closeWanted();

private:
    void arrange() override;

    ButtonRow* m_head;
    QActionGroup* m_tabs;
    Paper* m_leftPaper;
    Paper* m_rightPaper;
    ButtonRow* m_foot;
    QWidget* m_instead = nullptr;
    Blocks m_left;
    Blocks m_right;
};

} // namespace estaminet::ui
