#pragma once

#include "core/game/rules.h"

#include <algorithm>
#include <functional>

/// The smallest game that the shared code can carry. Each of two players gets two cards. The non-dealer leads
/// both tricks, and whoever has the higher rank in the second scores a point; a tie goes to the dealer.
namespace estaminet::duel {

inline constexpr int seatCount = 2;
inline constexpr int handSize = 2;
inline constexpr int winningScore = 3;

enum class Event { Dealt, CardPlayed, RoundEnded };
enum class Refusal { NoDealNow, NotYourTurn, NotYourCard };

constexpr Seat opponentOf(Seat seat)
{
    return seatAt(1 - indexOf(seat));
}

struct Table {
    Score score;
    Seat dealer{};
    bool dealt = false;
    std::vector<Card> played;
    std::optional<Seat> outcome; ///< Who won the round.

    Seat playerOf(std::size_t card) const { return card % 2 == 0 ? opponentOf(dealer) : dealer; }
    bool inPlay() const { return dealt && !outcome; }
    std::optional<Seat> turn() const
    {
        return inPlay() ? std::optional(playerOf(played.size())) : std::nullopt;
    }
    int cardsHeld(Seat seat) const
    {
        return handSize - ((static_cast<int>(played.size()) + (seat == dealer ? 0 : 1)) / 2);
    }

    std::optional<Side> winner() const
    {
        for (const Side side : bothSides) {
            if (score[side] == winningScore)
                return side;
        }
        return std::nullopt;
    }

    CardSet playedCards() const
    {
        CardSet cards;
        for (const Card card : played)
            cards.insert(card);
        return cards;
    }

    Seat winnerWith(Card nonDealers, Card dealers) const
    {
        return nonDealers.rank() > dealers.rank() ? opponentOf(dealer) : dealer;
    }

    friend bool operator==(const Table&, const Table&) = default;
};

struct View {
    Table table;
    Seat seat{};
    CardSet hand;

    CardSet unseen() const { return CardSet::all() - hand - table.playedCards(); }

    std::optional<Refusal> check(Card card) const
    {
        if (table.turn() != seat)
            return Refusal::NotYourTurn;
        return hand.contains(card) ? std::nullopt : std::optional(Refusal::NotYourCard);
    }

    std::vector<Card> legalActions() const
    {
        return table.turn() == seat ? std::vector(hand.begin(), hand.end()) : std::vector<Card>();
    }
};

class State {
public:
    using Listener = std::function<void(Event, const State&)>;

    State(Seat dealer, Score score) : m_table{score, dealer} {}

    const Table& table() const { return m_table; }
    View viewFor(Seat seat) const { return {m_table, seat, m_hands[seat]}; }

    std::optional<Refusal> deal(const Pack& pack, const Listener& listener = {})
    {
        if (m_table.inPlay() || m_table.winner())
            return Refusal::NoDealNow;
        m_table = {m_table.score, m_table.dealt ? opponentOf(m_table.dealer) : m_table.dealer, true};
        for (int card = 0; card < seatCount * handSize; ++card)
            m_hands[m_table.playerOf(card)].insert(pack[card]);
        tell(listener, Event::Dealt);
        return std::nullopt;
    }

    std::optional<Refusal> apply(Card card, const Listener& listener = {})
    {
        const Seat seat = m_table.playerOf(m_table.played.size());
        if (const auto refusal = viewFor(seat).check(card))
            return refusal;
        m_hands[seat].erase(card);
        m_table.played.push_back(card);
        tell(listener, Event::CardPlayed);
        if (m_table.cardsHeld(m_table.dealer) == 0) {
            m_table.outcome = m_table.winnerWith(m_table.played[2], card);
            ++m_table.score[sideOf(*m_table.outcome)];
            tell(listener, Event::RoundEnded);
        }
        return std::nullopt;
    }

    friend bool operator==(const State&, const State&) = default;

private:
    void tell(const Listener& listener, Event event) const
    {
        if (listener)
            listener(event, *this);
    }

    Table m_table;
    PerSeat<CardSet, seatCount> m_hands;
};

/// Keeps its higher card for the trick that counts.
class Keeper : public Player<View, Card> {
public:
    Card choose(const View& view, Seed /*seed*/, const std::stop_token& /*stop*/) override
    {
        return std::ranges::min(view.hand, {}, &Card::rank);
    }
};

struct Rules {
    using State = duel::State;
    using View = duel::View;
    using Action = Card;
    using Event = duel::Event;
    using Refusal = duel::Refusal;

    static constexpr std::string_view name = "duel";
    static constexpr int seatCount = duel::seatCount;

    static std::span<const HouseRule> houseRules() { return {}; }

    static std::optional<State> start(const RuleValues& /*rules*/, Seat dealer, std::optional<Score> given)
    {
        const Score score = given.value_or(Score{});
        const auto [lower, higher] = std::ranges::minmax(score.values);
        return lower >= 0 && higher < winningScore ? std::optional(State(dealer, score)) : std::nullopt;
    }

    static std::string spell(Card card) { return toString(card); }
    static std::optional<Card> parse(std::string_view text) { return parseCard(text); }

    static std::string diagnose(Refusal /*refusal*/, const State& /*state*/, std::optional<Card> card)
    {
        return card ? spell(*card) + " cannot be played now" : "no round can be dealt now";
    }

    static std::unique_ptr<PlayerOf<Rules>> makePlayer(Level level)
    {
        return level == Level::Novice ? std::make_unique<Keeper>() : nullptr;
    }
};

} // namespace estaminet::duel
