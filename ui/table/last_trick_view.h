#pragma once

#include "ui/cards/theme.h"
#include "ui/scene/scene.h"
#include "ui/widgets/enter_button.h"

namespace estaminet::ui {

/// The last trick, laid over the table. Pressing it, Escape, or moving the focus on puts it away.
class LastTrickView : public EnterButton {
    Q_OBJECT

public:
    LastTrickView(const Theme& theme, QWidget* table);

    void open(const std::vector<RecalledCard>& trick);

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    const Theme& m_theme;
    std::vector<RecalledCard> m_trick;
};

} // namespace estaminet::ui
