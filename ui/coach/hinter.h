#pragma once

#include "ui/adapters/play_session.h"
#include "ui/coach/coaching.h"
#include "ui/coach/comment.h"
#include "ui/coach/play_desk.h"

namespace estaminet::ui {

/// Gives a hint when asked, and takes it away as soon as the person who asked is no longer to act.
class Hinter {
public:
    Hinter(PlaySession& play, PlayDesk& desk, const Coaching& coaching);

    void ask();
    /// Must see every scene at rest.
    Scene annotate(Scene scene);

private:
    void give(Comment hint);

    PlaySession& m_play;
    PlayDesk& m_desk;
    const Coaching& m_coaching;
    std::optional<Record> m_askedAt;
    std::optional<Comment> m_hint;
    BackgroundJob m_search;
};

} // namespace estaminet::ui
