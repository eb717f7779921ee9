#pragma once

#include "ui/review/chance_chart.h"
#include "ui/review/tale_button.h"
#include "ui/widgets/button_row.h"
#include "ui/widgets/on_felt.h"
#include "ui/widgets/painted_label.h"
#include "ui/widgets/pool.h"

namespace estaminet::ui {

/// What a review opens on: the turning points side by side, over a slate with the course of the game.
class StoryView : public OnFelt<> {
    Q_OBJECT

public:
    StoryView(const Record& record, const Theme& theme);

    /// There must be a tale.
    void tell(const QString& title, const QString& headline, const std::vector<Tale>& tales);
    /// Gives the focus to the first tale after that moment, or else to the first of all.
    void focusTaleAfter(Moment moment);
    QString words() const;
    ChanceChart& chart() const { return *m_chart; }
    ButtonRow& buttons() const { return *m_buttons; }

signals:
    void picked(std::optional<estaminet::Moment> moment);

private:
    TaleButton* makeButton();
    void arrange() override;

    QString m_title;
    QString m_headline;
    PaintedLabel* m_heading;
    QWidget* m_row;
    Pool<TaleButton> m_tales;
    ChanceChart* m_chart;
    ButtonRow* m_buttons;
};

} // namespace estaminet::ui
