#include "tests/support/drawn_text.h"

#include <QPaintEngine>
#include <QWidget>

namespace estaminet::testing {
namespace {

/// Paints nothing, and keeps the text.
class TextRecorder : public QPaintEngine, public QImage {
public:
    explicit TextRecorder(QSize size) : QPaintEngine(AllFeatures), QImage(size, Format_Mono) {}

    const QList<DrawnText>& drawn() const { return m_drawn; }

    QPaintEngine* paintEngine() const override { return const_cast<TextRecorder*>(this); }
    int devType() const override { return QInternal::UnknownDevice; }
    Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*box*/, const QPixmap& /*pixmap*/, const QRectF& /*part*/) override {}

    void drawTextItem(const QPointF& start, const QTextItem& item) override
    {
        const QRectF ink = QFontMetricsF(item.font()).tightBoundingRect(item.text());
        m_drawn.append({item.text(), state->transform().mapRect(ink.translated(start))});
    }

private:
    QList<DrawnText> m_drawn;
};

} // namespace

QList<DrawnText> textDrawnBy(QWidget& widget)
{
    TextRecorder recorder(widget.size());
    widget.render(&recorder, {}, {}, {});
    return recorder.drawn();
}

} // namespace estaminet::testing
