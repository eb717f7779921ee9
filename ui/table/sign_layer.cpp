#include "ui/table/sign_layer.h"

#include "ui/look/style.h"

#include <QPainter>
#include <QPainterPath>
#include <QTextBoundaryFinder>

namespace estaminet::ui {
namespace {

QRectF centredOn(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

QRectF shrunk(const QRectF& box, qreal by)
{
    return box.adjusted(by, by, -by, -by);
}

QString initialOf(const QString& name)
{
    for (QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, name);
         letters.position() < name.size();) {
        const qsizetype start = letters.position();
        const QString letter = name.mid(start, letters.toNextBoundary() - start);
        if (letter.front().isLetterOrNumber() || letter.front().isSurrogate())
            return letter.toUpper();
    }
    return name.left(1);
}

void presentCaption(PaintedLabel& label, const Caption& caption, const Metrics& metrics)
{
    const qreal unit = metrics.unit();
    const QFont font = plainFont(14 * unit);
    const QStringList lines = caption.text.split('\n');
    const qreal pitch = 1.25 * font.pixelSize();
    const QSizeF size(caption.width * unit, pitch * static_cast<qreal>(lines.size()) + 2);
    label.present(caption.text, centredOn(metrics.pointOf(caption.spot), size),
                  [=](QPainter& painter, const QRectF& box) {
                      QRectF row(0, 1, box.width(), pitch);
                      for (const QString& line : lines) {
                          drawLine(painter, row, line, font, colour::faded);
                          row.translate(0, pitch);
                      }
                  });
}

/// The box for a prompt or advice. It is no wider than the name plates at the sides allow, and grows upwards,
/// so that it keeps clear of the hand and the buttons.
QRectF promptBox(const QString& text, const QFont& font, QSizeF padding, const Scene& scene,
                 const Metrics& metrics)
{
    const qreal unit = metrics.unit();
    const qreal sides = scene.plates.size() > 2 ? 352 : 16;
    const qreal widest =
        std::min(metrics.size().width() - (sides + padding.width()) * unit, 45.0 * font.pixelSize());
    const QPointF centre = metrics.pointOf(scene.promptSpot);
    QRectF box = centredOn(centre, paragraphSize(text, font, widest) + padding * unit);
    box.moveBottom(centre.y() + 18 * unit);
    return box;
}

void presentPrompt(PaintedLabel& label, const QString& text, bool warns, const Scene& scene,
                   const Metrics& metrics)
{
    const qreal unit = metrics.unit();
    const QFont font = warns ? boldFont(16 * unit) : plainFont(16 * unit);
    label.present(text, promptBox(text, font, {36, 11}, scene, metrics),
                  [=](QPainter& painter, const QRectF& box) {
                      fillRounded(painter, box, 17 * unit, warns ? colour::cream : colour::shade);
                      drawParagraph(painter, box.adjusted(17 * unit, 0, -17 * unit, 0), text, font,
                                    warns ? colour::redInk : colour::cream);
                  });
}

void presentAdvice(PaintedLabel& label, const Scene& scene, const Metrics& metrics)
{
    const QString text = scene.advice;
    const qreal unit = metrics.unit();
    const QFont font = plainFont(16 * unit);
    label.present(
        text, promptBox(text, font, {32, 16}, scene, metrics), [=](QPainter& painter, const QRectF& area) {
            fillRounded(painter, shrunk(area, 1.5 * unit), 10 * unit, colour::cream, colour::gold,
                        2.5 * unit);
            drawParagraph(painter, area.adjusted(15 * unit, 0, -15 * unit, 0), text, font, colour::blueInk);
        });
}

void presentSpeech(PaintedLabel& label, const QString& words, const Speech& speech, const Metrics& metrics)
{
    const qreal unit = metrics.unit();
    const QFont font = speech.isTalk ? penFont(17 * unit) : boldFont(17 * unit);
    const qreal tail = 14 * unit;
    const qreal widest = speech.tail == Qt::BottomEdge ? 128 : 270;
    const QSizeF size = paragraphSize(speech.text, font, widest * unit) + QSizeF(34, 24) * unit;

    // The bubble is laid out around its tip at the origin.
    QRectF bubble(QPointF(speech.tail == Qt::LeftEdge ? tail : -tail - size.width(), -size.height() / 2),
                  size);
    if (speech.tail == Qt::BottomEdge)
        bubble.moveBottomLeft({-36 * unit, -tail});
    const QPointF root = speech.tail == Qt::BottomEdge
                             ? QPointF(0, -1.2 * tail)
                             : QPointF(std::copysign(1.2 * tail, bubble.center().x()), 0);
    const QPointF spread = QPointF(root.y(), root.x()) * 0.6;
    const QPolygonF pointer{{{0, 0}, root + spread, root - spread}};
    const QRectF whole = shrunk(bubble | pointer.boundingRect(), -7 * unit);

    label.present(words, whole.translated(metrics.pointOf(speech.tip)),
                  [=](QPainter& painter, const QRectF&) {
                      painter.translate(-whole.topLeft());
                      drawShadow(painter, bubble, 14 * unit, 6 * unit);
                      fillRounded(painter, bubble, 14 * unit, colour::cream);
                      painter.drawPolygon(pointer);
                      drawParagraph(painter, bubble.adjusted(16 * unit, 0, -16 * unit, 0), speech.text, font,
                                    colour::black);
                  });
}

void presentNotice(PaintedLabel& label, const Notice& notice, const Spot& spot, const Metrics& metrics)
{
    const qreal unit = metrics.unit();
    const QFont font = plainFont(16 * unit);
    const qreal textWidth = 410 * unit;
    const qreal detailHeight = paragraphSize(notice.detail, font, textWidth).height();
    const QSizeF size(textWidth + 60 * unit, detailHeight + 100 * unit);
    label.present(
        notice.title + '\n' + notice.detail, centredOn(metrics.pointOf(spot), size),
        [=](QPainter& painter, const QRectF& box) {
            const QRectF card = shrunk(box, 10 * unit);
            drawShadow(painter, card, 12 * unit, 10 * unit);
            fillRounded(painter, card, 12 * unit, colour::cream);
            fillRounded(painter, shrunk(card, 6 * unit), 7 * unit, Qt::NoBrush, colour::gold, 1.3 * unit);
            QRectF line(box.center().x() - textWidth / 2, card.top() + 16 * unit, textWidth, 38 * unit);
            drawLine(painter, line, notice.title, titleFont(26 * unit), colour::blueInk);
            line.translate(0, 43 * unit);
            line.setHeight(detailHeight);
            drawParagraph(painter, line, notice.detail, font, colour::black);
        });
}

void presentFootnote(PaintedLabel& label, const QString& text, const Metrics& metrics)
{
    const qreal unit = metrics.unit();
    const QFont font = plainFont(13 * unit);
    QRectF box(QPointF(), paragraphSize(text, font, 300 * unit));
    box.moveTopRight({metrics.size().width() - 14 * unit, 10 * unit});
    label.present(text, box, [=](QPainter& painter, const QRectF& area) {
        drawParagraph(painter, area, text, font, QColor(251, 246, 233, 170), Qt::AlignRight);
    });
}

} // namespace

SignLayer::SignLayer(QWidget& table, const Theme& theme)
    : m_table(table),
      m_theme(theme),
      m_plates(&table),
      m_captions(&table),
      m_speech(&table),
      m_prompt(&table),
      m_notice(&table),
      m_footnote(&table)
{
}

void SignLayer::setTableSize(QSize size)
{
    m_tableSize = size;
    m_platesOnShow.clear();
}

void SignLayer::present(const Scene& scene, const QString& refusal)
{
    if (!m_tableSize)
        return;
    const Metrics metrics(*m_tableSize);
    m_plates.resize(scene.plates.size());
    // Plates lie all round the table, so painting them for every beat would slow a deal down.
    for (std::size_t at = 0; at < scene.plates.size(); ++at) {
        if (at >= m_platesOnShow.size() || scene.plates[at] != m_platesOnShow[at])
            presentPlate(m_plates[at], scene.plates[at], metrics);
    }
    m_platesOnShow = scene.plates;
    m_captions.resize(scene.captions.size());
    for (std::size_t at = 0; at < scene.captions.size(); ++at)
        presentCaption(m_captions[at], scene.captions[at], metrics);
    std::vector<Speech> said = scene.speech;
    std::erase_if(said, [this](const Speech& speech) { return speech.isTalk && !m_showsTalk; });
    m_speech.resize(said.size());
    for (std::size_t at = 0; at < said.size(); ++at) {
        const Speech& speech = said[at];
        presentSpeech(m_speech[at], tr("%1: “%2”").arg(speech.speaker, speech.text), speech, metrics);
    }

    const QString& prompt = refusal.isEmpty() ? scene.prompt : refusal;
    const bool advises = refusal.isEmpty() && !scene.advice.isEmpty();
    m_prompt.resize(advises || !prompt.isEmpty() ? 1 : 0);
    for (PaintedLabel* const label : m_prompt.inUse()) {
        if (advises)
            presentAdvice(*label, scene, metrics);
        else
            presentPrompt(*label, prompt, !refusal.isEmpty(), scene, metrics);
    }
    m_notice.resize(scene.notice ? 1 : 0);
    for (PaintedLabel* const label : m_notice.inUse())
        presentNotice(*label, *scene.notice, scene.noticeSpot, metrics);
    m_footnote.resize(m_footnoteText.isEmpty() ? 0 : 1);
    for (PaintedLabel* const label : m_footnote.inUse())
        presentFootnote(*label, m_footnoteText, metrics);
}

QRect SignLayer::noticeBox() const
{
    return m_notice.inUse().empty() ? QRect() : m_notice[0].geometry();
}

void SignLayer::presentPlate(PaintedLabel& label, const Plate& plate, const Metrics& metrics) const
{
    const qreal unit = metrics.unit();
    const QSizeF portraitSize = QSizeF(62, 62) * unit;
    if (plate.portrait)
        m_theme.portraits().prepare(*plate.portrait, portraitSize.width() * m_table.devicePixelRatioF());
    const auto drawing = [plate, unit, portraitSize, &theme = m_theme](QPainter& painter, const QRectF& box) {
        const QRectF pill = centredOn(box.center(), QSizeF(160, 48) * unit);
        fillRounded(painter, pill, 24 * unit, colour::shade, plate.hasTurn ? colour::gold : Qt::transparent,
                    2.6 * unit);
        const QColor side = plate.isViewersSide ? colour::gold : colour::sky;
        const QPointF face(pill.left() + 24 * unit, pill.center().y());
        if (plate.portrait) {
            theme.portraits().draw(painter, *plate.portrait, centredOn(face, portraitSize), side);
        } else {
            const QRectF disc = centredOn(face, QSizeF(33, 33) * unit);
            fillRounded(painter, disc, disc.width() / 2, side);
            drawLine(painter, disc, initialOf(plate.name), boldFont(16 * unit), colour::black);
        }
        // On a very small table there is room for the name alone.
        const QFont small = plainFont(12.5 * unit);
        const bool showsDetails = !plate.details.empty() && pill.height() > 2.1 * small.pixelSize();
        const qreal pitch = std::max(18 * unit, 1.0 * small.pixelSize());
        const qreal indent = plate.portrait ? 60 : 47;
        QRectF line(pill.left() + indent * unit, 0, (155 - indent) * unit, pitch);
        line.moveTop(pill.center().y() - (showsDetails ? pitch : pitch / 2));
        const QRectF nameLine = line.adjusted(0, 0, plate.deals || plate.called ? -8 * unit : 0, 0);
        QFont nameFont = boldFont(16 * unit);
        // A long name gives up its weight before its letters.
        nameFont.setBold(lineWidth(plate.name, nameFont) < 1.25 * nameLine.width());
        drawLine(painter, nameLine, plate.name, nameFont, colour::cream, Qt::AlignLeft);
        const QString details = plate.details.join(" · ");
        const bool allFit = lineWidth(details, small) <= line.width();
        if (showsDetails) {
            drawLine(painter, line.translated(0, pitch), allFit ? details : plate.details.front(), small,
                     plate.hasTurn ? colour::gold : colour::faded, Qt::AlignLeft);
        }

        if (!plate.deals && !plate.called)
            return;
        const QRectF token = centredOn(pill.topRight() + QPointF(-5, 3) * unit, QSizeF(26, 26) * unit);
        fillRounded(painter, token, token.width() / 2, colour::cream, colour::gold, 2 * unit);
        if (plate.called)
            theme.cards().deck().drawSuit(painter, *plate.called, shrunk(token, 4.5 * unit));
        else //: The letter on the dealer's token.
            drawLine(painter, token, tr("D"), titleFont(15 * unit), colour::black);
    };
    label.present(plate.description, centredOn(metrics.pointOf(plate.spot), QSizeF(178, 70) * unit), drawing);
}

} // namespace estaminet::ui
