#pragma once

#include "core/troeven/action.h"
#include "core/troeven/event.h"
#include "ui/adapters/seat_names.h"

namespace estaminet::ui {

/// Troeven in sentences.
class TroevenWords {
    Q_DECLARE_TR_FUNCTIONS(TroevenWords)

public:
    explicit TroevenWords(SeatNames names) : m_names(std::move(names)) {}

    const SeatNames& names() const { return m_names; }

    QString narrate(const troeven::Event& event, const troeven::Table& table) const;
    static QString explain(troeven::Refusal refusal, const troeven::Table& table);
    Notice result(const troeven::Table& table) const;
    QString trickTaken(Seat winner, int points) const;
    QString turnWords(const troeven::Table& table) const;
    /// What the seat on turn is asked.
    static QString question(const troeven::Table& table, CardSet hand);
    QString shuffling(Seat dealer) const;
    QString cardOnTable(Seat seat, Card card) const;
    QString trumpsCalledBy(const troeven::Table& table) const;
    static QString winningSoFar(const QString& cardOnTable);
    static QString call(Suit trumps);
    static QString trickCount(int tricks);
    static QString playOut();

private:
    QStringList scoring(const troeven::Outcome& outcome) const;

    SeatNames m_names;
};

} // namespace estaminet::ui
