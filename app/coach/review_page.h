#pragma once

#include "app/pages/table_page.h"
#include "ui/adapters/replay_session.h"
#include "ui/coach/review_strip.h"

namespace estaminet::app {

/// A stored game to step through, with the coach's verdict on each of one seat's choices.
class ReviewPage : public TablePageWith<ui::ReplaySession> {
    Q_OBJECT

public:
    ReviewPage(const SavedGame& game, const ui::Theme& theme);
    ~ReviewPage() override;

    ui::ReplaySession& replay() const { return session(); }
    const ui::Reviewer& reviewer() const { return m_reviewer; }

    QString title() const override { return tr("Review of %1").arg(gameTitle()); }
    bool hasGame() const override { return true; }
    std::optional<SavedGame> game() const override { return m_game; }

signals:
    /// The person would like to play on from the moment on show, in a game that is not kept.
    void trialWanted(const estaminet::app::SavedGame& trial);

private:
    QAction* addControl(const QString& text, const QKeySequence& key, const std::function<void()>& effect,
                        const QString& symbol = {});
    void addControls();
    void followTable();
    ui::Scene annotated(ui::Scene scene) const;
    void goToNextMistake();
    void takeNextSeat();

    SavedGame m_game;
    ui::Reviewer m_reviewer;
    ui::ReviewStrip* m_strip;
    QAction* m_nextMistake = nullptr;
    QAction* m_allHands = nullptr;
    QAction* m_playOn = nullptr;
};

} // namespace estaminet::app
