#pragma once

#include "ui/adapters/replay_session.h"
#include "ui/advice/coaching.h"
#include "ui/document/paper.h"
#include "ui/review/what_if.h"
#include "ui/table/table_widget.h"
#include "ui/widgets/button_row.h"
#include "ui/widgets/wood_background.h"

namespace estaminet::ui {

/// Plays a round out after each of two moves, on two tables in step, and sets the results side by side. A
/// narrow window shows one table at a time.
class WhatIfArea : public WoodBackground {
    Q_OBJECT

public:
    /// What it takes from the review that it is opened from. That round must be open.
    struct Setting {
        const Coaching& coaching;
        coach::Company company;
        std::function<std::unique_ptr<GameAdapter>(const Record&)> makeAdapter;
        Secrecy secrecy;
        Seat viewer;
        Pace pace;
        QString wayOut{}; ///< The last button's label, if it does not lead back to a review.
    };

    WhatIfArea(WhatIf whatIf, Setting setting, const Theme& theme);
    ~WhatIfArea() override;

    const WhatIf& whatIf() const { return m_whatIf; }
    const TableWidget& table(std::size_t side) const { return *m_lines.at(side).table; }
    void takeFocus() { m_buttons->giveFocusTo(m_forward); }

signals:
    void closeWanted();

private:
    struct Line {
        AnimationQueue queue;
        TableWidget* table = nullptr;
        std::unique_ptr<ReplaySession> replay;
        BackgroundJob playing;
    };

    void arrange() override;
    void lay(Line& line, const Record& record);
    void hearEnding(std::size_t side, const coach::PlayOut& playOut);
    void runOn();
    void goTo(int actions);
    void step();

    WhatIf m_whatIf;
    Setting m_setting;
    std::array<Line, 2> m_lines;
    ButtonRow* m_buttons;
    Paper* m_paper;
    QAction* m_forward = nullptr;
    QAction* m_otherTable = nullptr;
    std::size_t m_onShow = 1; ///< In a narrow window.
    bool m_runs = true;
    BackgroundJob m_solving;
};

} // namespace estaminet::ui
