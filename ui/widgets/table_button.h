#pragma once

#include "ui/cards/move_note.h"
#include "ui/cards/theme.h"
#include "ui/widgets/enter_button.h"

namespace estaminet::ui {

/// A button in the table's own look. The one with the focus is filled and ringed.
class TableButton : public EnterButton {
    Q_OBJECT

public:
    TableButton(const Theme& theme, QWidget* parent);

    /// The label is shown as typed, after the suit's symbol if there is one.
    void setLabel(const QString& label, std::optional<Suit> suit = std::nullopt);
    void setNote(const MoveNote& note);
    const QString& label() const { return m_label; }
    /// The width that shows all of the label at that height.
    qreal widthAt(qreal height) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::array<Badge, 2> badgesAt(qreal height) const;

    const Theme& m_theme;
    QString m_label;
    std::optional<Suit> m_suit;
    MoveNote m_note;
};

} // namespace estaminet::ui
