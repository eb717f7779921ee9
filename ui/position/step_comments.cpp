#include "ui/position/step_comments.h"

#include "ui/position/position_parts.h"

namespace estaminet::ui {
namespace {

std::string questionAt(const position::Draft& draft, int step)
{
    Record record = draft.record();
    record.extras.erase("position");
    record.rounds.back().hands = {draft.handAt(step)};
    record.rounds.back().actions.resize(step + 1);
    return writeRecord(record);
}

} // namespace

void StepComments::follow(const position::Draft& draft, int shown, const SeatNames& names)
{
    m_questions.clear();
    std::vector<std::pair<int, std::string>> open;
    for (int step = 0; step <= draft.stepCount(); ++step) {
        if (!draft.canJudge(step))
            continue;
        m_questions[step] = questionAt(draft, step);
        if (!at(step))
            open.emplace(step == shown ? open.begin() : open.end(), step, m_questions[step]);
    }
    m_commenting.run([this, ask = m_kind.coaching.comment, draft, names,
                      open](const std::stop_token& stop, const BackgroundJob::Report& report) {
        for (const auto& each : open) {
            const int step = each.first;
            const auto played =
                step < draft.stepCount() ? std::optional(draft.round().actions[step]) : std::nullopt;
            const Comment comment = ask(draft.gameAt(step, GameNumber(0)).record, played, names, stop);
            if (stop.stop_requested())
                return;
            report([this, each, comment] {
                m_comments[each.second] = comment;
                emit arrived(each.first);
            });
        }
    });

    m_withOpenHands.clear();
    m_solving.abandon();
    const auto solve = m_kind.position->withOpenHands;
    if (!solve || !draft.canJudge(shown) || !draft.position().knowsAllHands())
        return;
    m_solving.compute(std::bind_front(solve, draft.gameAt(shown, GameNumber(0)).record),
                      [this, shown](const QString& words) {
                          m_withOpenHands = words;
                          emit arrived(shown);
                      });
}

const Comment* StepComments::at(int step) const
{
    const auto found = m_questions.contains(step) ? m_comments.find(m_questions.at(step)) : m_comments.end();
    // A fold out of turn has no other move to be set against, and so an empty comment.
    return found == m_comments.end() || found->second.moves.empty() ? nullptr : &found->second;
}

} // namespace estaminet::ui
