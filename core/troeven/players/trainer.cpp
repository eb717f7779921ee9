#include "core/troeven/players/trainer.h"

#include "core/cards/pack.h"
#include "core/troeven/players/payoff.h"

#include <cmath>
#include <span>
#include <utility>
#include <vector>

namespace estaminet::troeven {
namespace {

constexpr double firstStepSize = 0.4;
// In lines for each nat of variety. It keeps the policy exploring, and its chances fit to judge others by.
constexpr double firstTemperature = 0.05;
constexpr double lastTemperature = 0.012;
// No action's chance falls so far that it stops learning altogether.
constexpr Liking longestShortfall = 16 * likingPerNat - 1;

/// One weight before rounding, moved by Adam.
struct Weight {
    float value = 0;
    float momentum = 0;
    float meanSquare = 1;

    void step(float gradient, float size)
    {
        constexpr float limit = Policy::largestWeight;
        momentum += 0.1F * (gradient - momentum);
        meanSquare += 0.005F * (gradient * gradient - meanSquare);
        value = std::clamp(value + size * momentum / std::sqrt(meanSquare + 1e-4F), -limit, limit);
    }
};

/// An action that was open at a decision.
struct Option {
    BoundedList<Feature, 32> features;
    Policy::Row sum{};
    Liking liking = 0;
    double worth = 0;
    double chance = 0;

    void notice(std::span<const Feature> found)
    {
        for (const Feature feature : found)
            features.append(feature);
    }
};

class Trainer {
public:
    Trainer(Policy& policy, Seed seed) : m_policy(policy), m_random(seed), m_weights(features::count)
    {
        for (auto& row : m_weights) {
            for (Weight& weight : row)
                weight.value = static_cast<float>(m_random.below(7) - 3);
        }
        step(0);
    }

    void learnFromARound()
    {
        World world = learnFromTheCall(Pack::shuffled(m_random));
        while (!world.position.isOver())
            world.play(learnFromACard(world));
    }

    /// Applies what was learnt, by less as the training nears its end.
    void step(double shareDone)
    {
        m_temperature = firstTemperature + (lastTemperature - firstTemperature) * shareDone;
        const auto size = static_cast<float>(firstStepSize * (1 - shareDone));
        for (Feature feature = 0; feature < features::count; ++feature) {
            for (int unit = 0; unit < Policy::width; ++unit) {
                Weight& weight = m_weights[feature][unit];
                weight.step(std::exchange(m_gradients[feature][unit], 0.0F), size);
                m_policy.rows[feature][unit] = static_cast<std::int16_t>(std::lround(weight.value));
            }
        }
    }

private:
    World learnFromTheCall(const Pack& pack)
    {
        World world;
        for (int place = 0; place < cardsInPack; ++place)
            world.hands[seatAt(place / packetSize % seatCount)].insert(pack[place]);
        m_options.clear();
        for (const Suit suit : allSuits) {
            const Holding holding = holdingOf({pack[0], pack[1], pack[2], pack[3]}, suit);
            world.position.trumps = suit;
            m_options.push_back({.sum = m_policy.plusRows({}, featuresOfCall(holding)),
                                 .liking = m_policy.likingForCall(holding),
                                 .worth = worthOf(world, Side::Even)});
            m_options.back().notice(featuresOfCall(holding));
        }
        world.position.trumps = allSuits[learnAndDraw()];
        return world;
    }

    Card learnFromACard(const World& world)
    {
        const CardSet choices = world.position.choices(world.handOnTurn());
        if (choices.size() == 1)
            return choices.lowest();
        const CardFeatures features(world.position, world.handOnTurn());
        const PerCard<Liking> likings = m_policy.likings(world.position, world.handOnTurn());
        m_options.clear();
        for (const Card card : choices) {
            m_options.push_back(
                {.sum = m_policy.plusRows(m_policy.sharedSum(features), features.ofCard(card)),
                 .liking = likings[card.index()],
                 .worth = worthOf(world.after(card), sideOf(world.position.turn))});
            m_options.back().notice(features.ofRound());
            if (!features.leads())
                m_options.back().notice(features.ofTrick());
            m_options.back().notice(features.ofCard(card));
        }
        return *std::next(choices.begin(), learnAndDraw());
    }

    double worthOf(const World& world, Side side) const
    {
        return worthFor(side, m_table, m_policy.playOut(world));
    }

    /// Adds the decision's policy gradient, and returns an option drawn by its chance.
    int learnAndDraw()
    {
        const Liking most = std::ranges::max_element(m_options, {}, &Option::liking)->liking;
        double total = 0;
        for (Option& option : m_options) {
            total += option.chance = oddsBehind(std::min(most - option.liking, longestShortfall));
            option.worth += m_temperature * (most - option.liking) / likingPerNat;
        }
        double expected = 0;
        for (Option& option : m_options) {
            option.chance /= total;
            expected += option.chance * option.worth;
        }
        for (const Option& option : m_options)
            encourage(option, static_cast<float>(option.chance * (option.worth - expected)));

        int drawn = 0;
        for (double rest = m_random.fraction(); drawn + 1 < std::ssize(m_options); ++drawn) {
            rest -= m_options[drawn].chance;
            if (rest < 0)
                break;
        }
        return drawn;
    }

    void encourage(const Option& option, float amount)
    {
        std::array<float, Policy::width> gradient{};
        for (int unit = 0; unit < Policy::width; ++unit)
            gradient[unit] = option.sum[unit] > 0 ? amount * static_cast<float>(Policy::signOf(unit)) : 0;
        for (const Feature feature : option.features) {
            for (int unit = 0; unit < Policy::width; ++unit)
                m_gradients[feature][unit] += gradient[unit];
        }
    }

    Policy& m_policy;
    Random m_random;
    const Table m_table{.score = {HouseRules().lines, HouseRules().lines}};
    double m_temperature = 0;
    std::vector<std::array<Weight, Policy::width>> m_weights;
    std::vector<std::array<float, Policy::width>> m_gradients{features::count};
    std::vector<Option> m_options;
};

} // namespace

std::unique_ptr<Policy> trainPolicy(Seed seed, int rounds, const std::function<void(int)>& onProgress)
{
    auto policy = std::make_unique<Policy>();
    Trainer trainer(*policy, seed);
    for (int done = 1; done <= rounds; ++done) {
        trainer.learnFromARound();
        if (done % roundsPerTrainingStep == 0) {
            trainer.step(static_cast<double>(done) / rounds);
            onProgress(done);
        }
    }
    return policy;
}

std::string toSource(const Policy& policy)
{
    std::string text;
    for (const Policy::Row& row : policy.rows) {
        std::string line;
        for (const int weight : row)
            line.append(line.empty() ? "{" : ",").append(std::to_string(weight));
        text.append(line).append("},\n");
    }
    return text;
}

} // namespace estaminet::troeven
