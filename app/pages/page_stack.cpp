#include "app/pages/page_stack.h"

namespace estaminet::app {

void PageStack::put(Page* page, std::size_t kept)
{
    shrinkTo(kept);
    if (!m_pages.empty())
        m_pages.back()->setCovered(true);
    m_pages.push_back(page);
    addWidget(page);
    showTop();
}

void PageStack::pop()
{
    shrinkTo(m_pages.size() - 1);
    page().setCovered(false);
    showTop();
}

void PageStack::deletePages()
{
    m_pages.clear();
    qDeleteAll(findChildren<Page*>(Qt::FindDirectChildrenOnly));
}

void PageStack::shrinkTo(std::size_t kept)
{
    for (; m_pages.size() > kept; m_pages.pop_back()) {
        page().blockSignals(true);
        page().setCovered(true);
        page().hide();
        removeWidget(&page());
        page().deleteLater();
    }
}

void PageStack::showTop()
{
    setCurrentWidget(&page());
    page().takeFocus();
    emit turned();
}

} // namespace estaminet::app
