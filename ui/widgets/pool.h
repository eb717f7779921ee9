#pragma once

#include <QWidget>

#include <functional>
#include <span>
#include <vector>

namespace estaminet::ui {

/// Child widgets that are reused from scene to scene. None is ever deleted under an event that it is
/// handling, and screen readers keep their place.
template <class Widget>
class Pool {
public:
    explicit Pool(std::function<Widget*()> make) : m_make(std::move(make)) {}
    explicit Pool(QWidget* parent) : Pool([parent] { return new Widget(parent); }) {}

    /// Has that many in use, for the caller to fill and show. The others are hidden and say nothing.
    void resize(std::size_t count)
    {
        while (m_widgets.size() < count)
            m_widgets.push_back(m_make());
        for (std::size_t spare = count; spare < m_used; ++spare) {
            m_widgets[spare]->hide();
            m_widgets[spare]->setAccessibleName({});
            m_widgets[spare]->setAccessibleDescription({});
        }
        m_used = count;
    }

    Widget& operator[](std::size_t index) const { return *m_widgets[index]; }
    std::span<Widget* const> inUse() const { return {m_widgets.data(), m_used}; }

private:
    std::function<Widget*()> m_make;
    std::vector<Widget*> m_widgets;
    std::size_t m_used = 0;
};

} // namespace estaminet::ui
