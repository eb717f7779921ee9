#pragma once

#include "app/pages/review_start.h"
#include "app/pages/table_page.h"
#include "app/review/commentary.h"
#include "ui/review/review_area.h"
#include "ui/review/reviewer.h"
#include "ui/review/story_view.h"
#include "ui/review/what_if_area.h"

namespace estaminet::app {

/// The story of one seat's game, and behind it the game to step through, with the coach's comment on every
/// move.
class ReviewPage : public TablePageWith<ui::ReplaySession> {
    Q_OBJECT

public:
    ReviewPage(const SavedGame& game, ReviewStart start, const ui::SeatNames& names, ui::VerdictStore store,
               const ui::Theme& theme);

    ui::ReplaySession& replay() const { return session(); }
    const ui::Reviewer& reviewer() const { return m_reviewer; }
    const ui::ReviewArea& area() const { return *m_area; }
    const ui::StoryView& story() const { return *m_story; }
    /// The comment on the move at hand, once it has come.
    const ui::Comment* comment() const { return m_commentary.comment(); }

    QString title() const override { return tr("Review of %1").arg(gameTitle()); }
    bool mayDiscloseGame() const override { return true; }
    std::optional<SavedGame> game() const override { return m_game; }
    bool closeTopmost() override;
    void takeFocus() override;
    void takeOver(const Page& old) override;
    void apply(const Preferences& preferences) override;

signals:
    /// The person would like to play on from the moment on show, in a game that is not kept.
    void trialWanted(const estaminet::SavedGame& trial);
    /// The person would like to change what that seat knew at that moment, and ask about it.
    void positionWanted(const estaminet::SavedGame& game, estaminet::Moment moment, estaminet::Seat seat);

private:
    /// Whether each comment comes with its figures and pictures.
    void setShowsMore(bool shows);
    void addStoryControls();
    void addControls();
    void showStory();
    void showMoves();
    void follow(std::optional<Moment> tale);
    const ui::Tale* taleOnShow() const;
    const ui::Tale* nextTale() const;
    void labelWayOn();
    void judge();
    void followVerdicts();
    void writeStory();
    QString whoseGame() const;
    void writeSummary();
    void followMoment();
    void showComment();
    void goTo(Moment moment);
    void goToNextMistake();
    void takeNextSeat();
    void compareWith(const std::string& other);
    void closeWhatIf();

    SavedGame m_game;
    ui::SeatNames m_names;
    const ui::Theme& m_theme;
    std::optional<int> m_soughtRound; ///< Until its entry is known, or the person goes elsewhere.
    ui::Reviewer m_reviewer;
    std::optional<coach::Review> m_review;
    Commentary m_commentary;
    ui::ReviewArea* m_area;
    ui::StoryView* m_story;
    std::vector<ui::Tale> m_tales;
    ui::WhatIfArea* m_whatIfArea = nullptr;
    QAction* m_moveByMove = nullptr;
    QAction* m_otherStory = nullptr;
    QAction* m_judging = nullptr;
    QAction* m_tools = nullptr;
    QAction* m_wayOn = nullptr;
    QAction* m_forward = nullptr;
    QAction* m_nextMistake = nullptr;
    QAction* m_whatIf = nullptr;
    QAction* m_allHands = nullptr;
    QAction* m_playOn = nullptr;
    QAction* m_change = nullptr;
    bool m_followsStory = false; ///< The person came to the moves from the story.
    bool m_showsMore = false;
};

} // namespace estaminet::app
