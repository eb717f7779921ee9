#pragma once

#include "ui/look/theme.h"
#include "ui/scene/scene.h"
#include "ui/widgets/plaque.h"
#include "ui/widgets/pool.h"

#include <QCoreApplication>

namespace estaminet::ui {

/// The words on a table widget: name plates, captions, speech, the prompt and the notice.
class SignLayer {
    Q_DECLARE_TR_FUNCTIONS(SignLayer)

public:
    SignLayer(QWidget& table, const Theme& theme);

    /// A warning takes the place of the scene's prompt.
    void present(const Scene& scene, const QString& warning);
    /// A few lines in the corner that hold for the whole game.
    void setFootnote(const QString& text) { m_footnoteText = text; }
    /// The notice's place, or a null rectangle.
    QRect noticeBox() const;

private:
    void presentPlate(Plaque& plaque, const Plate& plate, const Metrics& metrics) const;

    QWidget& m_table;
    const Theme& m_theme;
    Pool<Plaque> m_plates;
    Pool<Plaque> m_captions;
    Pool<Plaque> m_speech;
    Pool<Plaque> m_prompt;
    Pool<Plaque> m_notice;
    Pool<Plaque> m_footnote;
    QString m_footnoteText;
    std::vector<Plate> m_platesOnShow;
    QSize m_sizeOnShow;
};

} // namespace estaminet::ui
