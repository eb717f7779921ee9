#pragma once

#include "app/pages/page.h"
#include "ui/progress/spread.h"

#include <QHBoxLayout>

namespace estaminet::app {

/// A page of papers.
class SpreadPage : public Page {
    Q_OBJECT

public:
    /// Takes the spread as a child.
    SpreadPage(QString title, ui::Spread* spread) : m_title(std::move(title)), m_spread(spread)
    {
        auto* const layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(spread);
        setFocusProxy(spread);
        connect(spread, &ui::Spread::closeWanted, this, &Page::leaveWanted);
    }

    QString title() const override { return m_title; }
    ui::Spread& spread() const { return *m_spread; }

private:
    QString m_title;
    ui::Spread* m_spread;
};

} // namespace estaminet::app
