#include "app/warm_up.h"

#include "ui/look/style.h"

#include <QFontInfo>
#include <QGuiApplication>
#include <QIcon>
#include <QLibrary>
#include <QPainter>
#include <QSvgRenderer>

namespace estaminet::app {
namespace {

/// Drawn here because QIcon would need a plugin for SVG, which not every system has.
void setProgramIcon()
{
    QSvgRenderer art(QString(":/icons/estaminet.svg"));
    QList<QImage> pictures;
    for (const int side : {16, 32, 48, 128}) {
        QImage& picture = pictures.emplace_back(side, side, QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        art.render(&painter);
    }
    QMetaObject::invokeMethod(qGuiApp, [pictures] {
        QIcon icon;
        for (const QImage& picture : pictures)
            icon.addPixmap(QPixmap::fromImage(picture));
        QGuiApplication::setWindowIcon(icon);
    });
}

} // namespace

WarmUp::WarmUp()
    : m_fontConfiguration(std::async(std::launch::async, [] {
#ifdef Q_OS_LINUX
          if (const auto read = reinterpret_cast<int (*)()>(QLibrary::resolve("fontconfig", 1, "FcInit")))
              read();
#endif
      }))
{
}

std::future<void> WarmUp::finish()
{
    return std::async(std::launch::async, [configuration = std::move(m_fontConfiguration)] {
        configuration.wait();
        QFontInfo(ui::plainFont(16)).family();
        setProgramIcon();
    });
}

} // namespace estaminet::app
