#pragma once

#include "core/truc/event.h"
#include "ui/adapters/seat_names.h"

namespace estaminet::ui {

/// Le Truc in sentences.
class TrucWords {
    Q_DECLARE_TR_FUNCTIONS(TrucWords)

public:
    explicit TrucWords(SeatNames names) : m_names(std::move(names)) {}

    const SeatNames& names() const { return m_names; }

    QString narrate(const truc::Event& event, const truc::Table& table) const;
    static QString explain(truc::Refusal refusal);
    Notice result(const truc::Table& table) const;
    /// What a seat says aloud with the round's move of that index; empty for a card.
    static QString spoken(const truc::Table& table, int move);
    QString trickCaption(const truc::Table& table, int trick, bool judged) const;
    QString turnWords(const truc::Table& table) const;
    /// What the seat on turn is asked, or who is being waited for.
    QString question(const truc::Table& table) const;
    QString waiting(Seat seat) const;
    QString shuffling(Seat dealer) const;
    QString cardOnTable(Seat seat, Card card) const;
    /// The words on a button, which say what the action costs.
    QString label(const truc::Action& action, Seat seat, const truc::Table& table) const;
    /// What the table asks before an action that stakes or gives up the whole game; empty for any other.
    std::optional<Warning> warning(const truc::Action& action, Seat seat, const truc::Table& table) const;

private:
    QString narrateRequest(const truc::Asked& asked, const truc::Table& table) const;
    QString narrateAnswer(const truc::Answered& answered) const;
    QString answerLabel(truc::Answer answer, Seat asker, const truc::Table& table) const;
    QString reason(const truc::Table& table) const;

    SeatNames m_names;
};

} // namespace estaminet::ui
