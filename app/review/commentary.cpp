#include "app/review/commentary.h"

#include "ui/advice/comment_words.h"
#include "ui/document/tiles.h"

namespace estaminet::app {

using ui::CommentWords;
namespace block = ui::block;

Commentary::Commentary(const ui::ReplaySession& replay, const ui::Reviewer& reviewer,
                       const ui::GameKind& kind, Seating seats, ui::SeatNames names,
                       std::function<void()> showAllHands)
    : m_replay(replay),
      m_reviewer(reviewer),
      m_kind(kind),
      m_seats(std::move(seats)),
      m_names(std::move(names)),
      m_showAllHands(std::move(showAllHands))
{
}

/// A comment tells of the mover's cards. A fold out of turn has no other move to be set against.
bool Commentary::mayComment() const
{
    const std::optional<Seat> mover = m_replay.mover();
    return mover && mover == m_replay.game().turn() && m_replay.showsHandOf(*mover);
}

const ui::Comment* Commentary::comment() const
{
    const auto found = m_comments.find(m_replay.now());
    return found != m_comments.end() && mayComment() ? &found->second : nullptr;
}

bool Commentary::mayCompare() const
{
    return comment() && comment()->moves.size() > 1 && m_replay.secrecy().isOpen(m_replay.now().rounds);
}

/// The coach speaks to the mover, so a reader in another seat needs a name.
ui::SeatNames Commentary::namesFor(Seat mover) const
{
    if (m_names.isYou(mover) || m_names.personCount() != 1)
        return m_names;
    Seating seats = m_seats;
    if (std::string& name = seats[indexOf(m_names.home())].name; name.empty() && mover != m_names.home())
        name = tr("the human").toStdString();
    return ui::SeatNames(seats).shortened().inThirdPerson();
}

void Commentary::ask()
{
    if (!mayComment() || comment())
        return;
    m_job.compute(std::bind_front(m_kind.coaching.comment, m_replay.game().record(), m_replay.nextAction(),
                                  namesFor(m_replay.mover().value())),
                  [this, moment = m_replay.now()](const ui::Comment& said) {
                      m_comments[moment] = said;
                      emit arrived();
                  });
}

/// What can be said at once, and all that is said where the coach must keep silent.
ui::Blocks Commentary::commentless() const
{
    const std::optional<Seat> mover = m_replay.mover();
    if (!mover) {
        const auto result = m_replay.game().scene(false).notice;
        if (!result)
            return {block::text(tr("The game has come this far."))};
        return {block::title(result->title), block::text(result->detail)};
    }
    const auto verdict = m_reviewer.verdicts().find(m_replay.now());
    if (mayComment() && !comment() && verdict != m_reviewer.verdicts().end())
        return CommentWords::verdict(verdict->second, m_names, m_kind.coaching.name);

    ui::Blocks blocks{
        block::title(tr("Round %1").arg(m_replay.now().rounds)),
        block::text(CommentWords::played(m_kind.coaching.name(m_replay.nextAction()), *mover, m_names))};
    if (!m_replay.secrecy().mayKnow(*mover, m_replay.now().rounds))
        blocks << block::aside(
            tr("The coach says nothing of this move yet, since that would give the hand away."));
    else if (!m_replay.showsHandOf(*mover))
        blocks << block::button(tr("Show all hands"), m_showAllHands);
    return blocks;
}

ui::Blocks Commentary::lead(bool showsMore) const
{
    if (!comment())
        return commentless();
    ui::Comment said = *comment();
    if (said.moves.size() < 2)
        return commentless() << block::aside(tr("There was no other move."));
    if (showsMore)
        return CommentWords::lead(said, m_names) + CommentWords::reasons(said);
    // The coach's words say "you" to the mover, so another seat's wait to be asked for.
    if (!isOwnHand())
        said.advice = said.lesson = said.supposition = QString();
    return CommentWords::lead(said, m_names);
}

ui::MoveNotes Commentary::notes(bool showsMore, int figureLines) const
{
    if (!comment())
        return {};
    return showsMore ? CommentWords::notes(*comment(), isOwnHand() ? figureLines : 0)
                     : CommentWords::marks(*comment());
}

} // namespace estaminet::app
