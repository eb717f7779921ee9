#include "ui/hint/drill_session.h"

#include "ui/advice/comment_words.h"

namespace estaminet::ui {

DrillSession::DrillSession(std::unique_ptr<GameAdapter> game, SeatNames names, const Coaching& coaching)
    : Session(std::move(game)), m_names(std::move(names)), m_coaching(coaching)
{
    adapter().setViewpoint({adapter().turn().value(), Viewpoint::Hands::Own});
}

void DrillSession::answerOn(PlayArea& area)
{
    m_area = &area;
    connect(&area, &PlayArea::commentChanged, this, &DrillSession::stageAnswer);
}

void DrillSession::start()
{
    Scene scene = game().scene(true);
    if (scene.aside && scene.aside->command.kind != Command::Kind::Act)
        scene.aside.reset();
    emit staged({{scene}});
}

void DrillSession::choose(const Command& command)
{
    if (command.kind == Command::Kind::AnotherGame)
        emit anotherGameWanted();
    else if (command.kind == Command::Kind::Leave)
        emit leaveWanted();
    else if (command.kind == Command::Kind::Act && !m_move)
        judge(command.action);
    else if (m_area)
        m_area->obey(command);
}

void DrillSession::judge(const std::string& action)
{
    const Record record = game().record();
    if (!adapter().act(game().turn().value(), action))
        return; // The rules have said why.
    adapter().load(record);
    m_move = action;
    emit staged({{game().scene(false)}});
    m_judging.compute(std::bind_front(m_coaching.comment, record, action, m_names.shortened()),
                      std::bind_front(&DrillSession::showAnswer, this));
}

void DrillSession::showAnswer(Comment answer)
{
    m_answer = std::move(answer);
    if (m_area)
        m_area->say(*m_answer);
    emit answered();
    stageAnswer();
}

void DrillSession::stageAnswer()
{
    Scene scene = withNotes(game().scene(false), CommentWords::marks(*m_answer));
    scene.prompt.clear();
    scene.choices = {{tr("Next"), {Command::Kind::AnotherGame}, true}, {tr("Stop"), {Command::Kind::Leave}}};
    emit staged({{m_area ? m_area->annotate(scene) : scene}});
}

} // namespace estaminet::ui
