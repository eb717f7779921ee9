#pragma once

#include "ui/cards/theme.h"

#include <QPaintEvent>
#include <QPainter>

namespace estaminet::ui {

/// A widget of cloth, which places its children itself.
template <class Widget = QWidget>
class OnFelt : public Widget {
public:
    explicit OnFelt(const Theme& theme, QWidget* parent = nullptr) : m_theme(theme)
    {
        this->setParent(parent);
        this->setAttribute(Qt::WA_OpaquePaintEvent);
        QObject::connect(&theme, &Theme::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    const Theme& theme() const { return m_theme; }
    virtual void arrange() {}

    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    void paintEvent(QPaintEvent* event) override
    {
        QPainter painter(this);
        m_theme.paintFelt(painter, *this, event->rect());
    }

private:
    const Theme& m_theme;
};

} // namespace estaminet::ui
