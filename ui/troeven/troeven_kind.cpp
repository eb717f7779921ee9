#include "ui/troeven/troeven_kind.h"

#include "core/troeven/coach/coach.h"
#include "ui/advice/coaching_for.h"
#include "ui/kind/kind_for.h"
#include "ui/pad/pad_parts.h"
#include "ui/position/position_parts.h"
#include "ui/troeven/troeven_advice.h"
#include "ui/troeven/troeven_board.h"
#include "ui/troeven/troeven_lesson.h"
#include "ui/troeven/troeven_rules_text.h"
#include "ui/troeven/troeven_staging.h"
#include "ui/troeven/troeven_tactics.h"

namespace estaminet::ui {
namespace {

class TroevenKind {
    Q_DECLARE_TR_FUNCTIONS(TroevenKind)

public:
    using Staging = TroevenStaging;
    using Board = TroevenBoard;

    static constexpr bool gathersTricks = true;
    static constexpr auto coaching =
        coachingFor<troeven::Rules, TroevenLesson, TroevenRulesText, TroevenAdvice>;

    static GameWords words()
    {
        return {tr("Troeven"),
                tr("Two teams, trumps, and a paper tree."),
                tr("Trump calls made good"),
                {{tr("Length"),
                  tr("How many branches each team starts with."),
                  {tr("Seven branches"), tr("Five branches")}},
                 {tr("Ties"),
                  tr("A carried 20–20 gives the next winners one more ball."),
                  {tr("Ties count for nothing"), tr("Ties are carried")}},
                 {tr("Kapot"),
                  tr("Taking all eight tricks can be worth one more ball."),
                  {tr("No reward for kapot"), tr("Kapot wins one more")}}},
                styles()};
    }

    static std::map<Level, QString> styles()
    {
        return {
            {Level::Learner, tr("Forgets which cards are gone, and saves trumps for rich tricks.")},
            {Level::Novice, tr("Plays by rules of thumb, and forgets that a winner can be trumped.")},
            {Level::Casual, tr("Sees only the trick on the table, and trumps at the first chance.")},
            {Level::Amateur, tr("Remembers the last few tricks, and hurries to cash aces.")},
            {Level::Steady, tr("Counts every card, but holds on to trumps too long.")},
            {Level::Regular, tr("Thinks ahead, but expects everybody to play like a novice.")},
            {Level::Keen, tr("Has a good eye for a card, and attacks with trumps too early.")},
            {Level::Veteran, tr("Forgets nothing and plays from experience, without working anything out.")},
            {Level::Expert, tr("Opens from experience, then works out the last four tricks.")},
            {Level::Master,
             tr("Reads every card you play, thinks the whole round through, and plays to the score.")}};
    }

    /// The lower score is the better one, so bare numbers would read the wrong way round.
    static QString scoreWords(int own, int other)
    {
        if (own == 0 || other == 0)
            return tr("by %n branch(es)", nullptr, own + other);
        return tr("%1–%2 to go").arg(own).arg(other);
    }

    static TrainingWords trainingWords()
    {
        TrainingWords words;
        for (const QString& name :
             {tr("The call"), tr("The lead"), tr("Trumping"), tr("Giving points"), tr("Discards")})
            words.leaks.push_back({name, name});
        return words;
    }

    static std::vector<Card> emblem()
    {
        return {{Rank::Ace, Suit::Spades},
                {Rank::Jack, Suit::Hearts},
                {Rank::Queen, Suit::Diamonds},
                {Rank::King, Suit::Clubs}};
    }
};

} // namespace

GameKind troevenKind()
{
    GameKind kind = kindFor<TroevenKind>();
    kind.pad = &troevenPad();
    kind.position = &troevenPosition();
    kind.training = {TroevenKind::trainingWords, TroevenTactics::make};
    kind.scoreWords = TroevenKind::scoreWords;
    return kind;
}

} // namespace estaminet::ui
