#include "app/cli/common/options.h"
#include "app/cli/common/progress_bar.h"
#include "app/cli/troeven/parts.h"
#include "core/troeven/players/trainer.h"

#include <iostream>

namespace estaminet::cli {
namespace {

constexpr int mostRounds = 1'000'000'000;

std::string trainedWeights(const QCommandLineParser& parser)
{
    const int rounds = countOption(parser, "rounds", troeven::roundsPerTrainingStep, mostRounds);
    const std::uint64_t seed = seedOption(parser);
    ProgressBar bar(rounds);
    const auto policy = troeven::trainPolicy(Seed{seed}, rounds, [&](int done) { bar.show(done); });
    return "// Written by: estaminet-cli train-troeven --rounds " + std::to_string(rounds) + " --seed " +
           std::to_string(seed) + '\n' + troeven::toSource(*policy);
}

} // namespace

Command trainTroevenCommand()
{
    return {"train-troeven",
            "Fit the Troeven master's policy by self-play, and print its weights.",
            {{"rounds", "How many rounds to learn from (2560000).", "count", "2560000"},
             {"seed", "Fixes the packs and the first weights (1).", "number", "1"}},
            [](const QCommandLineParser& parser) {
                std::cout << trainedWeights(parser) << std::flush;
                if (!std::cout)
                    throw UsageError("the weights could not be written to standard output");
                return EXIT_SUCCESS;
            }};
}

} // namespace estaminet::cli
