#include "ui/look/laid_out_text.h"

#include <QCache>
#include <QCoreApplication>
#include <QPaintEngine>
#include <QPainter>
#include <QRawFont>

#include <cmath>

namespace estaminet::ui {
namespace {

constexpr int layoutPixels = 50;

/// Full hinting would round the widths of letters, differently in every size.
QFont withTrueWidths(QFont font)
{
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

QFont inLayoutSize(QFont font)
{
    font.setPixelSize(layoutPixels);
    return withTrueWidths(font);
}

qreal scaleOf(const QFont& font)
{
    return static_cast<qreal>(font.pixelSize()) / layoutPixels;
}

/// These are kept, since each keeps the letters that it has drawn.
QRawFont resized(const QRawFont& font, int pixels)
{
    static QCache<std::pair<QRawFont, int>, QRawFont> kept(32);
    if (const QRawFont* const found = kept.object({font, pixels}))
        return *found;
    if (kept.isEmpty())
        qAddPostRoutine([] { kept.clear(); }); // Fonts must go before the application does.
    QRawFont sized = font;
    sized.setPixelSize(pixels);
    kept.insert({font, pixels}, new QRawFont(sized));
    return sized;
}

qreal shareBefore(Qt::Alignment alignment, Qt::AlignmentFlag middle, Qt::AlignmentFlag end)
{
    if (alignment.testFlag(middle))
        return 0.5;
    return alignment.testFlag(end) ? 1 : 0;
}

} // namespace

LaidOutText::LaidOutText(const QString& text, const QFont& font, std::optional<qreal> width)
    : m_font(withTrueWidths(font)),
      m_scale(scaleOf(font)),
      m_layout(QString(text).replace('\t', ' ').replace('\n', width ? QChar::LineSeparator : QChar::Space),
               inLayoutSize(font))
{
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(width ? QTextOption::WordWrap : QTextOption::NoWrap);
    option.setFlags(width ? QTextOption::Flags() : QTextOption::IncludeTrailingSpaces);
    m_layout.setTextOption(option);
    m_layout.setCacheEnabled(true);
    m_layout.beginLayout();
    for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine())
        line.setLineWidth(std::max(0.0, width.value_or(0)) / m_scale);
    m_layout.endLayout();
}

/// Whole pixels, and the same whatever other fonts a line needs, so that lines are evenly spaced.
qreal LaidOutText::pitch() const
{
    return std::ceil(m_scale * QFontMetricsF(m_layout.font()).lineSpacing() - 0.25);
}

QSizeF LaidOutText::size() const
{
    qreal width = 0;
    for (int line = 0; line < m_layout.lineCount(); ++line)
        width = std::max(width, m_layout.lineAt(line).horizontalAdvance());
    return {m_scale * width, pitch() * m_layout.lineCount()};
}

void LaidOutText::draw(QPainter& painter, const QRectF& box, Qt::Alignment alignment) const
{
    const qreal top = box.top() + (box.height() - size().height()) *
                                      shareBefore(alignment, Qt::AlignVCenter, Qt::AlignBottom);
    for (int at = 0; at < m_layout.lineCount(); ++at) {
        const QTextLine line = m_layout.lineAt(at);
        const qreal room = box.width() - m_scale * line.horizontalAdvance();
        drawLine(painter, line,
                 {box.left() + room * shareBefore(alignment, Qt::AlignHCenter, Qt::AlignRight),
                  top + at * pitch()});
    }
}

void LaidOutText::drawLine(QPainter& painter, const QTextLine& line, QPointF corner) const
{
    const QPointF baseline = corner + QPointF(0, m_scale * QFontMetricsF(m_layout.font()).ascent());
    // In a document, text must stay text.
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        painter.setFont(m_font);
        painter.drawText(baseline, m_layout.text().mid(line.textStart(), line.textLength()).trimmed());
        return;
    }
    for (QGlyphRun run : line.glyphRuns()) {
        QList<QPointF> places = run.positions();
        for (QPointF& place : places)
            place = m_scale * (place - QPointF(0, line.ascent()));
        run.setPositions(places);
        run.setRawFont(resized(run.rawFont(), m_font.pixelSize()));
        painter.drawGlyphRun(baseline, run);
    }
}

QString LaidOutText::shortened(const QString& text, const QFont& font, qreal width)
{
    return QFontMetricsF(inLayoutSize(font)).elidedText(text, Qt::ElideMiddle, width / scaleOf(font));
}

} // namespace estaminet::ui
