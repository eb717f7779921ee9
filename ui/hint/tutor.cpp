#include "ui/hint/tutor.h"

namespace estaminet::ui {

Tutor::Tutor(PlaySession& play, PlayArea& area, const Coaching& coaching)
    : m_play(play), m_area(area), m_coaching(coaching)
{
    connect(&play, &PlaySession::moved, this, &Tutor::watch);
    connect(&play, &PlaySession::commanded, this, &Tutor::obey);
    connect(&play, &PlaySession::commanded, &area, &PlayArea::obey);
    connect(&area, &PlayArea::commentChanged, this, [this] {
        if (m_isCorrecting && m_area.isSaying())
            m_play.restage();
        else if (m_isCorrecting)
            m_play.release();
    });
}

void Tutor::setOn(bool isOn)
{
    m_isOn = isOn && m_play.names().personCount() == 1;
    if (!m_isOn && m_play.isHeld())
        m_play.release();
}

Scene Tutor::annotate(Scene scene)
{
    if (!m_play.isHeld()) {
        m_judging.abandon();
        if (std::exchange(m_isCorrecting, false))
            m_area.withdraw();
    }
    if (!m_isCorrecting)
        return scene;
    scene.prompt.clear();
    scene.notice.reset();
    scene.choices = {{tr("Take it back"), {Command::Kind::TakeBack}, true},
                     {tr("Play on"), {Command::Kind::PlayOn}}};
    return m_area.annotate(std::move(scene));
}

void Tutor::watch(const Decision& decision)
{
    if (!m_isOn)
        return;
    const Record& record = m_play.game().record();
    m_play.hold();
    m_play.markHelped();
    m_judging.compute(std::bind_front(m_coaching.comment, upTo(record, decision.before),
                                      record.rounds.back().actions.back(), m_play.names().shortened()),
                      std::bind_front(&Tutor::hear, this));
}

void Tutor::hear(const Comment& comment)
{
    if (!comment.verdict || !comment.verdict->mistake) {
        m_play.release();
        return;
    }
    m_isCorrecting = true;
    m_area.say(comment);
    m_play.restage();
}

void Tutor::obey(const Command& command)
{
    if (!m_isCorrecting)
        return;
    if (command.kind == Command::Kind::TakeBack)
        m_play.undo();
    else if (command.kind == Command::Kind::PlayOn)
        m_play.release();
}

} // namespace estaminet::ui
