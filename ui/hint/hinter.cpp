#include "ui/hint/hinter.h"

#include "ui/advice/comment_words.h"

namespace estaminet::ui {

Hinter::Hinter(PlaySession& play, PlayArea& area, const Coaching& coaching)
    : m_play(play), m_area(area), m_coaching(coaching)
{
    connect(&play, &PlaySession::commanded, &area, &PlayArea::obey);
    connect(&area, &PlayArea::commentChanged, this, [this] {
        if (m_hint)
            m_play.restage();
    });
}

void Hinter::ask()
{
    if (m_hint) {
        give(*m_hint);
    } else if (!m_askedAt && m_play.canTakeHint()) {
        m_askedAt = m_play.game().record();
        m_search.compute(
            std::bind_front(m_coaching.comment, *m_askedAt, std::nullopt, m_play.names().shortened()),
            std::bind_front(&Hinter::give, this));
    }
}

Scene Hinter::annotate(Scene scene)
{
    if (m_askedAt && (!m_play.canTakeHint() || m_askedAt != m_play.game().record())) {
        m_search.abandon();
        m_askedAt.reset();
        if (std::exchange(m_hint, std::nullopt))
            m_area.withdraw();
    }
    if (!m_hint)
        return scene;
    const MoveNotes notes = m_area.paper() ? CommentWords::notes(*m_hint) : CommentWords::marks(*m_hint);
    return m_area.annotate(withNotes(withHint(std::move(scene), m_hint->better), notes));
}

void Hinter::give(Comment hint)
{
    m_hint = std::move(hint);
    m_area.say(*m_hint);
    m_play.restage();
    m_play.markHintUsed();
}

} // namespace estaminet::ui
