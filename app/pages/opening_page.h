#pragma once

#include "app/pages/page.h"
#include "ui/opening_screen.h"

#include <QHBoxLayout>

namespace estaminet::app {

class OpeningPage : public Page {
    Q_OBJECT

public:
    explicit OpeningPage(const ui::Theme& theme) : m_screen(new ui::OpeningScreen(theme))
    {
        auto* const layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_screen);
        setFocusProxy(m_screen);
    }

    ui::OpeningScreen& choices() const { return *m_screen; }
    QString title() const override { return {}; }

private:
    ui::OpeningScreen* m_screen;
};

} // namespace estaminet::app
