#pragma once

#include "app/pages/page.h"
#include "app/score_pad/pad_file.h"
#include "app/storage/background_writer.h"
#include "app/storage/file_lock.h"
#include "ui/troeven/tally_view.h"
#include "ui/widgets/painted_label.h"
#include "ui/widgets/table_button.h"

#include <QVariantAnimation>

class QCheckBox;
class QSpinBox;

namespace estaminet::app {

/// The branch-and-ball sheet alone, for four people with real cards.
class ScorePadPage : public Page {
    Q_OBJECT

public:
    /// Opens the stored pad. A file that cannot be read is set aside, and `warning` says so.
    /// Null, with a warning, if the pad is not to be had.
    static ScorePadPage* open(const Folders& folders, BackgroundWriter& writer, const ui::Theme& theme,
                              QString& warning);

    QString title() const override { return tr("Score pad"); }
    bool can(Move move) const override;
    void make(Move move) override;
    const ui::Sheet* sheet() const override { return m_tally; }
    void apply(const Preferences& preferences) override { m_pace = ui::paceAt(preferences.speed); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    ScorePadPage(SavedPad saved, std::function<void(const SavedPad&)> keep, const ui::Theme& theme);

    ui::TableButton* addButton(const QString& label, const std::function<void()>& effect);
    void enter(std::variant<int, Side> result);
    void askForNewSheet();
    void commit();
    void refresh();
    void arrange(const QString& status);

    const ui::Theme& m_theme;
    ui::FeltSurface m_felt;
    ui::Pace m_pace;
    SavedPad m_saved;
    std::optional<SavedPad> m_replaced; ///< The sheet before this one, which undo brings back.
    std::function<void(const SavedPad&)> m_keep;
    ui::TallyView* m_tally;
    ui::PaintedLabel* m_status;
    PerSide<ui::TableButton*> m_won;
    ui::TableButton* m_tie;
    QSpinBox* m_points;
    ui::TableButton* m_enterPoints;
    QCheckBox* m_allTricks;
    ui::TableButton* m_undo;
    ui::TableButton* m_newSheet;
    ui::TableButton* m_close;
    QVariantAnimation m_pen;
};

} // namespace estaminet::app
