#pragma once

#include "ui/document/paper.h"
#include "ui/scene/scene.h"
#include "ui/widgets/button_row.h"
#include "ui/widgets/on_felt.h"
#include "ui/widgets/sheet.h"

namespace estaminet::ui {

/// The end of a game: the finished sheet, the faces around the table, a paper and a row of buttons.
class GameEndView : public OnFelt<> {
    Q_OBJECT

public:
    /// `scene` is the table's last. The sheet must outlive the view.
    GameEndView(Scene scene, const Sheet& sheet, const Theme& theme);

    Paper& paper() const { return *m_paper; }
    ButtonRow& buttons() const { return *m_buttons; }
    void setShowsTalk(bool shows);

protected:
    const Scene& scene() const { return m_scene; }

private:
    void arrange() override;
    void presentFaces(const QRectF& box, qreal unit);

    Scene m_scene;
    const Sheet& m_sheet;
    PaintedLabel* m_title;
    PaintedLabel* m_sheetLabel;
    PaintedLabel* m_faces;
    Paper* m_paper;
    ButtonRow* m_buttons;
    bool m_showsTalk = true;
};

} // namespace estaminet::ui
