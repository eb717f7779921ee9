#pragma once

#include "core/coach/story.h"
#include "ui/kind/game_kind.h"

namespace estaminet::ui {

/// A chapter of a game's story as it is shown.
struct Tale {
    std::optional<Moment> at; ///< None for the one that stands in while there is no story.
    QString heading;
    QString sentence;
    std::vector<Sprite> cards; ///< The seat's hand, without poses.
    std::optional<coach::Grade> grade{};
    std::optional<Portrait> rival{};
};

/// Tells the story of one seat's game. It shows no card that must stay secret.
class StoryWords {
    Q_DECLARE_TR_FUNCTIONS(StoryWords)

public:
    StoryWords(const SavedGame& game, const GameKind& kind, const SeatNames& names, Seat seat);

    /// Who has won, if anybody.
    QString title() const;
    std::vector<Tale> tales(const coach::Review& review) const;
    /// What stands in for the tales while there are none.
    Tale standIn(bool isJudging) const;

private:
    Scene sceneAt(Moment moment) const;
    QString moveInSentence(const std::string& action) const;
    QString ofMistake(const coach::Verdict& verdict) const;
    QString ofRound(const coach::Chapter& chapter) const;
    std::vector<Sprite> handIn(const coach::Chapter& chapter) const;

    const SavedGame& m_game;
    const GameKind& m_kind;
    const SeatNames& m_names;
    Seat m_seat;
};

} // namespace estaminet::ui
