#pragma once

#include <QByteArray>
#include <QRectF>
#include <QString>

#include <memory>

class QPainter;

namespace estaminet::ui {

/// An SVG file of named pictures, parsed when it is first used. Copies share it, and threads take turns.
class SvgArt {
public:
    explicit SvgArt(QByteArray svg);

    /// Has another thread parse it.
    void prepare() const;
    bool has(const QString& id) const;
    /// The picture's size as the file shows it.
    QSizeF sizeOf(const QString& id) const;
    void draw(QPainter& painter, const QString& id, const QRectF& box) const;
    /// Draws it where it lies in its group, if it is there at all.
    void drawInPlace(QPainter& painter, const QString& id) const;

private:
    struct Document;

    std::shared_ptr<Document> m_document;
};

} // namespace estaminet::ui
