#include "ui/widgets/announcer.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace estaminet::ui {
namespace {

/// Orca drops a notification that arrives amid many other events, as it would with the scene that it tells
/// of.
constexpr std::chrono::milliseconds announcementDelay{150};

#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
/// Orca asks for a notification's name some time after it shows, so a widget is not renamed soon.
constexpr int notificationsKept = 16;

/// Before Qt 6.8, a widget with this role that comes to show is the only announcement that Orca speaks.
class NotificationWidget : public QWidget {
public:
    explicit NotificationWidget(QWidget& window) : QWidget(&window)
    {
        QAccessible::installFactory(interfaceFor);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(0, 0, 1, 1);
    }

private:
    static QAccessibleInterface* interfaceFor(const QString& /*className*/, QObject* object)
    {
        auto* const widget = dynamic_cast<NotificationWidget*>(object);
        return widget ? new QAccessibleWidget(widget, QAccessible::Notification) : nullptr;
    }
};
#endif

} // namespace

void announce(const QWidget& source, const QString& text)
{
    Announcer::of(source).add(text);
}

void announceInPrivate(const QWidget& source, const QString& text)
{
    Announcer::of(source).addPrivate(text);
}

Announcer& Announcer::of(const QWidget& widget)
{
    auto* const known = widget.window()->findChild<Announcer*>(QString(), Qt::FindDirectChildrenOnly);
    return known ? *known : *new Announcer(*widget.window());
}

Announcer::Announcer(QWidget& window) : QObject(&window), m_window(window)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(announcementDelay);
    connect(&m_delay, &QTimer::timeout, this, &Announcer::sayWaiting);
}

void Announcer::add(const QString& text)
{
    if (text.isEmpty())
        return;
    m_waiting << text;
    if (!m_delay.isActive())
        m_delay.start();
    emit added(text);
}

void Announcer::addPrivate(const QString& text)
{
    m_private << text;
    add(text);
}

void Announcer::withdrawPrivate()
{
    for (const QString& text : std::exchange(m_private, {})) {
        m_waiting.removeAll(text);
        for (QWidget* const notification : std::as_const(m_notifications))
            notification->setAccessibleName(notification->accessibleName().remove(text));
    }
}

void Announcer::sayWaiting()
{
    const QString words = std::exchange(m_waiting, {}).join('\n');
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(&m_window, words);
    QAccessible::updateAccessibility(&event);
#else
    if (!m_notifications.empty())
        m_notifications.back()->hide();
    m_notifications << (m_notifications.size() < notificationsKept ? new NotificationWidget(m_window)
                                                                   : m_notifications.takeFirst());
    m_notifications.back()->setAccessibleName(words);
    m_notifications.back()->show();
#endif
}

} // namespace estaminet::ui
