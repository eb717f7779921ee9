#pragma once

#include "app/pages/page.h"

#include <QStackedWidget>

namespace estaminet::app {

/// Shows the top one of a stack of pages. A page under it waits as it was. A page that leaves the stack falls
/// silent at once and is deleted later, so it may ask for its own removal.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    /// There must be one.
    Page& page() const { return *m_pages.back(); }
    /// From the bottom up.
    const std::vector<Page*>& pages() const { return m_pages; }

    /// Keeps so many pages at the bottom, and puts this one on them.
    void put(Page* page, std::size_t kept);
    void push(Page* page) { put(page, m_pages.size()); }
    /// There must be a page under it.
    void pop();

signals:
    /// Another page shows.
    void turned();

protected:
    /// For an owner whose pages use its members.
    void deletePages();

private:
    void shrinkTo(std::size_t kept);
    void showTop();

    std::vector<Page*> m_pages;
};

} // namespace estaminet::app
