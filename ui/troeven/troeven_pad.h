#pragma once

#include "ui/kind/game_kind.h"
#include "ui/kind/score_pad.h"
#include "ui/look/surfaces.h"
#include "ui/troeven/pad_file.h"
#include "ui/troeven/tally_view.h"
#include "ui/widgets/painted_label.h"
#include "ui/widgets/table_button.h"

#include <QVariantAnimation>

class QCheckBox;
class QSpinBox;

namespace estaminet::ui {

/// The branch-and-ball sheet, with the buttons that enter a round.
class TroevenPad : public ScorePad {
    Q_OBJECT

public:
    TroevenPad(const GameKind& kind, const Theme& theme);

    std::optional<QString> load(const QByteArray& text) override;
    QByteArray text() const override { return PadFile::text(m_saved); }
    void takeOver(const ScorePad& other) override;
    const Sheet& sheet() const override { return *m_tally; }
    bool canUndo() const override { return !m_saved.pad.entries().empty() || !m_replaced.empty(); }
    void undo() override;
    void setPace(Pace pace) override { m_pace = pace; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    TableButton* addButton(const QString& label, const std::function<void()>& effect);
    void enter(std::variant<int, Side> result);
    void refuse(const QString& reason);
    void askForNewSheet();
    void commit();
    void refresh();
    void arrange();

    const GameKind& m_kind;
    const Theme& m_theme;
    FeltSurface m_felt;
    Pace m_pace;
    SavedPad m_saved;
    std::vector<SavedPad> m_replaced; ///< The sheets before this one, which undo brings back.
    QString m_status;
    TallyView* m_tally;
    PaintedLabel* m_statusLabel;
    PerSide<TableButton*> m_won;
    TableButton* m_tie;
    QSpinBox* m_points;
    TableButton* m_enterPoints;
    QCheckBox* m_allTricks;
    TableButton* m_undo;
    TableButton* m_newSheet;
    TableButton* m_close;
    QVariantAnimation m_pen;
};

} // namespace estaminet::ui
