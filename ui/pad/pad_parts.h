#pragma once

#include "ui/pad/pad_sheet.h"
#include "ui/widgets/sheet.h"
#include "ui/widgets/table_button.h"

namespace estaminet::ui {

/// Where a sheet stands by its game's rules.
struct PadState {
    std::optional<Side> winner;
    Seat dealer{};      ///< Of the round to come.
    QString status;     ///< Who deals, or who has won.
    QStringList rounds; ///< In words, up to the game's end.
};

/// A game's sheet, and the buttons that enter a round on it.
class PadForm : public QWidget {
    Q_OBJECT

public:
    /// The form is laid out on a plan of this size.
    static constexpr QSizeF plan{408, 108};

    PadForm(const Theme& theme, QWidget* parent) : QWidget(parent), m_theme(theme) {}

    /// It is a child of the form's parent.
    virtual Sheet& sheet() const = 0;
    virtual void present(const PadSheet& sheet) = 0;

signals:
    void entered(const estaminet::ui::PadRound& round);

protected:
    TableButton* addButton(const QString& label, const std::function<void()>& effect)
    {
        auto* const button = new TableButton(m_theme, this);
        button->setLabel(label);
        PressGuard::protect(*button);
        connect(button, &TableButton::clicked, this, effect);
        return button;
    }
    qreal unit() const { return width() / plan.width(); }
    /// A place in one of the plan's three rows.
    QRect cell(int row, qreal left, qreal wide) const
    {
        return QRectF(QPointF(left, 36 * row) * unit(), QSizeF(wide, 36) * unit()).toRect();
    }

private:
    const Theme& m_theme;
};

/// What a game brings for a score pad.
struct PadParts {
    QString fileName;
    /// A sentence if no round can go that way.
    std::optional<QString> (*fault)(const PadRound&) = nullptr;
    PadState (*state)(const PadSheet&) = nullptr;
    PadForm* (*makeForm)(const Theme&, QWidget* parent) = nullptr;
};

} // namespace estaminet::ui
