#include "ui/position/position_area.h"

#include "ui/look/style.h"
#include "ui/position/position_papers.h"
#include "ui/position/position_parts.h"
#include "ui/position/position_words.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/keys.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>

namespace estaminet::ui {

using position::Editor;

PositionArea::PositionArea(PositionSession& session, const Theme& theme)
    : m_session(session),
      m_tabs(new ButtonRow(theme, this)),
      m_setup(new SetupPanel(session, theme, this)),
      m_line(new QLineEdit(this)),
      m_pack(new LaidOutPack(session.draft().course().ranksWeakestFirst, theme, this)),
      m_table(new TableWidget(theme, m_queue, this)),
      m_steps(new Paper(tr("What happened"), theme, this)),
      m_answer(new Paper(tr("The coach"), theme, this)),
      m_buttons(new ButtonRow(theme, this))
{
    constexpr int longestLine = 400; // Four hands and all their cards again.
    m_line->setMaxLength(longestLine);
    m_line->setAccessibleName(tr("Cards, calls and the score"));
    m_line->setPlaceholderText(session.kind().position->words().example);
    m_line->setAccessibleDescription(m_line->placeholderText());
    QPalette ink = m_line->palette();
    ink.setColor(QPalette::Base, colour::paper);
    ink.setColor(QPalette::Text, colour::blueInk);
    ink.setColor(QPalette::PlaceholderText, QColor(0x66, 0x5d, 0x4b));
    m_line->setPalette(ink);
    setFocusProxy(m_line);
    m_table->setTakesFocus(false);
    setPace({});
    addTab(tr("Set-up"), Part::Setup);
    addTab(tr("Steps"), Part::Steps);
    addTab(tr("Answer"), Part::Answer);
    addButtons();
    QApplication::instance()->installEventFilter(this);

    connect(m_line, &QLineEdit::textEdited, this, [this] { takeLine(false); });
    connect(m_pack, &LaidOutPack::pressed, this, [this](Card card) { m_session.enter(toString(card)); });
    connect(m_table, &TableWidget::chosen, this,
            [this](const Command& command) { m_session.enter(command.action); });
    connect(&session, &PositionSession::changed, this, &PositionArea::follow);
    connect(&session.comments(), &StepComments::arrived, this, &PositionArea::hearComment);
    connect(&session, &PositionSession::entered, this,
            [this](const QString& words) { announce(*this, words); });
    connect(&session, &PositionSession::refused, this, [this](const QString& reason) {
        m_table->warn(reason);
        announce(*this, reason);
    });
    follow();
}

PositionArea::~PositionArea()
{
    QApplication::instance()->removeEventFilter(this);
    delete m_table; // Before the queue that it refers to.
}

void PositionArea::setPace(Pace pace)
{
    // Nothing here is beyond taking back, so no press needs to be held off.
    m_queue.setPace({std::min(pace.motion, 1.0), 0, Millis(0)});
}

void PositionArea::addButtons()
{
    m_done = m_buttons->add(tr("Done"), {}, [this] {
        turnToEnd();
        m_line->setFocus();
    });
    m_buttons->add(tr("Fill in…"), {}, [this] { offerLowCards(); });
    m_takeBack = m_buttons->add(tr("Take back"), {}, [this] { m_session.steer(&Editor::takeBack); });
}

void PositionArea::addTab(const QString& text, Part part)
{
    m_tabs
        ->add(text, {},
              [this, part] {
                  m_chosen = part == Part::Answer ? m_chosen : part;
                  showPart(part);
              })
        ->setCheckable(true);
}

void PositionArea::showPart(Part part)
{
    m_part = part;
    for (int tab = 0; tab < m_tabs->actions().size(); ++tab)
        m_tabs->actions()[tab]->setChecked(tab == static_cast<int>(part));
    arrange();
}

bool PositionArea::closeTopmost()
{
    if (m_line->text().isEmpty())
        return m_session.editor().picking() != m_session.draft().asker() && turnToEnd();
    m_line->clear();
    return true;
}

bool PositionArea::turnToEnd()
{
    if (!m_session.editor().picking() && !m_session.editor().isChanging())
        return false;
    m_session.steer(&Editor::turnTo, m_session.draft().stepCount());
    return true;
}

void PositionArea::offerLowCards()
{
    auto* const menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const std::optional<Suit> suit : std::initializer_list<std::optional<Suit>>{
             {}, Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs})
        menu->addAction(PositionWords::lowCard(suit), this, [this, suit] { m_session.fillIn(suit); });
    menu->popup(m_buttons->mapToGlobal(QPoint(m_buttons->width() / 8, -menu->sizeHint().height())));
}

/// A word counts once a space or Enter ends it, since "AC" may be a card or the start of "accept".
void PositionArea::takeLine(bool isEnter)
{
    const QString text = m_line->text();
    if (isEnter && text.isEmpty()) {
        if (!turnToEnd())
            emit nextWanted();
    } else if (isEnter || (!text.isEmpty() && (text.back().isSpace() || text.back() == ','))) {
        const QString left = m_session.type(text);
        m_line->setText(left.isEmpty() || isEnter ? left : left + ' ');
    }
}

