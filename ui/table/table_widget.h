#pragma once

#include "ui/table/card_layer.h"
#include "ui/table/input_gate.h"
#include "ui/table/last_trick_view.h"
#include "ui/table/sign_layer.h"
#include "ui/widgets/table_button.h"

namespace estaminet::ui {

/// The cloth and all that lies on it. It shows scenes, and reports what the person chooses.
class TableWidget : public QWidget {
    Q_OBJECT

public:
    TableWidget(const Theme& theme, AnimationQueue& queue, QWidget* parent);
    ~TableWidget() override;

    const Scene& scene() const { return m_scene; }
    const std::vector<Sprite>& sprites() const { return m_cards.sprites(); }
    void setFootnote(const QString& text);
    /// Whether each scene draws the focus from wherever it is in the window.
    void setTakesFocus(bool takes) { m_takesFocus = takes; }
    /// Returns false if nothing lies over the table.
    bool closeTopmost();

public slots:
    /// Says why something cannot be done, until the next scene.
    void warn(const QString& reason);
    void toggleLastTrick();
    /// Gives the focus to what Enter should do now.
    void focusDefault();

signals:
    void chosen(const estaminet::ui::Command& command);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* /*event*/) override { focusDefault(); }
    // The focus passes through the table with every scene, and QWidget would repaint all of it each time.
    void focusInEvent(QFocusEvent* /*event*/) override {}
    void focusOutEvent(QFocusEvent* /*event*/) override {}

private:
    void giveFocus(QWidget& target) const;
    void begin(const Beat& beat, bool withMotion);
    TableButton* makeChoiceButton();
    void adopt(QWidget* button);
    void choose(const Command& command);
    void placeChoices();
    bool moveFocus(int key);

    const Theme& m_theme;
    InputGate m_gate;
    FeltSurface m_felt;
    CardLayer m_cards;
    SignLayer m_signs;
    Pool<TableButton> m_choices;
    LastTrickView* m_lastTrick;
    Scene m_scene;
    QString m_warning;
    bool m_takesFocus = true;
};

} // namespace estaminet::ui
