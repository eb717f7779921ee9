#include "ui/adapters/questions.h"

namespace estaminet::ui {

using Kind = Command::Kind;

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
    scene.choices = {{tr("I am %1: show my cards").arg(name), {Kind::Uncover}, true}};
}

void Questions::offerNextRound(Scene& scene)
{
    scene.choices = {{tr("Next round"), {Kind::NextRound}, true}, {tr("Review the round"), {Kind::Review}}};
}

void Questions::offerAnotherGame(Scene& scene)
{
    scene.choices = {{tr("Another game"), {Kind::AnotherGame}, true},
                     {tr("Review the game"), {Kind::Review}},
                     {tr("Leave the table"), {Kind::Leave}}};
}

void Questions::sayPaused(Scene& scene)
{
    if (!scene.notice)
        scene.prompt = tr("Paused");
}

} // namespace estaminet::ui
