// Start-up, memory and wake-ups of the real program, beside an empty Qt window in the same run.

#include "tests/bench/measures.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>

#include <cstdio>

using namespace estaminet::bench;

namespace {

QStringList tableOf(const QString& game)
{
    return {"--game", game, "--number", "7"};
}

/// Until a window is painted, the black root of the display shows through it. Ours has to be green there.
bool isPainted(Display* display, Window window, bool isOurs)
{
    XImage* const corner = XGetImage(display, window, 300, 755, 1, 1, AllPlanes, ZPixmap);
    const auto pixel = XGetPixel(corner, 0, 0);
    XDestroyImage(corner);
    const auto green = (pixel >> 8U) & 0xFFU;
    return green > (isOurs ? 2 * ((pixel >> 16U) & 0xFFU) : 0);
}

/// A program from exec until its window is painted, and on until this object goes.
class Launched {
public:
    Launched(Display* display, const QString& program, const QStringList& arguments, const QString& home)
        : m_display(display)
    {
        for (const char* const variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
            qputenv(variable, home.toUtf8());
        XSync(display, True);
        QElapsedTimer clock;
        clock.start();
        m_process.start(program, arguments);
        XEvent event{};
        while (event.type != MapNotify)
            XNextEvent(display, &event);
        m_window = event.xmap.window;
        // The display says when to look. Asking it again and again would take a core from the program.
        const Damage damage = XDamageCreate(display, m_window, XDamageReportRawRectangles);
        while (!isPainted(display, m_window, program.endsWith("estaminet")))
            XNextEvent(display, &event);
        m_milliseconds = millisecondsOn(clock);
        XDamageDestroy(display, damage);
        XSync(display, True);
    }
    ~Launched()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    double milliseconds() const { return m_milliseconds; }
    QString folder() const { return "/proc/" + QString::number(m_process.processId()); }

    void resize(unsigned width, unsigned height) const
    {
        XResizeWindow(m_display, m_window, width, height);
        XSync(m_display, True);
        QThread::sleep(2);
    }

    /// With no window manager, the window gets the keyboard from here.
    void pressEnter() const
    {
        XSetInputFocus(m_display, m_window, RevertToParent, CurrentTime);
        for (const Bool isDown : {True, False})
            XTestFakeKeyEvent(m_display, XKeysymToKeycode(m_display, XK_Return), isDown, CurrentTime);
        XSync(m_display, True);
    }

    double wakeUps() const
    {
        double sum = 0;
        for (const QFileInfo& thread :
             QDir(folder() + "/task").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            sum += statusOf(thread.filePath(), "voluntary_ctxt_switches");
        return sum;
    }

private:
    Display* m_display;
    Window m_window = 0;
    QProcess m_process;
    double m_milliseconds = 0;
};

void fillHistory(const QString& home, int games)
{
    const QString folder = home + "/estaminet/history";
    QDir().mkpath(folder);
    for (int game = 0; game < games; ++game)
        QFile::copy(ESTAMINET_FIXTURES "/format-1/data/estaminet/troeven.estaminet",
                    folder + QString("/%1.estaminet").arg(game));
}

enum class Game { New, Resumed };

/// Undoes what the last start saved. A resumed game has the person to play from a whole hand.
void setSavedGames(const QString& home, Game game)
{
    for (const QString name : {"troeven", "truc"}) {
        const QString path = home + "/estaminet/" + name + ".estaminet";
        QFile::remove(path);
        if (game == Game::Resumed && !QFile::copy(ESTAMINET_FIXTURES "/resumed/" + name + ".estaminet", path))
            qFatal("cannot copy the saved game of %s", qPrintable(name));
    }
}

struct Programs {
    Display* display;
    QString empty;
    QString ours;
};

void measureStartUp(const Programs& programs, const char* name, const QStringList& arguments, Game game,
                    int pastGames = 0)
{
    const QTemporaryDir home;
    fillHistory(home.path(), pastGames);
    std::vector<double> empty;
    std::vector<double> ours;
    std::vector<double> ratios;
    for (int pair = 0; pair < 101; ++pair) {
        setSavedGames(home.path(), game);
        empty.push_back(Launched(programs.display, programs.empty, {}, home.path()).milliseconds());
        ours.push_back(Launched(programs.display, programs.ours, arguments, home.path()).milliseconds());
        ratios.push_back(ours.back() / empty.back());
    }
    std::printf("%s, %d past games: ", name, pastGames);
    std::printf("painted in %.0f ms against %.0f ms, ratio %.2f (quartiles %.2f to %.2f)\n",
                quantile(ours, 0.5), quantile(empty, 0.5), quantile(ratios, 0.5), quantile(ratios, 0.25),
                quantile(ratios, 0.75));
}

void measureRest(Display* display, const char* name, const QString& program, const QStringList& arguments)
{
    const QTemporaryDir home;
    const Launched launched(display, program, arguments, home.path());
    QThread::sleep(15); // The deal is over, and the person is to play.
    const double before = launched.wakeUps();
    QThread::sleep(10);
    std::printf("%s: %.0f wake-ups in 10 s, %.1f MiB resident, ", name, launched.wakeUps() - before,
                residentMiB(launched.folder()));
    launched.resize(1920, 1160);
    std::printf("%.1f at 1920x1160, ", residentMiB(launched.folder()));
    launched.resize(1200, 760);
    std::printf("%.1f back at its own size\n", residentMiB(launched.folder()));
}

/// Enter alone plays a game. Now and then the person thinks, and the program comes to rest.
void measurePlay(const Programs& programs, const char* name, const QStringList& arguments)
{
    const QTemporaryDir home;
    const Launched launched(programs.display, programs.ours, arguments, home.path());
    std::vector<double> resident;
    while (resident.size() < 12) {
        for (int press = 0; press < 12; ++press) {
            QThread::msleep(500);
            launched.pressEnter();
        }
        for (double before = 0; before != launched.wakeUps(); QThread::msleep(2500))
            before = launched.wakeUps();
        resident.push_back(residentMiB(launched.folder()));
    }
    std::printf("%s in play: at rest a median of %.1f MiB resident, at most %.1f; the peak is %.1f\n", name,
                quantile(resident, 0.5), quantile(resident, 1), statusOf(launched.folder(), "VmHWM") / 1024);
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList paths = QCoreApplication::arguments().mid(1);
    Display* const display = XOpenDisplay(nullptr);
    int firstEvent = 0;
    int firstError = 0;
    if (!display || !XDamageQueryExtension(display, &firstEvent, &firstError) || paths.size() != 2) {
        std::puts("Usage, on an X display with no window manager: lean_bench EMPTY_WINDOW ESTAMINET");
        return EXIT_FAILURE;
    }
    XSelectInput(display, DefaultRootWindow(display), SubstructureNotifyMask);

    const Programs programs{display, paths[0], paths[1]};
    measureStartUp(programs, "Troeven", tableOf("troeven"), Game::New);
    measureStartUp(programs, "Troeven", tableOf("troeven"), Game::New, 10000);
    measureStartUp(programs, "Le Truc", tableOf("truc"), Game::New);
    measureStartUp(programs, "Troeven, resumed", {"--game", "troeven"}, Game::Resumed);
    measureStartUp(programs, "Le Truc, resumed", {"--game", "truc"}, Game::Resumed);
    measureStartUp(programs, "the opening screen", {}, Game::New);

    measureRest(display, "the empty window", programs.empty, {});
    measureRest(display, "Troeven", programs.ours, tableOf("troeven"));
    measureRest(display, "Le Truc", programs.ours, tableOf("truc"));
    measurePlay(programs, "Troeven", tableOf("troeven"));
    measurePlay(programs, "Le Truc", tableOf("truc"));
    return EXIT_SUCCESS;
}