bool PositionArea::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    auto* const widget = type == QEvent::KeyPress || type == QEvent::ShortcutOverride
                             ? qobject_cast<QWidget*>(watched)
                             : nullptr;
    if (!widget || !widget->hasFocus() || !isAncestorOf(widget))
        return false;
    auto& key = *static_cast<QKeyEvent*>(event);
    if (type == QEvent::KeyPress)
        return takeKey(*widget, key);
    // A pasted record is the window's. So are Undo and Copy, for which an empty line has no use.
    if (key.matches(QKeySequence::Paste))
        return QApplication::clipboard()->text().contains('{');
    return widget == m_line && m_line->text().isEmpty() && key.modifiers().testFlag(Qt::ControlModifier);
}

bool PositionArea::takeKey(QWidget& target, QKeyEvent& key)
{
    if (key.key() == Qt::Key_Backspace && (&target != m_line || m_line->text().isEmpty())) {
        if (!key.isAutoRepeat())
            m_takeBack->trigger();
        return true;
    }
    if (&target == m_line) {
        if (isEnter(key) && !key.isAutoRepeat())
            takeLine(true);
        return isEnter(key);
    }
    if (key.text().isEmpty() || !key.text().front().isLetterOrNumber() ||
        key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    m_line->setFocus();
    m_line->insert(key.text());
    return true;
}

void PositionArea::follow()
{
    const Editor& editor = m_session.editor();
    const position::Draft& draft = editor.draft();
    m_pack->present([&](Card card) {
        const bool isPicked = editor.picking() && draft.position().stated(*editor.picking()).contains(card);
        return LaidOutPack::Offer{m_session.whyNot(toString(card)), isPicked};
    });
    m_done->setEnabled(editor.picking() || editor.isChanging());
    m_takeBack->setEnabled(editor.canTakeBack());
    m_table->setFootnote(PositionWords::footnote(draft, m_session.kind()));
    present();
    if (!editor.isChanging())
        m_steps->verticalScrollBar()->setValue(m_steps->widget()->height());
    // The set-up stays while it is being used, though each change in it brings a new answer.
    const std::pair now(draft.round(), editor.step());
    const bool hasMoved = std::exchange(m_moment, now) != now;
    showPart(!hasMoved ? m_part : draft.canJudge(editor.step()) ? Part::Answer : m_chosen);
}

void PositionArea::hearComment(int step)
{
    // The table is left alone otherwise, since a new scene would take a refusal away unread.
    if (step == m_session.editor().step()) {
        present();
        return;
    }
    const auto turnTo = [this](int pressed) { m_session.steer(&Editor::turnTo, pressed); };
    m_steps->write(PositionPapers::steps(m_session, PositionPapers::Grades::Shown, turnTo));
    m_answer->write(PositionPapers::answer(m_session, turnTo));
}

void PositionArea::present()
{
    const Scene scene = m_session.scene(figureLines());
    m_queue.finish();
    m_queue.enqueue({{scene, Millis(140)}});
    hearComment(-1);
    const QString words = m_session.answer() ? wordsOf(PositionPapers::gist(m_session)) : scene.prompt;
    if (std::exchange(m_said, words) != words)
        announce(*this, words);
}

void PositionArea::arrange()
{
    QRect area = m_buttons->takeFootOf(rect().adjusted(2, 0, -2, -2), unit()).adjusted(-2, 0, 2, 0);
    QRect column = takeColumn(area, isWide() ? Qt::LeftEdge : Qt::RightEdge, isWide() ? 236 : 286);
    const int lineHeight = qRound(32 * unit());
    m_line->setFont(plainFont(15 * unit()));
    m_line->setGeometry(column.left(), column.bottom() + 1 - lineHeight, column.width(), lineHeight);
    column.setBottom(m_line->y() - margin());
    m_steps->setUnit(unit());
    m_answer->setUnit(unit());

    m_tabs->setVisible(!isWide());
    m_setup->setVisible(isWide() || m_part == Part::Setup);
    m_steps->setVisible(isWide() || m_part == Part::Steps);
    m_answer->setVisible(isWide() || m_part == Part::Answer);
    if (isWide()) {
        m_answer->setGeometry(takeColumn(area, Qt::RightEdge, 286));
    } else {
        m_tabs->takeFootOf({column.left(), 0, column.width(), qRound(40 * unit())}, unit());
        column.setTop(m_tabs->geometry().bottom() + 2);
        m_answer->setGeometry(column);
    }
    m_setup->setGeometry(
        {column.topLeft(), QSize(column.width(), std::min(column.height(), m_setup->heightAt(unit())))});
    m_steps->setGeometry(column.adjusted(0, isWide() ? m_setup->height() + margin() : 0, 0, 0));

    const int packWidth = std::min(area.width(), 3 * area.height() / 2);
    const int packHeight = LaidOutPack::heightAt(packWidth);
    const int linesBefore = figureLines();
    m_table->setGeometry(area.adjusted(0, 0, 0, -packHeight - margin()));
    m_pack->setGeometry(area.center().x() - packWidth / 2, m_table->geometry().bottom() + 1, packWidth,
                        packHeight);
    if (figureLines() != linesBefore)
        present();
}

} // namespace estaminet::ui
