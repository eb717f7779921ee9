#pragma once

#include "ui/advice/comment_words.h"
#include "ui/document/paper.h"
#include "ui/position/laid_out_pack.h"
#include "ui/position/setup_panel.h"
#include "ui/table/table_widget.h"
#include "ui/widgets/button_row.h"
#include "ui/widgets/wood_background.h"

class QLineEdit;

namespace estaminet::ui {

/// A position on the table, over the pack, with the set-up and the steps at its left and the answer at its
/// right. A narrow window shows one of these three at a time. Whatever is typed goes to one line.
class PositionArea : public WoodBackground {
    Q_OBJECT

public:
    PositionArea(PositionSession& session, const Theme& theme);
    ~PositionArea() override;

    TableWidget& table() const { return *m_table; }
    LaidOutPack& pack() const { return *m_pack; }
    SetupPanel& setup() const { return *m_setup; }
    const Paper& answer() const { return *m_answer; }
    QLineEdit& line() const { return *m_line; }
    /// The page adds its own after those for entering.
    ButtonRow& buttons() const { return *m_buttons; }
    void setPace(Pace pace);
    /// Empties the line, or else leaves an earlier step or another seat's hand. Returns false if there is
    /// neither.
    bool closeTopmost();

signals:
    /// Enter was pressed with nothing left to enter.
    void nextWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Part { Setup, Steps, Answer };

    void arrange() override;
    void addButtons();
    void addTab(const QString& text, Part part);
    void showPart(Part part);
    /// Returns false if the step to come was on show already.
    bool turnToEnd();
    void offerLowCards();
    void takeLine(bool isEnter);
    bool takeKey(QWidget& target, QKeyEvent& key);
    void follow();
    void hearComment(int step);
    int figureLines() const { return CommentWords::figureLinesAt(m_table->height()); }
    void present();

    PositionSession& m_session;
    AnimationQueue m_queue;
    ButtonRow* m_tabs;
    SetupPanel* m_setup;
    QLineEdit* m_line;
    LaidOutPack* m_pack;
    TableWidget* m_table;
    Paper* m_steps;
    Paper* m_answer;
    ButtonRow* m_buttons;
    QAction* m_done = nullptr;
    QAction* m_takeBack = nullptr;
    Part m_part = Part::Setup;            ///< What a narrow window shows.
    Part m_chosen = Part::Setup;          ///< What it goes back to while there is no answer.
    std::pair<RoundRecord, int> m_moment; ///< The cards and the step on show.
    QString m_said;
};

} // namespace estaminet::ui
