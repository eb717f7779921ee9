#include "ui/troeven/troeven_staging.h"

#include "core/base/match.h"
#include "core/troeven/players/safe_action.h"
#include "ui/adapters/table_talk.h"
#include "ui/look/ink.h"
#include "ui/reasons/card_names.h"
#include "ui/scene/layout.h"
#include "ui/scene/pack_moves.h"

using namespace std::chrono_literals;

namespace estaminet::ui {

using namespace troeven;

namespace {

constexpr Spot packSpot{{0.5, 0.5}, {0, -62}, 0, 0.8};
// Our tricks lie beside the partner's hand, and theirs under an opponent's plate.
constexpr Spot ourPile{{0.5, 0}, {-278, 64}, -5, 0.52};
constexpr Spot theirPile{{1, 0.5}, {-90, 176}, 4, 0.52};
constexpr std::array<Spot, seatCount> trickSpots{{{{0.5, 0.5}, {0, -2}, 0},
                                                  {{0.5, 0.5}, {-116, -50}, -6},
                                                  {{0.5, 0.5}, {0, -98}, 0},
                                                  {{0.5, 0.5}, {118, -50}, 6}}};

/// Sorted, or backs where the hand is hidden.
std::vector<Face> facesOf(CardSet hand, int held, std::optional<Suit> trumps)
{
    const std::vector<Card> cards = sortedHand(hand, {.trumps = trumps});
    return hand.empty() ? std::vector<Face>(held) : std::vector<Face>(cards.begin(), cards.end());
}

/// While the rest is dealt, the caller holds the first packet as it was before the call.
Holding holdingOf(const troeven::View& view, bool isDealing)
{
    Holding holding{{view.asDealt.begin(), view.asDealt.end()}};
    const bool hasCalled = view.table.trumps && view.table.caller() == view.seat;
    if (isDealing)
        holding.asDealt.resize(std::min(hasCalled ? packetSize : 0, view.asDealt.size()));
    else
        holding.ranking.trumps = view.table.trumps;
    return holding;
}

void addPile(Scene& scene, bool ours, int tricks, const QString& team)
{
    const Spot spot = ours ? ourPile : theirPile;
    const Pile pile{Pile::Kind::Gathered, ours ? Compass::South : Compass::West};
    for (int index = 0; index < tricks * seatCount; ++index) {
        const int trick = index / seatCount;
        scene.cards.push_back(
            {{}, pile, index, spot.movedBy(trick, -1.5 * trick).turnedBy(9 * ink::wobble(trick))});
    }
    if (tricks > 0)
        scene.captions.push_back({spot.movedBy(2, 72), team + '\n' + TroevenWords::trickCount(tricks), 164});
}

} // namespace

TroevenStaging::TroevenStaging(const SeatNames& names, const Table& start)
    : m_words(names.shortened()),
      m_log(names),
      m_sheet{Tally(start.rules.lines, start.score),
              {names.teamName(Side::Even), names.teamName(Side::Odd)},
              sideOf(names.home())}
{
}

void TroevenStaging::follow(const Event& event, const Table& /*table*/)
{
    if (const auto* ended = std::get_if<RoundEnded>(&event))
        m_sheet.tally.add(ended->outcome);
}

Beats TroevenStaging::beats(const Event& event, const Visible& visible) const
{
    Arrangement now = atRest(visible);
    return match(
        event, [&](Dealt) { return firstPacketBeats(visible); },
        [&](const TrumpsNamed&) { return restOfDealBeats(visible); },
        [&](const CardPlayed&) {
            return Beats{
                {.scene = arrange(visible.view, now), .motion = 300ms, .hold = 170ms, .sound = Sound::Card}};
        },
        [&](const TrickTaken& taken) {
            const Scene gathered = arrange(visible.view, now);
            now.lastTrickLies = true;
            Scene lying = arrange(visible.view, now);
            lying.prompt = m_words.trickTaken(taken.winner, taken.trick.points());
            reactToTrick(lying, visible.view, taken);
            return Beats{{lying, 0ms, 1100ms},
                         {.scene = gathered, .motion = 420ms, .stagger = 0.2, .sound = Sound::Gather}};
        },
        [&](const RoundEnded& ended) {
            const int marks = ended.outcome.linesWon() + (ended.outcome.callersFailed() ? 1 : 0);
            Beat scoring{scene(visible), marks * 650ms};
            scoring.scene.penIsWriting = true;
            if (marks > 0)
                scoring.sound = Sound::Pen;
            return Beats{scoring};
        });
}

void TroevenStaging::reactToTrick(Scene& scene, const View& view, const TrickTaken& taken) const
{
    constexpr int richTrick = 9;
    const Trick& trick = taken.trick;
    if (trick.points() >= richTrick)
        TableTalk(m_words.names(), view.seat)
            .react(scene, sideOf(taken.winner),
                   cardsInPack * trick.cards[0].index() + trick.cards[1].index());
    if (trick.cards[0].rank() == Rank::Ace && sideOf(trick.leader) != sideOf(taken.winner))
        TableTalk::startle(scene, trick.leader);
}

Beats TroevenStaging::firstPacketBeats(const Visible& visible) const
{
    Arrangement now{.room = packetSize};
    Beats beats = cutBeats(arrange(visible.view, now));
    now.hands[visible.view.table.caller()].resize(packetSize);
    beats.push_back(
        {.scene = arrange(visible.view, now), .motion = 340ms, .stagger = 0.35, .sound = Sound::Deal});
    addTurnUpBeats(beats, now, visible);
    beats.back().hold = visible.view.seat == visible.view.table.caller() ? 0ms : 450ms;
    return beats;
}

Beats TroevenStaging::restOfDealBeats(const Visible& visible) const
{
    const View& view = visible.view;
    const Seat caller = view.table.caller();
    CardSet firstFour;
    for (int card = 0; caller == view.seat && card < std::min(packetSize, view.asDealt.size()); ++card)
        firstFour.insert(view.asDealt[card]);
    Arrangement now{.room = packetSize};
    now.hands[caller] = facesOf(firstFour, packetSize, std::nullopt);

    Beats beats{{arrange(view, now), 0ms, caller == view.seat ? 300ms : 1100ms}};
    beats.front().scene.speech = {layout::speech(m_words.names().compassOf(caller, view.seat),
                                                 TroevenWords::call(*view.table.trumps),
                                                 m_words.names().name(caller))};
    now.room = handSize;
    for (int packet = 1; packet < cardsInPack / packetSize; ++packet) {
        std::vector<Face>& hand = now.hands[clockwise(caller, packet)];
        hand.resize(hand.size() + packetSize);
        beats.push_back(
            {.scene = arrange(view, now), .motion = 260ms, .stagger = 0.35, .sound = Sound::Deal});
    }
    addTurnUpBeats(beats, now, visible);
    return beats;
}

/// Turns the viewer's new cards over where they fell, and then sorts the hand.
void TroevenStaging::addTurnUpBeats(Beats& beats, Arrangement now, const Visible& visible) const
{
    const View& view = visible.view;
    if (!view.asDealt.empty()) {
        std::vector<Face>& own = now.hands[view.seat];
        for (int card = 0; card < view.asDealt.size(); ++card)
            own[card] = own[card].value_or(view.asDealt[card]);
        beats.push_back({.scene = arrange(view, now), .motion = 460ms, .stagger = 0.5});
    }
    beats.push_back({arrange(view, atRest(visible)), 300ms});
}

Scene TroevenStaging::scene(const Visible& visible) const
{
    const Table& table = visible.view.table;
    Scene scene = table.dealt ? arrange(visible.view, atRest(visible)) : squaredScene(visible.view);
    if (table.outcome || table.winner()) {
        scene.prompt.clear();
        scene.notice = m_words.result(table);
    }
    if (table.outcome && table.outcome->winners)
        TableTalk(m_words.names(), visible.view.seat)
            .react(scene, *table.outcome->winners,
                   100 * static_cast<int>(m_sheet.tally.rounds().size()) + table.points[Side::Even]);
    return scene;
}

Scene TroevenStaging::squaredScene(const View& view) const
{
    const Table& last = view.table;
    const Table coming{.tieCarried = last.outcome && carriesTie(last.rules, *last.outcome),
                       .dealer = last.nextDealer()};
    Scene scene = bare({coming, view.seat}, false);
    scene.prompt = m_words.shuffling(coming.dealer);
    layout::addStack(scene, {}, packSpot, cardsInPack);
    if (!last.dealt)
        TableTalk(m_words.names(), view.seat).greet(scene);
    return scene;
}

void TroevenStaging::ask(Scene& scene, const View& view)
{
    const Table& table = view.table;
    if (table.inPlay() && table.isDecided())
        scene.aside = {TroevenWords::playOut(), {Command::Kind::PlayOut}};
    if (table.turn() != view.seat)
        return;

    scene.prompt = TroevenWords::question(table, view.hand);
    const Action plain = safeAction(view);
    if (!table.trumps) {
        scene.choicesSpot = {{0.5, 0.5}, {0, 32}}; // Under the pack, and clear of the name plates.
        for (const Suit suit : {Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds}) {
            const Action call = NameTrumps{suit};
            scene.choices.push_back({.label = CardNames::title(suit),
                                     .command = {Command::Kind::Act, Rules::spell(call)},
                                     .isDefault = call == plain,
                                     .suit = suit,
                                     .key = QChar(static_cast<int>(u'1' + scene.choices.size()))});
        }
        return;
    }
    for (PlacedCard& card : scene.cards) {
        if (!card.control)
            continue;
        const bool legal = !view.check(*card.face);
        card.control = {card.control->command, legal ? CardControl::Use::Playable : CardControl::Use::Barred,
                        Action(*card.face) == plain};
        card.mark = legal ? Mark::None : Mark::Dimmed;
    }
}

TroevenStaging::Arrangement TroevenStaging::atRest(const Visible& visible)
{
    const Table& table = visible.view.table;
    Arrangement rest;
    for (int seat = 0; seat < seatCount; ++seat)
        rest.hands[seatAt(seat)] = facesOf(visible.hands[seat], table.cardsHeld(seatAt(seat)), table.trumps);
    return rest;
}

Scene TroevenStaging::bare(const View& view, bool showsTurn) const
{
    const Table& table = view.table;
    const Spot aboveHand{{0.5, 1}, {0, -262}};
    Scene scene{.promptSpot = aboveHand, .choicesSpot = aboveHand, .noticeSpot = {{0.5, 0.5}, {0, -70}}};
    for (int place = 0; place < seatCount; ++place) {
        const Seat seat = clockwise(view.seat, place);
        const bool hasTurn = showsTurn && table.turn() == seat;
        scene.plates.push_back(m_words.names().plate(
            seat, view.seat, hasTurn ? m_words.turnWords(table) : QString(), seat == table.dealer));
        if (seat == table.caller())
            scene.plates.back().called = table.trumps;
    }
    const auto facts = std::make_shared<TroevenFacts>();
    facts->sheet = m_sheet;
    facts->trumps = table.trumps;
    facts->calledBy = m_words.trumpsCalledBy(table);
    facts->caller = m_words.names().name(table.caller());
    facts->points = table.points;
    facts->gone = table.playedCards();
    facts->tieCarried = table.tieCarried && !table.outcome;
    scene.board = facts;
    return scene;
}

Scene TroevenStaging::arrange(const View& view, const Arrangement& arrangement) const
{
    const Table& table = view.table;
    const bool betweenTricks = table.trick.cards.full() || arrangement.lastTrickLies || table.tricks.full();
    Scene scene = bare(view, !arrangement.room && !betweenTricks);

    int undealt = cardsInPack - table.playedCards().size();
    for (const std::vector<Face>& hand : arrangement.hands.values)
        undealt -= static_cast<int>(hand.size());
    layout::addStack(scene, {}, packSpot, undealt);

    for (const Side side : bothSides) {
        const bool oneLies = arrangement.lastTrickLies && sideOf(table.trick.leader) == side;
        addPile(scene, side == sideOf(view.seat), table.tricksTaken(side) - (oneLies ? 1 : 0),
                m_words.names().teamName(side));
    }
    addTrick(scene, view, arrangement.lastTrickLies ? table.tricks.back() : table.trick,
             arrangement.lastTrickLies);
    for (int place = seatCount - 1; place >= 0; --place) {
        const std::vector<Face>& faces = arrangement.hands[clockwise(view.seat, place)];
        layout::addHand(scene, static_cast<Compass>(place), faces,
                        arrangement.room.value_or(static_cast<int>(faces.size())));
    }
    scene.holding = holdingOf(view, arrangement.room.has_value());
    for (PlacedCard& card : scene.cards)
        card.isTrump = card.face && card.pile.kind == Pile::Kind::Hand && card.face->suit() == table.trumps;
    recallLastTrick(scene, table);
    return scene;
}

void TroevenStaging::addTrick(Scene& scene, const View& view, const Trick& trick, bool taken) const
{
    const auto first = std::ssize(scene.cards);
    for (int position = 0; position < trick.cards.size(); ++position) {
        const Seat seat = trick.playerOf(position);
        const Card card = trick.cards[position];
        const Compass from = m_words.names().compassOf(seat, view.seat);
        scene.cards.push_back({card,
                               {Pile::Kind::Played, from},
                               0,
                               trickSpots[static_cast<int>(from)].turnedBy(3 * ink::wobble(card.index())),
                               Mark::None,
                               m_words.cardOnTable(seat, card)});
    }
    if (trick.cards.size() < 2)
        return;
    const auto best = scene.cards.begin() + first + trick.best(*view.table.trumps);
    best->mark = taken ? Mark::Winner : Mark::Leader;
    if (taken)
        std::rotate(best, best + 1, scene.cards.end());
    else
        best->name = TroevenWords::winningSoFar(best->name);
}

void TroevenStaging::recallLastTrick(Scene& scene, const Table& table) const
{
    if (table.tricks.empty())
        return;
    const Trick& last = table.tricks.back();
    for (int position = 0; position < seatCount; ++position) {
        scene.lastTrick.push_back({last.cards[position], m_words.names().name(last.playerOf(position)),
                                   position == last.best(*table.trumps)});
    }
}

} // namespace estaminet::ui
