#include "ui/position/position_session.h"

#include "core/base/match.h"
#include "ui/advice/comment_words.h"
#include "ui/position/position_parts.h"
#include "ui/position/position_scene.h"
#include "ui/position/position_words.h"
#include "ui/reasons/card_names.h"

#include <QRegularExpression>

namespace estaminet::ui {

using position::Misfit;

PositionSession::PositionSession(const GameKind& kind, position::Editor editor)
    : m_kind(kind), m_editor(std::move(editor)), m_names(draft().seats()), m_comments(kind)
{
    follow();
}

Scene PositionSession::scene(int figureLines) const
{
    Scene scene = sceneOf(m_editor, m_kind, m_names);
    if (answer() && figureLines > 0)
        scene = withNotes(std::move(scene), CommentWords::notes(*answer(), figureLines));
    for (PlacedCard& card : scene.cards) {
        if (!card.face || !draft().filledIn().contains(*card.face))
            continue;
        card.name = tr("%1, filled in").arg(card.name);
        card.note.figure = ("?\n" + card.note.figure.section('\n', 0, 0)).trimmed();
    }
    return scene;
}

QString PositionSession::whyNot(const std::string& action) const
{
    const position::Draft::Changed changed = m_editor.tried(action);
    if (changed)
        return {};
    std::vector<std::string> actions = draft().round().actions;
    actions.resize(std::max(draft().stepCount(), m_editor.step() + 1));
    actions[m_editor.step()] = action;
    return explain(changed.error(), actions);
}

/// `actions` are the steps as they would have been.
QString PositionSession::explain(const Misfit& misfit, std::vector<std::string> actions) const
{
    const int step = misfit.error.action - 1;
    QString cause = PositionWords::cause(misfit, m_names);
    if (misfit.kind == Misfit::Kind::BadRecord && step < 0)
        return tr("A game that is still going cannot stand at that score");
    if (misfit.kind == Misfit::Kind::BadRecord) {
        Record tried = draft().position().record();
        tried.rounds.back().actions = std::move(actions);
        cause = PositionWords::refusalOf(tried, step, m_kind, m_names);
    }
    const bool isThisStep = step < 0 || step == m_editor.step();
    return isThisStep ? cause : tr("Step %1 would be impossible. %2").arg(step + 1).arg(cause);
}

bool PositionSession::enter(const std::string& action)
{
    const position::Editor before = m_editor;
    if (m_editor.enter(action))
        return refuse(whyNot(action));
    const auto card = parseCard(action);
    const QString name = m_kind.coaching.name(action);
    if (card && before.picking())
        emit entered((draft().position().stated(*before.picking()).contains(*card) ? tr("%1 picked")
                                                                                   : tr("%1 put back"))
                         .arg(name));
    else
        emit entered(CommentWords::played(name, *draft().moverAt(before.step()), m_names));
    follow();
    return true;
}

bool PositionSession::fillIn(std::optional<Suit> suit)
{
    const std::vector<Card> low = draft().lowCards(suit);
    const std::optional<Card> card = m_editor.fillIn(suit);
    if (!card)
        return refuse(low.empty() ? tr("No such low card is left") : whyNot(toString(low.front())));
    emit entered(PositionWords::filledIn({*card}));
    follow();
    return true;
}

bool PositionSession::change(const position::Draft::Changed& changed)
{
    if (const auto misfit = m_editor.change(changed)) {
        emit this->changed(); // Whatever was pressed shows the draft again.
        return refuse(explain(*misfit, draft().round().actions));
    }
    follow();
    return true;
}

QString PositionSession::type(const QString& line)
{
    static const QRegularExpression between(R"([\s,;]+)", QRegularExpression::UseUnicodePropertiesOption);
    QStringList words = line.split(between, Qt::SkipEmptyParts);
    while (!words.empty() && typeWord(words.front()))
        words.pop_front();
    return words.join(' ');
}

bool PositionSession::typeWord(const QString& word)
{
    const std::vector<position::Call> calls =
        m_kind.position->calls(draft().moverAt(m_editor.step()).value_or(Seat{}));
    return match(
        position::readTypedWord(word.toLower().toStdString(), PositionWords::cardLetters(), calls),
        [&](const std::string& action) { return enter(action); },
        [&](position::LowCard low) { return fillIn(low.suit); },
        [&](position::TypedScore typed) {
            Score score;
            score[sideOf(draft().asker())] = typed.own;
            score[opposing(sideOf(draft().asker()))] = typed.other;
            const bool isTaken = change(draft().withScore(score));
            if (isTaken)
                emit entered(PositionWords::footnote(draft(), m_kind));
            return isTaken;
        },
        [&](position::Unread why) { return refuse(PositionWords::unread(why, word)); });
}

bool PositionSession::refuse(const QString& reason)
{
    emit refused(reason);
    return false;
}

void PositionSession::resume(const position::Editor& editor)
{
    m_editor = editor;
    follow();
}

void PositionSession::follow()
{
    m_names = PositionWords::namesOf(draft().seats());
    m_comments.follow(draft(), m_editor.step(), m_names);
    emit changed();
}

} // namespace estaminet::ui
