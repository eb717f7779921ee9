#include "ui/table/game_view.h"

#include <QAccessible>

namespace estaminet::ui {

GameView::GameView(Session& session, Board* board, const Theme& theme, QWidget* parent)
    : QWidget(parent),
      m_table(new TableWidget(theme, m_queue, this)),
      m_panel(new SidePanel(theme, board, this)),
      m_announcer(new PaintedLabel(this))
{
    setMinimumSize(560, 420);
    setFocusProxy(m_table);
    m_announcer->setObjectName("announcer");

    connect(&session, &Session::staged, &m_queue, &AnimationQueue::enqueue);
    connect(&session, &Session::restarted, &m_queue, &AnimationQueue::clear);
    connect(&session, &Session::refused, m_table, &TableWidget::warn);
    connect(&session, &Session::refused, this, &GameView::announce);
    connect(m_table, &TableWidget::chosen, &session, &Session::choose);
    connect(m_panel, &SidePanel::chosen, &session, &Session::choose);
    connect(&m_queue, &AnimationQueue::rested, &session, &Session::tableRested);

    connect(&m_queue, &AnimationQueue::began, this, &GameView::begin);
    connect(&m_queue, &AnimationQueue::progressed, board, &Board::setProgress);
    connect(m_panel, &SidePanel::used, m_table, &TableWidget::focusDefault);
    connect(&theme, &Theme::changed, m_panel, qOverload<>(&QWidget::update));
}

GameView::~GameView()
{
    delete m_table; // Before the queue that it refers to.
}

void GameView::begin(const Beat& beat)
{
    m_panel->present(beat.scene);
    if (!beat.narration.isEmpty()) {
        emit narrated(beat.narration);
        announce(beat.narration);
    } else if (!beat.scene.advice.isEmpty()) {
        announce(beat.scene.advice);
    } else if (!beat.scene.prompt.isEmpty() && beat.scene.prompt != m_question) {
        announce(beat.scene.prompt);
    }
    m_question = beat.scene.prompt;
    emit sceneChanged();
}

void GameView::announce(const QString& words)
{
    // The change of name is the announcement where Qt has no event for one.
    m_announcer->present(words, {0, 0, 1, 1});
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(m_announcer, words);
#else
    QAccessibleEvent event(m_announcer, QAccessible::Alert);
#endif
    QAccessible::updateAccessibility(&event);
}

void GameView::resizeEvent(QResizeEvent* /*event*/)
{
    const int panelWidth = qRound(std::min(width() * 0.242, height() * 0.367));
    m_table->setGeometry(0, 0, width() - panelWidth, height());
    m_panel->setGeometry(width() - panelWidth, 0, panelWidth, height());
}

} // namespace estaminet::ui
