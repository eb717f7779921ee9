#include "ui/coach/reviewer.h"

#include "core/coach/judging.h"

namespace estaminet::ui {

Reviewer::Reviewer(Record record, Seat seat)
    : m_record(std::move(record)), m_outline(*coach::outlineOf(m_record)), m_seat(seat)
{
    for (int each = 0; each < m_outline.seatCount; ++each)
        m_reviews.emplace_back(m_outline, seatAt(each));
}

void Reviewer::start()
{
    const std::vector<Decision> choices = review().pending();
    m_running = !choices.empty();
    m_job.run(
        [this, record = m_record, choices](const std::stop_token& stop, const BackgroundJob::Report& report) {
            coach::judge(
                record, choices, coach::usualThreadCount(),
                [&](const coach::Verdict& verdict) { report([this, verdict] { hear(verdict); }); }, stop);
        });
    emit changed();
}

void Reviewer::cancel()
{
    m_job.abandon();
    m_running = false;
    emit changed();
}

void Reviewer::setSeat(Seat seat)
{
    m_seat = seat;
    start();
}

void Reviewer::hear(const coach::Verdict& verdict)
{
    m_reviews[indexOf(m_seat)].add(verdict);
    m_running = !review().pending().empty();
    emit judged(verdict);
    emit changed();
}

} // namespace estaminet::ui
