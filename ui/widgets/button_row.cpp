#include "ui/widgets/button_row.h"

#include "ui/look/style.h"
#include "ui/widgets/keys.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QWindow>

namespace estaminet::ui {
namespace {

/// Lets the number row give an action's digit where it needs Shift to type one, which no shortcut can do.
class DigitKey : public QObject {
public:
    DigitKey(QAction& action, const QWidget& row) : QObject(&action), m_action(action), m_row(row)
    {
        QCoreApplication::instance()->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress || watched != m_row.window()->windowHandle())
            return false;
        const std::optional<int> digit = digitOf(*static_cast<QKeyEvent*>(event));
        const QWidget* const focus = QApplication::focusWidget();
        const bool isTyping =
            focus && focus->testAttribute(Qt::WA_InputMethodEnabled) && !focus->inherits("QAbstractItemView");
        if (!digit || isTyping || !m_row.isVisible() || !m_action.isEnabled() ||
            m_action.shortcut() != QKeySequence(Qt::Key_0 + *digit))
            return false;
        m_action.trigger();
        return true;
    }

private:
    QAction& m_action;
    const QWidget& m_row;
};

} // namespace

QAction* ButtonRow::add(const QString& text, const QKeySequence& key, const std::function<void()>& effect,
                        const QString& symbol)
{
    QAction* const action = addAction(text, key);
    if (key >= QKeySequence(Qt::Key_1) && key <= QKeySequence(Qt::Key_9))
        new DigitKey(*action, *this);
    auto* const button = new TableButton(m_theme, this);
    button->setFocusPolicy(m_focusOfButtons);
    m_buttons << button;
    const auto mirror = [this, button, action, symbol] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        button->setLabel(symbol.isEmpty() ? action->text() : symbol);
        button->setAccessibleName(action->text());
        // Without this a screen reader would say the tool tip, markup and all.
        button->setAccessibleDescription(keys.isEmpty() ? QString() : tr("Key: %1").arg(keys));
        button->setToolTip(keys.isEmpty() ? QString()
                                          : literalToolTip(tr("%1 (%2)").arg(action->text(), keys)));
        // The focus would fall to the next button, which Enter would then press.
        if (button->hasFocus() && !action->isEnabled())
            setFocus();
        button->setEnabled(action->isEnabled());
        button->setVisible(action->isVisible());
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
        arrange();
    };
    mirror();
    connect(action, &QAction::changed, button, mirror);
    connect(action, &QAction::triggered, button, mirror); // A press has toggled the button itself.
    connect(action, &QAction::triggered, this, effect);
    connect(button, &TableButton::clicked, action, &QAction::trigger);
    return action;
}

QRect ButtonRow::takeFootOf(const QRect& area, qreal unit)
{
    constexpr qreal squeeze = 0.88; // Most of what that takes is the margin inside the buttons.
    m_tall = qRound(40 * unit);
    const int height = squeeze * wantedWidth() > area.width() && m_buttons.size() > 3 ? 2 * m_tall : m_tall;
    setGeometry(area.left(), area.bottom() + 1 - height, area.width(), height);
    arrange();
    return area.adjusted(0, 0, 0, -height);
}

qreal ButtonRow::wantedWidth() const
{
    qreal wanted = 0;
    for (const TableButton* const button : m_buttons)
        wanted += button->isHidden() ? 0 : button->widthAt(m_tall);
    return wanted;
}

void ButtonRow::arrange()
{
    if (m_tall == 0)
        return; // It has no place yet.
    const qreal firstRow = height() < 2 * m_tall ? 2 * wantedWidth() : wantedWidth() / 2;
    std::array<QList<TableButton*>, 2> rows;
    std::array<qreal, 2> wanted{};
    for (TableButton* const button : std::as_const(m_buttons)) {
        const qreal wide = button->isHidden() ? 0 : button->widthAt(m_tall);
        const int row = rows[1].empty() && wanted[0] + wide / 2 <= firstRow ? 0 : 1;
        if (wide > 0)
            rows[row] << button;
        wanted[row] += wide;
    }
    for (int row = 0; row < 2; ++row) {
        qreal left = 0;
        for (TableButton* const button : std::as_const(rows[row])) {
            const qreal wide = width() * button->widthAt(m_tall) / wanted[row];
            button->setGeometry(QRectF(left, row * m_tall, wide, m_tall).toRect());
            left += wide;
        }
    }
}

} // namespace estaminet::ui
