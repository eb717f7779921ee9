#include "core/truc/players/master.h"

#include "core/truc/players/odds.h"
#include "core/truc/players/plain_moves.h"
#include "core/truc/solver/book.h"
#include "core/truc/solver/position.h"
#include "core/truc/solver/rest_of_round.h"
#include "core/truc/solver/walk.h"

#include <numeric>

namespace estaminet::truc {

using namespace solver;

namespace {

/// Twice the endgames of one standing, so that a walk over a whole round solves each once.
constexpr std::size_t mostEndgamesKept = 1024;

/// Joins the strategy's two steps, whether to ask and which card to play, into one choice.
Policy turnPolicy(const View& view, const Position& position, const Strategy& strategy)
{
    const Hand hand(view.hand);
    const bool mayAsk = higherStakeCanGain(view);
    BoundedList<Weighted, 2> requests;
    std::array<double, ranksInSuit> byStrength{};
    const auto consider = [&](std::optional<Request> request) {
        const double likely =
            position.asked ? 1 : strategy.ofAsking(position.bidding, position.play, hand, request);
        if (request && mayAsk) {
            requests.append({*request, likely});
            return;
        }
        // If the opponent has raised for nothing, the stake may already be what the strategy would ask for.
        for (int place = 0; place < hand.size(); ++place) {
            if (place == 0 || hand[place] != hand[place - 1])
                byStrength[hand[place]] += likely * strategy.ofPlaying(position.bidding.after(request),
                                                                       position.play, hand, hand[place]);
        }
    };
    consider(position.asked);
    if (!position.asked)
        std::ranges::for_each(position.bidding.onOffer(position.play.turn()), consider);

    std::ranges::replace_if(byStrength, [](double likely) { return likely < negligible; }, 0);
    double total = std::accumulate(byStrength.begin(), byStrength.end(), 0.0);
    for (const Weighted& request : requests)
        total += request.probability;
    Policy policy;
    for (const Card card : view.hand) {
        // Cards of one rank share evenly: a favourite suit would tell of the pair.
        if (const double likely = byStrength[strength(card)]; likely > 0)
            policy.append({card, likely / total / (view.hand & CardSet::of(card.rank())).size()});
    }
    for (const auto& [request, likely] : requests) {
        if (likely > 0)
            policy.append({request, likely / total});
    }
    return policy;
}

bool hasAskedForRedealInVain(const View& view)
{
    const Table& table = view.table;
    return view.seat == table.nonDealer() && !table.moves.empty() &&
           table.moves.front().action == Action(Request::Redeal) && !table.wasRedealt();
}

/// What the book promises the seat, if the first trick has just ended and the round went as the book
/// supposes.
std::optional<double> promisedChance(const Opening& opening, const Table& table, Seat seat, Hand hand)
{
    if (table.tricks.size() != 1 || table.lead || !std::holds_alternative<Card>(table.moves.back().action))
        return std::nullopt;
    const Position position(table);
    if (position.bidding.stake() != table.stake)
        return std::nullopt;

    // The book has no redeal, so it misses what asking for one, or not, tells about a hopeless hand.
    const Seat master = opponentOf(solverSeat(table, seat));
    const bool wasAsked = master == nonDealerSeat || table.moves.front().action == Action(Request::Redeal);
    const Hand weakest = Hand::all(handSize - 1).front().with(strength(position.first.trick.cardOf(master)));
    if (table.rules.redeal && wasAsked && !table.wasRedealt() &&
        weakest.index() < opening.hopelessHands[master])
        return std::nullopt;

    const auto found = opening.promises.find(endgameKey(position.bidding, position.first.trick, master));
    // Zero also stands for a hand that never meets this endgame.
    if (found == opening.promises.end() || found->second[hand.index()] == 0)
        return std::nullopt;
    return static_cast<double>(found->second[hand.index()]) / wholePromise;
}

/// What asking for a redeal adds to the non-dealer's chance: where the dealer agrees, a fresh deal takes the
/// place of playing these cards out. To search the refusal instead would take dozens of endgames.
double gainByRedeal(const View& view, const Opening& opening, const Chances& chances)
{
    const CardSet unseen = view.unseen();
    double gain = 0;
    double deals = 0;
    for (const Hand& hand : Hand::all(handSize)) {
        const int ways = hand.waysFrom(unseen);
        deals += ways;
        if (ways > 0 && hand.index() < opening.hopelessHands[dealerSeat]) {
            const Fate fate =
                openFate(CardPlay::of(view.table), view.seat, view.hand, *hand.takenFrom(unseen));
            gain +=
                ways * (opening.chance - chances.after(view.table, view.seat, winnerBy(fate, view.seat), 1));
        }
    }
    return gain / deals;
}

} // namespace

/// The openings and endgames that have been needed so far.
class Master::Library {
public:
    explicit Library(const Book& book) : m_book(book) {}

    const Chances& chances() const { return m_book.chances(); }

    const Opening& opening(Standing standing)
    {
        std::optional<Opening>& kept = m_openings[standing.index()];
        if (!kept)
            kept = m_book.opening(standing);
        return *kept;
    }

