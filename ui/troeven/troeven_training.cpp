#include "ui/troeven/troeven_training.h"

#include "core/troeven/coach/leaks.h"
#include "ui/kind/training_for.h"
#include "ui/troeven/troeven_tactics.h"

namespace estaminet::ui {

GameTraining TroevenTraining::make()
{
    return trainingFor<troeven::Rules>(
        {.words = words, .tactics = TroevenTactics::make, .daily = {.digit = 2, .score = {{2, 2}}}});
}

TrainingWords TroevenTraining::words()
{
    TrainingWords words;
    for (const QString& name :
         {tr("The call"), tr("The lead"), tr("Trumping"), tr("Giving points"), tr("Discards")})
        words.leaks.push_back({name, name});
    return words;
}

} // namespace estaminet::ui
