#include "app/pages/papers_page.h"

#include "ui/widgets/keys.h"

#include <QKeyEvent>

namespace estaminet::app {

PapersPage::PapersPage(QString title, ui::TwoPapers* papers) : m_title(std::move(title)), m_papers(papers)
{
    stack(papers);
    connect(papers, &ui::TwoPapers::closeWanted, this, &Page::leaveWanted);
}

ui::block::Weight PapersPage::offerNextStep(const std::function<void()>& step)
{
    if (m_nextStep)
        return ui::block::Weight::Usual;
    m_nextStep = step;
    return ui::block::Weight::NextStep;
}

void PapersPage::keyPressEvent(QKeyEvent* event)
{
    if (const auto step = m_nextStep; step && ui::isEnter(*event) && !event->isAutoRepeat())
        step(); // A copy, since it may write the page anew.
    else
        Page::keyPressEvent(event);
}

} // namespace estaminet::app
