#pragma once

#include <QObject>
#include <QStringList>
#include <QTimer>

class QWidget;

namespace estaminet::ui {

/// Has a screen reader say the text, after all that was announced before it in the widget's window.
void announce(const QWidget& source, const QString& text);

/// The queue behind announce(). Each window has one.
class Announcer : public QObject {
    Q_OBJECT

public:
    static Announcer& of(const QWidget& widget);

    void add(const QString& text);

signals:
    void added(const QString& text);

private:
    explicit Announcer(QWidget& window);
    void sayWaiting();

    QWidget& m_window;
    QStringList m_waiting;
    QTimer m_delay;
    QList<QWidget*> m_notifications; ///< The oldest first.
};

} // namespace estaminet::ui
