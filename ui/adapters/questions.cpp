#include "ui/adapters/questions.h"

namespace estaminet::ui {

using Kind = Command::Kind;

namespace {

/// Over the covered hand, where it hides nothing that the next person needs to see.
constexpr Spot handoverSpot{{0.5, 1}, {0, -146}};

} // namespace

void Questions::ask(Scene& scene, const Flow& flow) const
{
    switch (flow.next()) {
    case Flow::Step::AskForCut: askForCut(scene, *flow.awaited()); break;
    case Flow::Step::AskToUncover: drawCurtain(scene, *flow.awaited()); break;
    case Flow::Step::AskForConsent: askForConsent(scene, *flow.awaited(), flow.undoer()); break;
    case Flow::Step::AskForNextRound: offerNextRound(scene); break;
    case Flow::Step::GameOver: offerAnotherGame(scene); break;
    default: break;
    }
}

void Questions::askForCut(Scene& scene, Seat cutter) const
{
    scene.prompt = m_names.about(cutter, tr("Your cut: click the pack, or press Enter"),
                                 tr("%1 cuts: click the pack, or press Enter"));
    scene.cards.back().name = tr("Cut the pack");
    scene.cards.back().control = CardControl{{Kind::Cut}, CardControl::Use::Playable, true};
}

void Questions::drawCurtain(Scene& scene, Seat next) const
{
    const QString name = m_names.name(next);
    scene.prompt.clear();
    scene.notice = {tr("Over to %1").arg(name), tr("The hands are hidden. Everybody else, look away.")};
    scene.noticeSpot = handoverSpot;
    scene.choices = {{tr("I am %1: show my cards").arg(name), {Kind::Uncover}, true}};
}

void Questions::askForConsent(Scene& scene, Seat asked, Seat undoer) const
{
    const QString name = m_names.name(asked);
    scene.prompt.clear();
    scene.notice = {tr("Does %1 agree?").arg(name),
                    tr("Undo would take back the last move by %1.").arg(m_names.name(undoer))};
    scene.noticeSpot = handoverSpot;
    scene.choices = {{tr("No, the move stands"), {Kind::Decline}, true},
                     {tr("I am %1: I agree").arg(name), {Kind::Agree}}};
    scene.escape = {Kind::Decline};
}

void Questions::offerNextRound(Scene& scene) const
{
    scene.choices = {{tr("Next round"), {Kind::NextRound}, true}};
    // Among several people a review can tell nothing until the game is over.
    if (m_names.personCount() == 1)
        scene.choices.push_back({tr("Review the round"), {Kind::Review}});
}

void Questions::offerAnotherGame(Scene& scene)
{
    scene.choices = {{tr("Rematch"), {Kind::AnotherGame}, true},
                     {tr("Review the game"), {Kind::Review}},
                     {tr("Leave the table"), {Kind::Leave}}};
}

/// A game with people pauses only out of sight, where a screen reader would say so over another page.
void Questions::sayPaused(Scene& scene) const
{
    if (!scene.notice)
        scene.prompt = m_names.personCount() == 0 ? tr("Paused") : QString();
}

} // namespace estaminet::ui
