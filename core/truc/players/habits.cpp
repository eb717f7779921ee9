#include "core/truc/players/habits.h"

namespace estaminet::truc {
namespace {

/// Nobody is taken to be quite without surprises.
constexpr float leastRate = 0.01F;

/// From 0 below the threshold to 1 above it.
float ramp(float odds, float threshold, float width)
{
    return std::clamp(0.5F + (odds - threshold) / width, 0.0F, 1.0F);
}

template <class Rate>
Curve curveOf(Rate rateAtOdds)
{
    Curve curve;
    for (int grade = 0; grade < gradeCount; ++grade)
        curve[grade] = std::clamp(rateAtOdds(oddsOfGrade(grade)), leastRate, 1 - leastRate);
    return curve;
}

/// People ask with good hands, bluff with poor ones, and mostly keep quiet with those between.
std::vector<Curve> askingShapes()
{
    std::vector<Curve> shapes;
    for (const float rate : {0.0F, 0.5F, 1.0F}) // Whatever the cards.
        shapes.insert(shapes.end(), 3, curveOf([=](float) { return rate; }));
    for (const float goodOdds : {0.55F, 0.72F, 0.9F}) {
        for (const float rate : {0.3F, 0.65F, 1.0F}) {
            for (const float bluffs : {0.0F, 0.1F, 0.25F, 0.55F}) {
                shapes.push_back(curveOf([=](float odds) {
                    return rate * std::max(ramp(odds, goodOdds, 0.2F), bluffs * (1 - ramp(odds, 0.3F, 0.2F)));
                }));
            }
        }
    }
    return shapes;
}

std::vector<Curve> acceptingShapes()
{
    std::vector<Curve> shapes;
    for (const float rate : {0.0F, 1.0F}) // Whatever the cards.
        shapes.insert(shapes.end(), 2, curveOf([=](float) { return rate; }));
    for (const float threshold : {0.05F, 0.15F, 0.25F, 0.35F, 0.45F, 0.55F, 0.65F, 0.75F, 0.85F, 0.95F}) {
        for (const float width : {0.2F, 0.6F})
            shapes.push_back(curveOf([=](float odds) {
                return odds == 0 ? 0 : odds == 1 ? 1 : ramp(odds, threshold, width);
            }));
    }
    return shapes;
}

std::vector<Curve> redealShapes()
{
    std::vector<Curve> shapes;
    for (const float threshold : {-0.1F, 0.0F, 0.1F, 0.2F, 0.3F, 0.45F, 1.1F})
        shapes.push_back(curveOf([=](float odds) { return 1 - ramp(odds, threshold, 0.2F); }));
    return shapes;
}

std::vector<Curve> playingShapes()
{
    std::vector<Curve> shapes;
    for (const float rate : {0.1F, 0.4F, 0.6F, 0.8F, 1.0F})
        shapes.push_back(curveOf([=](float) { return rate; }));
    return shapes;
}

} // namespace

std::span<const Curve> shapesOf(Habit habit)
{
    static const std::vector<Curve> redealing = redealShapes();
    static const std::vector<Curve> asking = askingShapes();
    static const std::vector<Curve> accepting = acceptingShapes();
    static const std::vector<Curve> playing = playingShapes();
    if (habit == Habit::WantsRedeal)
        return redealing;
    if (habit < Habit::TakesFirstRaise)
        return asking;
    return habit < Habit::OpensPlainly ? accepting : playing;
}

Habit Occasion::ofAsking(Request request, const CardPlay& play) const
{
    if (request == Request::Remainder)
        return losesGame(opponent) ? Habit::SaysFreeRemainder : Habit::SaysRemainder;
    if (stake > 1)
        return Habit::RaisesAgain;
    return play.tricks.empty() ? Habit::RaisesAtOnce : Habit::RaisesLater;
}

Habit Occasion::ofAccepting(Request request) const
{
    if (request == Request::Remainder)
        return Habit::TakesRemainder;
    return stake == 1 ? Habit::TakesFirstRaise : Habit::TakesHighRaise;
}

Habit Occasion::ofPlaying(const CardPlay& play)
{
    if (play.lead)
        return Habit::RepliesPlainly;
    return play.tricks.empty() ? Habit::OpensPlainly : Habit::LeadsOnPlainly;
}

int otherChoices(const Hand& hand)
{
    int others = 0;
    for (int place = 1; place < hand.size(); ++place)
        others += hand[place] != hand[place - 1] ? 1 : 0;
    return others;
}

} // namespace estaminet::truc
