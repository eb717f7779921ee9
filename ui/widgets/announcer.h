#pragma once

#include <QObject>
#include <QStringList>
#include <QTimer>

class QWidget;

namespace estaminet::ui {

/// Has a screen reader say the text, after all that was announced before it in the widget's window.
void announce(const QWidget& source, const QString& text);

/// The same for words that tell of somebody's own cards, which Announcer::withdrawPrivate takes back.
void announceInPrivate(const QWidget& source, const QString& text);

/// The queue behind announce(). Each window has one.
class Announcer : public QObject {
    Q_OBJECT

public:
    static Announcer& of(const QWidget& widget);

    void add(const QString& text);
    void addPrivate(const QString& text);

    /// What has been said stays where a screen reader can find it, and so could the next person.
    void withdrawPrivate();

signals:
    void added(const QString& text);

private:
    explicit Announcer(QWidget& window);
    void sayWaiting();

    QWidget& m_window;
    QStringList m_waiting;
    QStringList m_private;
    QTimer m_delay;
    QList<QWidget*> m_notifications; ///< The oldest first.
};

} // namespace estaminet::ui
