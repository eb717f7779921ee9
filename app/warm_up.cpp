#include "app/warm_up.h"

#include "ui/look/prepared.h"
#include "ui/look/style.h"

#include <QFontInfo>
#include <QGuiApplication>
#include <QIcon>
#include <QLibrary>
#include <QPainter>
#include <QSvgRenderer>
#include <QTimer>

namespace estaminet::app {
namespace {

/// Drawn here because QIcon would need a plugin for SVG, which not every system has.
void drawProgramIcon()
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
{
    m_work = std::async(std::launch::async, [menuFont = m_menuFont.get_future()]() mutable {
#ifdef Q_OS_LINUX
        if (const auto read = reinterpret_cast<int (*)()>(QLibrary::resolve("fontconfig", 1, "FcInit")))
            read();
#endif
        const QFont font = menuFont.get();
        ui::plainFont(16);
        QFontInfo(font).family();
    });
}

std::future<void> WarmUp::finish()
{
    m_menuFont.set_value(QGuiApplication::font());
    return std::move(m_work);
}

void setProgramIconSoon()
{
    QTimer::singleShot(std::chrono::milliseconds(100), [] { ui::doInSpareTime(drawProgramIcon); });
}

} // namespace estaminet::app
