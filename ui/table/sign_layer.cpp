#include "ui/table/sign_layer.h"

#include "ui/look/boxes.h"
#include "ui/look/style.h"
#include "ui/look/text_size.h"
#include "ui/scene/flight.h"
#include "ui/table/signs.h"

#include <QPainter>
#include <QTextBoundaryFinder>

namespace estaminet::ui {
namespace {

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

/// The first of the places that hide least of what a person needs to see.
const Sign& clearest(const std::vector<Sign>& places, const std::vector<QRectF>& needed)
{
    return *std::ranges::min_element(places, {}, [&needed](const Sign& place) {
        qreal hidden = 0;
        for (const QRectF& each : needed)
            hidden += (each & place.box).width() * (each & place.box).height();
        return hidden;
    });
}

/// The cards that lie face up, the name plates, and about as much as the buttons take.
std::vector<QRectF> whatIsNeeded(const Scene& scene, const Metrics& metrics)
{
    const qreal unit = metrics.unit();
    std::vector<QRectF> boxes;
    for (const PlacedCard& card : scene.cards) {
        if (card.face)
            boxes.push_back(shrunk(poseOf(card.spot, metrics).outline().boundingRect(), 10 * unit));
    }
    for (const Plate& plate : scene.plates)
        boxes.push_back(centredOn(metrics.pointOf(plate.spot), QSizeF(150, 48) * unit));
    const QSizeF buttons(120.0 * static_cast<qreal>(scene.choices.size()), 38);
    boxes.push_back(centredOn(metrics.pointOf(scene.choicesSpot), buttons * unit));
    return boxes;
}

/// Advice takes the place of the question, unless it has to lie elsewhere.
std::vector<Sign> promptsOf(const Scene& scene, const QString& refusal, const Metrics& metrics)
{
    using sign::Tone;
    const Tone tone = !refusal.isEmpty()       ? Tone::Refusal
                      : scene.advice.isEmpty() ? Tone::Question
                                               : Tone::Advice;
    const QString& text = tone == Tone::Refusal  ? refusal
                          : tone == Tone::Advice ? scene.advice
                                                 : scene.prompt;
    if (text.isEmpty())
        return {};
    const std::vector<Sign> places = sign::prompt(text, tone, scene, metrics);
    const std::vector<QRectF> needed = whatIsNeeded(scene, metrics);
    const Sign& chosen = clearest(places, needed);
    if (tone != Tone::Advice || &chosen == places.data() || scene.prompt.isEmpty())
        return {chosen};
    return {chosen, sign::prompt(scene.prompt, Tone::Question, scene, metrics).front()};
}

void showSigns(Pool<PaintedLabel>& labels, const std::vector<Sign>& signs)
{
    labels.resize(signs.size());
    for (std::size_t at = 0; at < signs.size(); ++at)
        labels[at].present(signs[at].words, signs[at].box, signs[at].drawing);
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

    const std::vector<Sign> prompts = promptsOf(scene, refusal, metrics);
    std::vector<Sign> captions;
    captions.reserve(scene.captions.size());
    for (const Caption& caption : scene.captions)
        captions.push_back(sign::caption(caption, metrics));
    std::vector<Sign> footnote;
    if (!m_footnoteText.isEmpty())
        footnote.push_back(sign::footnote(m_footnoteText, metrics));
    std::vector<Sign> bubbles;
    for (const Speech& speech : scene.speech) {
        if (speech.isTalk && !m_showsTalk)
            continue;
        std::vector<QRectF> needed = whatIsNeeded(scene, metrics);
        for (const std::vector<Sign>* const others : {&captions, &footnote})
            std::ranges::transform(*others, std::back_inserter(needed), &Sign::box);
        const QString words = tr("%1: “%2”").arg(speech.speaker, speech.text);
        bubbles.push_back(clearest(sign::speech(words, speech, metrics), needed));
    }
    std::vector<Sign> notice;
    if (scene.notice)
        notice.push_back(sign::notice(*scene.notice, scene.noticeSpot, metrics));
    // What a prompt or a notice lies on is taken away until it has gone, so that no half of a word shows.
    for (const std::vector<Sign>* const greater : {&prompts, &std::as_const(notice)}) {
        for (std::vector<Sign>* const lesser : {&captions, &bubbles, &footnote}) {
            std::erase_if(*lesser, [&](const Sign& each) {
                return !greater->empty() &&
                       shrunk(each.box, 7 * metrics.unit()).intersects(greater->front().box);
            });
        }
    }
    showSigns(m_captions, captions);
    showSigns(m_speech, bubbles);
    showSigns(m_prompt, prompts);
    showSigns(m_notice, notice);
    showSigns(m_footnote, footnote);
}

QRect SignLayer::noticeBox() const
{
    return m_notice.inUse().empty() ? QRect() : m_notice[0].geometry();
}

std::vector<QRect> SignLayer::seatBoxes() const
{
    std::vector<QRect> boxes;
    for (const Pool<PaintedLabel>* const labels : {&m_plates, &m_speech})
        std::ranges::transform(labels->inUse(), std::back_inserter(boxes), &PaintedLabel::geometry);
    return boxes;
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
        const QFont small = plainFont(12.5 * unit * textSize());
        const bool showsDetails = !plate.details.empty() && pill.height() > 2.1 * small.pixelSize();
        const qreal pitch = std::max({18 * unit, 14.5 * unit * textSize(), 1.0 * small.pixelSize()});
        const qreal indent = plate.portrait ? 60 : 47;
        QRectF line(pill.left() + indent * unit, 0, (155 - indent) * unit, pitch);
        line.moveTop(pill.center().y() - (showsDetails ? pitch : pitch / 2));
        const QRectF nameLine = line.adjusted(0, 0, plate.deals || plate.called ? -8 * unit : 0, 0);
        QFont nameFont = boldFont(16 * unit * textSize());
        // A long name gives up its weight before its letters.
        nameFont.setBold(fitsLine(plate.name, nameFont, nameLine.width()));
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
