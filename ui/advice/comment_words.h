#pragma once

#include "ui/adapters/seat_names.h"
#include "ui/advice/comment.h"
#include "ui/scene/hint.h"

namespace estaminet::ui {

/// A comment as it stands on the table and on the paper.
class CommentWords {
    Q_DECLARE_TR_FUNCTIONS(CommentWords)

public:
    /// Sorts the moves, and gives them the one figure that every game has.
    static void listMoves(Comment& comment);

    /// All that the table shows: the grade of a move that was played, the sentence, and the lesson.
    static QString sentence(const Comment& comment);
    /// The same at the head of a paper, under the move.
    static Blocks lead(const Comment& comment, const SeatNames& names);
    /// What "More" adds: the cost and the comparison, and then the figures and pictures.
    static Blocks reasons(const Comment& comment);
    static Blocks details(const Comment& comment);

    /// The grade of a move whose comment has yet to come. `name` gives an action's words.
    static Blocks verdict(const coach::Verdict& verdict, const SeatNames& names,
                          QString (*name)(const std::string&));
    static QString played(const QString& move, Seat seat, const SeatNames& names);

    /// The marks on the moves, without and with their figures.
    static MoveNotes marks(const Comment& comment);
    static MoveNotes notes(const Comment& comment, int figureLines = 2);
    /// Figures pile up on the small cards of a low table, and the paper has them all.
    static int figureLinesAt(int tableHeight) { return tableHeight < 480 ? 1 : 2; }

private:
    static QString title(const Comment& comment);
    static QString advice(const Comment& comment);
    static QString cost(const coach::Verdict& verdict);
};

} // namespace estaminet::ui
