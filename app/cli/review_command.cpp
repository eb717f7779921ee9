#include "app/cli/commands.h"
#include "app/cli/common/options.h"
#include "app/cli/common/progress_bar.h"
#include "app/cli/common/record_input.h"
#include "app/cli/review_report.h"
#include "core/coach/judging.h"

#include <iostream>

namespace estaminet::cli {
namespace {

int refuse(const QString& path, const std::string& cause)
{
    std::cerr << "estaminet-cli: " << path.toStdString() << ": " << cause << '\n';
    return EXIT_FAILURE;
}

std::vector<coach::Review> reviewSeats(const Record& record, const coach::Outline& outline,
                                       std::optional<Seat> only)
{
    std::vector<coach::Review> seats;
    for (int seat = 0; seat < outline.seatCount; ++seat) {
        if (!only || only == seatAt(seat))
            seats.emplace_back(outline, seatAt(seat));
    }
    const std::vector<Decision> choices = only ? seats.front().pending() : outline.choices;
    ProgressBar bar(static_cast<int>(choices.size()));
    int done = 0;
    coach::judge(record, choices, coach::usualThreadCount(), [&](const coach::Verdict& verdict) {
        for (coach::Review& seat : seats)
            seat.add(verdict);
        bar.show(++done);
    });
    return seats;
}

int review(const QCommandLineParser& parser)
{
    const QString path = parser.positionalArguments().at(1);
    const auto record = readRecordFile(path);
    if (!record)
        return refuse(path, record.error().message());
    const auto outline = coach::outlineOf(*record);
    if (!outline)
        return refuse(path, outline.error().message());

    std::optional<Seat> only;
    if (parser.isSet("seat"))
        only = seatAt(countOption(parser, "seat", 0, outline->seatCount - 1));
    const std::vector<coach::Review> seats = reviewSeats(*record, *outline, only);
    if (parser.isSet("json"))
        printReviewJson(std::cout, seats);
    else
        printReview(std::cout, seats, *record);
    return EXIT_SUCCESS;
}

} // namespace

Command reviewCommand()
{
    return {"review",
            "Find the mistakes in a saved game, finished or not.",
            {{"json", "Print every decision that had a choice, as JSON."},
             {"seat", "Review only that seat, counted from 0.", "N"}},
            review,
            "FILE"};
}

} // namespace estaminet::cli
