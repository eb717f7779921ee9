#include "app/io/console.h"
#include "app/launch.h"
#include "app/quit_requests.h"
#include "app/shell/main_window.h"
#include "app/sound/speaker.h"
#include "ui/games.h"

#include <QApplication>
#include <QIcon>
#include <QPainter>
#include <QSvgRenderer>

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace estaminet;

namespace {

/// Drawn here because QIcon would need a plugin for SVG, which not every system has.
QIcon programIcon()
{
    QSvgRenderer art(QString(":/icons/estaminet.svg"));
    QIcon icon;
    for (const int side : {16, 32, 48, 128}) {
        QPixmap picture(side, side);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        art.render(&painter);
        painter.end();
        icon.addPixmap(picture);
    }
    return icon;
}

} // namespace

int main(int argc, char* argv[])
{
    io::useStandardStreams();
    io::failOnLostOutput();
    QCoreApplication::setApplicationName("estaminet");
    QCoreApplication::setApplicationVersion(ESTAMINET_VERSION);
    app::Launch::checkWithoutDisplay(argc, argv);

#ifdef __GLIBC__
    // Otherwise every thread that has ever searched for a move keeps the megabytes of its tables.
    mallopt(M_MMAP_THRESHOLD, 512 * 1024);
#endif
#ifdef Q_OS_LINUX
    // With no session bus there is no global menu, and looking for one would first start a bus.
    if (!qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS"))
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeMenuBar);
#endif
    const QApplication application(argc, argv);
#ifdef Q_OS_WIN
    // When Qt's Windows style first lights up a row of a list, it makes a hidden window that takes the
    // keyboard.
    QApplication::setStyle("Fusion");
#endif
    const auto launch = app::Launch::fromCommandLine();
    io::leaveConsole();
    QGuiApplication::setWindowIcon(programIcon());
    QGuiApplication::setDesktopFileName("estaminet");

    app::Speaker speaker;
    app::MainWindow window(app::Folders::standard());
    QObject::connect(&window, &app::MainWindow::sounded,
                     [&speaker](ui::Sound sound, double volume) { speaker.play(sound, volume); });
    app::closeOnRequest(window);
    window.navigator().setNextNumber(launch.number);
    if (const GameType* const type = findGameType(launch.game))
        window.navigator().play(*type);
    else
        window.navigator().showOpening();
    if (!launch.file.isEmpty())
        window.navigator().openFile(launch.file);
    window.show();
    return QApplication::exec();
}
