#pragma once

#include "ui/advice/comment.h"
#include "ui/document/paper.h"
#include "ui/move_list/move_list.h"
#include "ui/table/game_view.h"
#include "ui/widgets/button_row.h"
#include "ui/widgets/wood_background.h"

namespace estaminet::ui {

/// A game in play, with the move list at its left. The coach says one sentence on the table. Its full paper
/// takes the side panel's place, so that the cards stay where they are.
class PlayArea : public WoodBackground {
    Q_OBJECT

public:
    /// Takes the view as a child.
    PlayArea(GameView& view, const GameAdapter& game, const SeatNames& names, const Theme& theme);

    /// Null while it is turned off.
    MoveList* moves() const { return m_showsMoves ? m_moves : nullptr; }
    /// Null while it is closed.
    const Paper* paper() const { return m_comment && m_showsMore ? m_paper : nullptr; }
    void setShowsMoves(bool shows);
    /// Whether a comment comes with its full paper.
    void setShowsMore(bool shows);

    void say(const Comment& comment);
    void withdraw();
    bool isSaying() const { return m_comment.has_value(); }
    /// The scene with the sentence and its "More", unless the paper shows.
    Scene annotate(Scene scene) const;
    /// Answers "More", and ignores any other command.
    void obey(const Command& command);
    /// What Escape does to the sentence or the paper. Returns false if neither was on show.
    bool closePaper();

signals:
    void movePicked(estaminet::Moment moment);
    /// The person has pressed "More" or "Less".
    void showsMoreChosen(bool shows);
    /// The person has changed how much of the comment shows, so the scene must be annotated anew.
    void commentChanged();

private:
    void chooseMore(bool shows);
    void followComment();
    void arrange() override;

    GameView& m_view;
    SeatNames m_names;
    MoveList* m_moves;
    Paper* m_paper;
    ButtonRow* m_less;
    std::optional<Comment> m_comment;
    bool m_showsMore = false;
    bool m_showsMoves = false;
};

} // namespace estaminet::ui
