#include "ui/scene/confirmation.h"

#include <QCoreApplication>

namespace estaminet::ui {

Scene confirmationOf(Scene scene, const Choice& choice)
{
    for (PlacedCard& card : scene.cards)
        card.control.reset();
    scene.advice = choice.warning->question;
    // Enter goes back, unless the choice was Enter's own: otherwise Enter alone could not finish a game.
    scene.choices = {{QCoreApplication::translate("Confirmation", "No, go back"),
                      {Command::Kind::Decline},
                      !choice.isDefault},
                     {choice.warning->yes, {Command::Kind::Agree}, choice.isDefault}};
    scene.escape = {Command::Kind::Decline};
    return scene;
}

} // namespace estaminet::ui