    /// Null if a stop cut the solving short.
    const Strategy* endgame(const Position& position, Seat seat, Care care, const std::stop_token& stop)
    {
        const Standing standing = position.bidding.standing();
        const std::tuple key(standing.index(),
                             endgameKey(position.first.bidding(standing), position.first.trick, seat), care);
        if (const auto kept = m_endgames.find(key); kept != m_endgames.end())
            return &kept->second;
        // A search that is being stopped still asks about every hand, and must not build a tree for each.
        if (stop.stop_requested())
            return nullptr;
        auto solved = (care == Care::Full ? solveEndgame : sketchEndgame)(opening(standing), chances(),
                                                                          position.first, seat, stop);
        if (!solved)
            return nullptr;
        if (m_endgames.size() == mostEndgamesKept)
            m_endgames.clear();
        return &(m_endgames[key] = std::move(*solved));
    }

private:
    const Book& m_book;
    std::array<std::optional<Opening>, Standing::count> m_openings;
    std::map<std::tuple<int, EndgameKey, Care>, Strategy> m_endgames;
};

Master::Master() = default;

Master::Master(const Book& book) : m_book(&book) {}

Master::~Master() = default;

Master::Library& Master::library()
{
    if (!m_library)
        m_library = std::make_unique<Library>(m_book ? *m_book : Book::shipped());
    return *m_library;
}

Policy Master::policy(const View& view, const std::stop_token& stop)
{
    return policyWith(Care::Full, view, stop);
}

Policy Master::policyWith(Care care, const View& view, const std::stop_token& stop)
{
    return policyFrom(view, [&](const Opening& /*opening*/, const Position& position) {
        return library().endgame(position, solverSeat(view.table, view.seat), care, stop);
    });
}

Policy Master::policyFrom(const View& view, const EndgameSource& endgame)
{
    const Table& table = view.table;
    const Standing standing = Standing::of(table);
    const Seat seat = solverSeat(table, view.seat);
    const auto isHopeless = [&] {
        return Hand(dealtTo(view)).index() < library().opening(standing).hopelessHands[seat];
    };
    if (table.request == Request::Redeal)
        return surely(isHopeless() ? Answer::Accept : Answer::Refuse);
    if (!view.check(Request::Redeal) && isHopeless())
        return surely(Request::Redeal);
    if (const auto answer = table.request ? evidentAnswer(view) : std::nullopt)
        return surely(*answer);
    // To ask for a redeal in vain gives the hand away, which the book does not know.
    if (!table.request && hasAskedForRedealInVain(view) && isHopeless())
        return surely(plainCard(view));
    // With nothing left to ask for, or no bluff that could be believed, only the cards matter.
    if (!table.request && !table.tricks.empty() && (standing.isAllIn(table.stake) || plainlyCannotWin(view)))
        return surely(plainCard(view));

    const Position position(table);
    const Opening& opening = library().opening(standing);
    const Strategy* const strategy = table.tricks.empty() ? &opening.firstTrick : endgame(opening, position);
    if (!strategy)
        return surely(table.request ? Action(Answer::Accept) : plainCard(view));
    if (!table.request)
        return turnPolicy(view, position, *strategy);
    return acceptingAt(
        strategy->ofAccepting(position.bidding.after(position.asked), position.play, Hand(view.hand)), view);
}

PolicyFunction Master::opponentIn(const View& view, const std::stop_token& stop)
{
    // A first trick can lead to a hundred endgames. Promises price most of them, and sketches the rest.
    const Care care = view.table.tricks.empty() ? Care::Sketch : Care::Full;
    PolicyFunction usual = [this, care, stop](const View& other) { return policyWith(care, other, stop); };
    if (view.table.tricks.empty() || !infer(view, usual).hasSlipped)
        return usual;

    // The solver learns little about what follows a move that it never makes. Its strategy may call every
    // bluff there, or none, and to gain from that is no sound play.
    auto rest = solveRestOfRound(view.table, opponentOf(view.seat), usual, library().chances(), stop);
    if (!rest)
        return usual;
    return [this, usual, rest = std::move(*rest), past = view.table.moves.size()](const View& other) {
        const auto solved = [&](const Opening& /*opening*/, const Position& /*position*/) { return &rest; };
        return other.table.moves.size() < past ? usual(other) : policyFrom(other, solved);
    };
}

std::vector<Prospect> Master::prospects(const View& view, const std::stop_token& stop)
{
    std::vector<Prospect> found;
    for (const Line& line : lines(view, stop))
        found.push_back({line.action, line.chance});
    return found;
}

std::vector<Line> Master::lines(const View& view, const std::stop_token& stop)
{
    const Opening& opening = library().opening(Standing::of(view.table));
    // A promise is only a ceiling, and a loose one for a card that the book never plays. That would hide the
    // cost of a poor reply to the first lead, so the few endgames that lie one move ahead are searched.
    const auto known = [&](const Table& table, Hand hand) {
        const bool isNext = table.moves.size() == view.table.moves.size() + 1;
        return isNext ? std::nullopt : promisedChance(opening, table, view.seat, hand);
    };
    View searched = view;
    const bool mayRedeal = !view.check(Request::Redeal);
    searched.table.rules.redeal &= !mayRedeal;
    std::vector<Line> found = linesOf(searched, opponentIn(view, stop), library().chances(), known);
    if (mayRedeal) {
        Line asking = std::ranges::max(found, {}, &Line::chance);
        asking.action = Request::Redeal;
        asking.chance += gainByRedeal(view, opening, library().chances());
        found.insert(found.begin() + handSize, asking);
    }
    return found;
}

double Master::winningChance(Standing standing)
{
    return library().chances()[standing];
}

double Master::chanceAfter(const Table& table, Seat seat, std::optional<Seat> winner, int points)
{
    return library().chances().after(table, seat, winner, points);
}

} // namespace estaminet::truc
