#include "ui/adapters/regulars.h"

namespace estaminet::ui {

Regular Regular::at(Level level)
{
    switch (level) {
    case Level::Learner: return {tr("Apprentice"), tr("May I join in?"), tr("Did I do that?"), tr("Oops.")};
    case Level::Novice:
        return {tr("Baker"), tr("The oven can wait."), tr("Done to a turn!"), tr("Burnt again.")};
    case Level::Casual:
        return {tr("Postwoman"), tr("Just a quick one."), tr("Delivered!"), tr("Wrong address.")};
    case Level::Amateur: return {tr("Butcher"), tr("Who is next?"), tr("A prime cut!"), tr("All bone.")};
    case Level::Steady: return {tr("Farmer"), tr("The cows are in."), tr("A fine crop."), tr("A lean year.")};
    case Level::Regular: return {tr("Brewer"), tr("Your health!"), tr("A round on me!"), tr("Flat beer.")};
    case Level::Keen: return {tr("Smith"), tr("Sleeves up."), tr("On the nail!"), tr("Ouch, my thumb.")};
    case Level::Veteran: return {tr("Skipper"), tr("Cast off."), tr("Plain sailing."), tr("Run aground.")};
    case Level::Expert:
        return {tr("Teacher"), tr("Pay attention."), tr("Full marks."), tr("Could do better.")};
    case Level::Master:
        return {tr("Landlady"), tr("Make yourself at home."), tr("The house thanks you."),
                tr("That one is on me.")};
    case Level::Reader:
        return {tr("Notary"), tr("I shall take notes."), tr("Signed and sealed."), tr("Duly noted.")};
    }
    return {};
}

} // namespace estaminet::ui
