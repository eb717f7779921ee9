#pragma once

#include <QObject>

namespace estaminet::ui {

/// Whether the person's last press was on the keyboard. A ring round the focus means nothing to somebody who
/// points, and would be taken for advice.
class KeyboardUse : public QObject {
    Q_OBJECT

public:
    static KeyboardUse& instance();

    bool isActive() const { return m_active; }

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    KeyboardUse();

    bool m_active = false;
};

} // namespace estaminet::ui
