#include "ui/review/story_words.h"

#include "ui/reasons/card_names.h"
#include "ui/reasons/figures.h"
#include "ui/scene/own_hand.h"

namespace estaminet::ui {

StoryWords::StoryWords(const SavedGame& game, const GameKind& kind, const SeatNames& names, Seat seat)
    : m_game(game), m_kind(kind), m_names(names), m_seat(seat)
{
}

QString StoryWords::title() const
{
    return m_game.result().winner ? sceneAt(endOf(m_game.record)).notice.value_or(Notice{}).title
                                  : tr("The game so far");
}

std::vector<Tale> StoryWords::tales(const coach::Review& review) const
{
    std::vector<Tale> tales;
    for (const coach::Chapter& chapter : coach::storyOf(review)) {
        Tale tale{chapter.at, tr("Round %1").arg(chapter.at.rounds),
                  chapter.mistake ? ofMistake(*chapter.mistake) : ofRound(chapter), handIn(chapter)};
        if (chapter.mistake)
            tale.grade = chapter.mistake->grade;
        tale.rival = m_names.portrait(seatAt((indexOf(m_seat) + 1) % m_names.seatCount()));
        if (tale.rival)
            tale.rival->mood = chapter.mistake || chapter.after < chapter.before ? Mood::Glad : Mood::Sour;
        tales.push_back(tale);
    }
    return tales;
}

Tale StoryWords::standIn(bool isJudging) const
{
    return {.heading = isJudging ? tr("One moment…") : tr("No turning point yet"),
            .sentence = isJudging ? tr("The coach is going through the game to find its turning points.")
                                  : tr("Nothing that can be told so far has tipped the game either way."),
            .cards = std::vector<Sprite>(m_kind.emblem.size())};
}

Scene StoryWords::sceneAt(Moment moment) const
{
    const auto adapter = m_kind.makeAdapter(upTo(m_game.record, moment), m_names);
    const bool mayShow = m_game.secrecy().mayKnow(m_seat, moment.rounds);
    adapter->setViewpoint({m_seat, mayShow ? Viewpoint::Hands::Own : Viewpoint::Hands::Covered});
    return adapter->scene(false);
}

QString StoryWords::moveInSentence(const std::string& action) const
{
    if (const auto card = parseCard(action)) //: A card inside a sentence: "the king of hearts".
        return tr("the %1").arg(CardNames::of(*card));
    const QString name = m_kind.coaching.name(action);
    return name.left(1).toLower() + name.mid(1);
}

QString StoryWords::ofMistake(const coach::Verdict& verdict) const
{
    const auto filled = [&](const QString& text) {
        return text.arg(moveInSentence(verdict.played), moveInSentence(verdict.best.action));
    };
    //: A move is a card or a verb: "the king of hearts", "refusing", "hearts as trumps".
    return m_names.about(m_seat, filled(tr("You chose %1, but %2 was better.")),
                         filled(tr("%3 chose %1, but %2 was better.")));
}

QString StoryWords::ofRound(const coach::Chapter& chapter) const
{
    const Moment end = endOfRound(m_game.record, chapter.at.rounds);
    const QString before = Figures::percent(chapter.before);
    const QString after = Figures::percent(chapter.after);
    const bool isOwn = m_names.isYou(m_names.home()) && sideOf(m_seat) == sideOf(m_names.home());
    const QString side =
        m_names.seatCount() == 2 ? m_names.name(m_seat) : m_names.aboutTeam(sideOf(m_seat), {}, "%1");
    QString change;
    if (m_game.result().winner && end == endOf(m_game.record)) {
        change = isOwn ? tr("Before this round your chance was %1.").arg(before)
                       : tr("For %2, the chance before this round was %1.").arg(before, side);
    } else {
        change = isOwn ? tr("Your chance to win goes from %1 to %2.").arg(before, after)
                       : tr("For %3, the chance to win goes from %1 to %2.").arg(before, after, side);
    }
    return sceneAt(end).notice.value_or(Notice{}).title + ". " + change;
}

/// A round's end shows no hand, so its start stands in.
std::vector<Sprite> StoryWords::handIn(const coach::Chapter& chapter) const
{
    const int round = chapter.at.rounds;
    const Scene scene =
        sceneAt(chapter.at == endOfRound(m_game.record, round) ? Moment{round, 0} : chapter.at);
    const Face played = chapter.mistake ? parseCard(chapter.mistake->played) : Face();
    const Face better = chapter.mistake ? parseCard(chapter.mistake->best.action) : Face();
    std::vector<Sprite> hand;
    for (const PlacedCard& card : ownCardsIn(scene)) {
        hand.push_back({.face = card.face,
                        .played = played && card.face == played,
                        .better = better && card.face == better,
                        .trump = card.isTrump});
    }
    return hand;
}

} // namespace estaminet::ui
