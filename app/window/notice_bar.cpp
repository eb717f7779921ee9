#include "app/window/notice_bar.h"

#include "ui/look/style.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QLabel>
#include <QShortcut>
#include <QToolButton>

namespace estaminet::app {

NoticeBar::NoticeBar() : m_label(new QLabel)
{
    QPalette paper = palette();
    paper.setColor(QPalette::Window, ui::colour::gold.lighter(135));
    paper.setColor(QPalette::WindowText, ui::colour::black);
    setPalette(paper);
    setAutoFillBackground(true);

    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setSizePolicy(QSizePolicy::Ignored,
                           QSizePolicy::Preferred); // A long path must not widen the window.
    auto* const dismiss = new QToolButton;
    dismiss->setText(tr("Dismiss"));
    dismiss->setFocusPolicy(Qt::NoFocus);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, &QWidget::hide);

    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(12, 5, 6, 5);
    row->addWidget(m_label, 1);
    row->addWidget(dismiss);
    hide();
}

QString NoticeBar::text() const
{
    return isHidden() ? QString() : m_label->text();
}

void NoticeBar::say(const QString& text)
{
    m_label->setText(text);
    show();
    QAccessibleEvent alert(m_label, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace estaminet::app
