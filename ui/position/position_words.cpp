#include "ui/position/position_words.h"

#include "ui/reasons/card_names.h"

#include <QLocale>

namespace estaminet::ui {

using position::Draft;
using position::Misfit;

SeatNames PositionWords::namesOf(const Seating& seats)
{
    Seating named = SeatNames(seats).byCompass();
    for (std::size_t seat = 0; seat < seats.size(); ++seat)
        named[seat].name = seats[seat].name.empty() ? named[seat].name : seats[seat].name;
    return SeatNames(named).shortened();
}

std::vector<position::CardLetters> PositionWords::cardLetters(Pattern pattern)
{
    std::vector<position::CardLetters> letters{{"jqka", "cdhs"}, {"vdra", "tkcp"}, {"bvha", "krhs"}};
    //: Jack, queen, king, ace; then clubs, diamonds, hearts, spades. One plain lower-case letter each.
    QString own = tr("jqka cdhs");
    if (pattern == Pattern::Spanish) {
        letters.insert(letters.end(), {{"pnka", "bocs"}, {"vcra", "bdce"}, {"prha", "kmbz"}});
        //: Page, knight, king, ace; then batons, coins, cups, swords. One plain lower-case letter each.
        own = tr("pnka bocs");
    }
    letters.insert(letters.begin(),
                   {own.section(' ', 0, 0).toStdString(), own.section(' ', 1).toStdString()});
    return letters;
}

QString PositionWords::unread(position::Unread why, const QString& word)
{
    constexpr int longestQuoted = 20;
    const bool isSpanish = patternInUse() == Pattern::Spanish;
    const QString courts = isSpanish ? tr("P, N, K or A") : tr("J, Q, K or A");
    const QString suits = isSpanish ? tr("B, O (coins), C (cups) or S") : tr("C, D, H or S");
    return why == position::Unread::Ambiguous
               ? tr("“%2” can mean two things. A suit is %1").arg(suits, word.left(longestQuoted))
               : tr("“%3” is no card, call or score. A card is 7 to 10, %1, and then %2")
                     .arg(courts, suits, word.left(longestQuoted));
}

QString PositionWords::title(const Draft& draft, const GameKind& kind, Pattern pattern)
{
    if (!draft.title().empty())
        return QString::fromStdString(draft.title());
    // The Spanish suits have no symbols among the letters.
    const QString suits = pattern == Pattern::French ? QStringLiteral("♣♦♥♠") : QString();
    const QString courts = QString::fromStdString(cardLetters(pattern).front().courts).toUpper();
    QStringList hand;
    for (const Card card : draft.position().stated(draft.asker())) {
        const int court = static_cast<int>(card.rank()) - static_cast<int>(Rank::Jack);
        hand.prepend((court >= 0 ? courts.mid(court, 1) : QString::number(11 + court)) +
                     suits.mid(static_cast<int>(card.suit()), 1));
    }
    const Side own = sideOf(draft.asker());
    const Score score = draft.course().score;
    return hand.empty()
               ? tr("A new position")
               : tr("%1 at %2").arg(hand.join(' '), kind.scoreWords(score[own], score[opposing(own)]));
}

QString PositionWords::footnote(const Draft& draft, const GameKind& kind)
{
    const Side own = sideOf(draft.asker());
    const Score score = draft.course().score;
    QStringList lines{tr("Score: %1").arg(kind.scoreWords(score[own], score[opposing(own)]))};
    lines << kind.rulesInForce(draft.position().record().rules);
    if (!draft.filledIn().empty())
        lines << filledIn(draft.filledIn());
    return lines.join('\n');
}

QString PositionWords::listOf(CardSet cards)
{
    QStringList names;
    for (const Card card : cards)
        names << CardNames::of(card);
    return QLocale().createSeparatedList(names);
}

QString PositionWords::filledIn(CardSet cards)
{
    return cards.empty() ? QString() : tr("Filled in: %1").arg(listOf(cards));
}

QString PositionWords::lowCard(std::optional<Suit> suit)
{
    static constexpr std::array names{QT_TR_NOOP("Some low club"), QT_TR_NOOP("Some low diamond"),
                                      QT_TR_NOOP("Some low heart"), QT_TR_NOOP("Some low spade")};
    static constexpr std::array spanish{QT_TR_NOOP("Some low baton"), QT_TR_NOOP("Some low coin"),
                                        QT_TR_NOOP("Some low cup"), QT_TR_NOOP("Some low sword")};
    return suit ? tr((patternInUse() == Pattern::Spanish ? spanish : names)[static_cast<int>(*suit)])
                : tr("Some low card");
}

QString PositionWords::prompt(const position::Editor& editor, const SeatNames& names)
{
    const Draft& draft = editor.draft();
    if (const auto seat = editor.picking()) {
        const position::Course::Share& share = draft.course().shares[indexOf(*seat)];
        const int picked = draft.position().stated(*seat).size();
        if (draft.roomIn(*seat) == 0)
            return tr("Press a card again to put it back");
        if (seat != draft.asker())
            return tr("Pick any cards that %1 is known to have had").arg(names.name(*seat));
        if (picked < share.received && share.received < std::ssize(share.places))
            return tr("Pick the %1 cards that came first, or all %2")
                .arg(share.received)
                .arg(share.places.size());
        return picked == 0 ? tr("Pick your %1 cards from the pack").arg(share.places.size())
                           : tr("Pick %n more card(s)", nullptr, draft.roomIn(*seat));
    }
    const std::optional<Seat> mover = draft.moverAt(editor.step());
    if (!mover)
        return {};
    if (editor.isChanging())
        return tr("Step %1: another move takes its place").arg(editor.step() + 1);
    if (!draft.course().mayPlayCard)
        return names.about(*mover, tr("What did you say?"), tr("What did %1 say?"));
    return draft.course().calls.empty()
               ? names.about(*mover, tr("Which card did you play?"), tr("Which card did %1 play?"))
               : names.about(*mover, tr("What did you do?"), tr("What did %1 do?"));
}

QString PositionWords::noAnswer(const Draft& draft, int step, const SeatNames& names)
{
    const std::optional<Seat> mover = draft.moverAt(step);
    const int missing = draft.roomIn(draft.asker());
    if (mover && draft.stepCount() == 0 && missing > 0)
        return tr("Pick your cards, and set the score and the dealer. Then enter what happened, in order. "
                  "The coach answers as soon as it is your turn.");
    if (!mover)
        return tr("The round is over.");
    if (mover != draft.asker()) {
        return step < draft.stepCount()
                   ? tr("This was the move of %1. The coach judges only yours.").arg(names.name(*mover))
                   : tr("It is the turn of %1. The coach answers when it is yours.").arg(names.name(*mover));
    }
    const position::Course::Share& share = draft.course().shares[indexOf(*mover)];
    const bool isOnFirstHand = std::ranges::any_of(std::span(draft.course().steps).subspan(step),
                                                   &position::Course::Step::dealsMore) ||
                               share.received < std::ssize(share.places);
    if (isOnFirstHand)
        return tr("To judge this, the coach needs just the %1 cards that you held at that moment.")
            .arg(share.firstPlaces.size());
    return tr("Your hand lacks %n card(s). If you do not remember, use “Fill in”.", nullptr, missing);
}

QString PositionWords::cause(const Misfit& misfit, const SeatNames& names)
{
    const auto about = [&](Seat seat, const QString& you, const QString& other, Card card) {
        return names.about(seat, you.arg(CardNames::of(card)), other.arg(CardNames::of(card)));
    };
    switch (misfit.kind) {
    case Misfit::Kind::TooManyCards:
        return names.about(misfit.seat, tr("You cannot have had more than %1 cards").arg(misfit.count),
                           tr("%2 cannot have had more than %1 cards").arg(misfit.count));
    case Misfit::Kind::HeldByAnother:
        return about(misfit.holder, tr("The %1 is in your own hand"), tr("The %1 is in the hand of %2"),
                     misfit.card);
    case Misfit::Kind::PutAside:
        return tr("The %1 was put aside in the redeal").arg(CardNames::of(misfit.card));
    case Misfit::Kind::AlreadyPlayed:
        return about(misfit.holder, tr("You have already played the %1"), tr("%2 has already played the %1"),
                     misfit.card);
    case Misfit::Kind::NotHeld:
        return about(misfit.seat, tr("The %1 is not one of your cards"),
                     tr("The %1 is not one of the cards of %2"), misfit.card);
    case Misfit::Kind::MustFollow:
        return about(misfit.seat, tr("You must follow suit or trump while you hold the %1"),
                     tr("%2 must follow suit or trump while holding the %1"), misfit.witness);
    case Misfit::Kind::ShownOut:
        return about(misfit.seat, tr("You have none of that suit, as playing the %1 showed"),
                     tr("%2 has none of that suit, as playing the %1 showed"), misfit.witness);
    case Misfit::Kind::NoDealFits:
    case Misfit::Kind::BadRecord: break;
    }
    return tr(
        "No deal fits that: the cards that are left would have to go to players who have none of their suit");
}

QString PositionWords::refusalOf(const Record& record, int step, const GameKind& kind, const SeatNames& names)
{
    const std::optional<Record> before = position::anyDealBefore(record, step);
    if (!before)
        return tr("The rules would not allow it");
    const QString reason = kind.makeAdapter(*before, names)->refusalOf(record.rounds.back().actions[step]);
    return reason.isEmpty() ? tr("The round is already over") : reason;
}

} // namespace estaminet::ui
