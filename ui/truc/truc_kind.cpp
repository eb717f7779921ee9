#include "ui/truc/truc_kind.h"

#include "core/truc/coach/coach.h"
#include "ui/advice/coaching_for.h"
#include "ui/kind/kind_for.h"
#include "ui/pad/pad_parts.h"
#include "ui/position/position_parts.h"
#include "ui/truc/truc_advice.h"
#include "ui/truc/truc_board.h"
#include "ui/truc/truc_lesson.h"
#include "ui/truc/truc_rules_text.h"
#include "ui/truc/truc_staging.h"
#include "ui/truc/truc_study.h"
#include "ui/truc/truc_tactics.h"

namespace estaminet::ui {
namespace {

class TrucKind {
    Q_DECLARE_TR_FUNCTIONS(TrucKind)

public:
    using Staging = TrucStaging;
    using Board = TrucBoard;

    static constexpr bool gathersTricks = false;
    static constexpr auto coaching = coachingFor<truc::Rules, TrucLesson, TrucRulesText, TrucAdvice>;

    static GameWords words()
    {
        return {tr("Le Truc"),
                tr("Two players, three cards, all bluff."),
                tr("Raises that paid"),
                {{tr("Ladder"),
                  tr("The stakes that raises climb through."),
                  {tr("Stakes of 1, 2, 6, 8, 10, 12"), tr("Stakes of 1, 2, 4, 6, 8, 10, 12")}},
                 {tr("“My remainder”"),
                  tr("What it costs to refuse it. Folding only ever costs the round."),
                  {tr("A refused remainder costs the round"), tr("A refused remainder costs the game")}},
                 {tr("Redeal"),
                  tr("Whether the non-dealer may propose new hands for both."),
                  {tr("Redeals allowed"), tr("No redeals")}}},
                styles(),
                {{"U", tr("Raise")},
                 {"G", tr("Say “My remainder”")},
                 {"D", tr("Ask for a redeal")},
                 {"A", tr("Accept")},
                 {"N", tr("Refuse")},
                 {"F", tr("Fold, where that is an answer")}}};
    }

    static std::map<Level, QString> styles()
    {
        return {
            {Level::Learner, tr("Saves the high cards for later, and takes almost any raise.")},
            {Level::Novice, tr("Counts the high cards, raises only on a strong hand, and never bluffs.")},
            {Level::Casual,
             tr("Likes to raise a good hand, and gives up too easily, until you ask too often.")},
            {Level::Amateur, tr("Knows the odds, but bluffs too often and seldom believes you.")},
            {Level::Regular, tr("Weighs the odds against the score, and bluffs now and then.")},
            {Level::Master, tr("Cannot be beaten in the long run, however you play.")},
            {Level::Reader, tr("A master who learns your habits, from game to game, and leans on them.")}};
    }

    static TrainingWords trainingWords()
    {
        const QString raising = tr("Raise or not");
        const QString answering = tr("Accept or not");
        return {{{tr("Missed raises"), raising},
                 {tr("Wrong raises"), raising},
                 {tr("Wrong accepts"), answering},
                 {tr("Wrong refusals"), answering},
                 {tr("Card order"), tr("Card order")},
                 {tr("Redeals"), tr("Redeals")}},
                {tr("Bluffing with a weak hand"), tr("Accepting a request")},
                tr("What the solution teaches")};
    }

    static std::vector<Card> emblem()
    {
        return {{Rank::Seven, Suit::Hearts}, {Rank::Eight, Suit::Spades}, {Rank::Jack, Suit::Clubs}};
    }
};

} // namespace

GameKind trucKind()
{
    GameKind kind = kindFor<TrucKind>();
    kind.hasSpanishSuits = true;
    kind.pad = &trucPad();
    kind.position = &trucPosition();
    kind.training = {TrucKind::trainingWords, TrucTactics::make,
                     [](const Theme& theme) -> TwoPapers* { return new TrucStudy(theme); }};
    return kind;
}

} // namespace estaminet::ui
