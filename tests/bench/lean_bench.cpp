// Start-up, memory and wake-ups of the real program, beside an empty Qt window in the same run.

#include "tests/bench/measures.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <X11/Xutil.h>

#include <cstdio>

using namespace estaminet::bench;

namespace {

/// Until a window is painted, the black root of the display shows through it. A table has to be green there.
bool isPainted(Display* display, Window window, bool isTable)
{
    XImage* const corner = XGetImage(display, window, 300, 600, 1, 1, AllPlanes, ZPixmap);
    const auto pixel = XGetPixel(corner, 0, 0);
    XDestroyImage(corner);
    const auto green = (pixel >> 8U) & 0xFFU;
    return green > (isTable ? 2 * ((pixel >> 16U) & 0xFFU) : 0);
}

/// A program from exec until its window is painted, and on until this object goes.
class Launched {
public:
    Launched(Display* display, const QString& program, const QString& home)
    {
        QFile::remove(home + "/estaminet/troeven.estaminet");
        for (const char* const variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
            qputenv(variable, home.toUtf8());
        XSync(display, True);
        QElapsedTimer clock;
        clock.start();
        m_process.start(program, {"--game", "troeven", "--number", "7"});
        XEvent event{};
        while (event.type != MapNotify)
            XNextEvent(display, &event);
        while (!isPainted(display, event.xmap.window, program.endsWith("estaminet")))
            QThread::usleep(500);
        m_milliseconds = millisecondsOn(clock);
    }
    ~Launched()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    double milliseconds() const { return m_milliseconds; }
    QString folder() const { return "/proc/" + QString::number(m_process.processId()); }

    double wakeUps() const
    {
        double sum = 0;
        for (const QFileInfo& thread :
             QDir(folder() + "/task").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            sum += statusOf(thread.filePath(), "voluntary_ctxt_switches");
        return sum;
    }

private:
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

void printRatio(const std::vector<std::pair<double, double>>& pairs)
{
    std::vector<double> empty;
    std::vector<double> ours;
    std::vector<double> ratios;
    for (const auto& [ofEmpty, ofOurs] : pairs) {
        empty.push_back(ofEmpty);
        ours.push_back(ofOurs);
        ratios.push_back(ours.back() / empty.back());
    }
    std::printf("painted in %.0f ms against %.0f ms, ratio %.2f (quartiles %.2f to %.2f)\n",
                quantile(ours, 0.5), quantile(empty, 0.5), quantile(ratios, 0.5), quantile(ratios, 0.25),
                quantile(ratios, 0.75));
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList programs = QCoreApplication::arguments().mid(1);
    Display* const display = XOpenDisplay(nullptr);
    if (!display || programs.size() != 2) {
        std::puts("Usage, on an X display with no window manager: lean_bench EMPTY_WINDOW ESTAMINET");
        return EXIT_FAILURE;
    }
    XSelectInput(display, DefaultRootWindow(display), SubstructureNotifyMask);

    for (const int games : {0, 1000, 10000}) {
        const QTemporaryDir home;
        fillHistory(home.path(), games);
        std::vector<std::pair<double, double>> pairs(31);
        for (auto& [empty, ours] : pairs) {
            empty = Launched(display, programs[0], home.path()).milliseconds();
            ours = Launched(display, programs[1], home.path()).milliseconds();
        }
        std::printf("start-up with %d past games: ", games);
        printRatio(pairs);
    }

    for (const QString& program : programs) {
        const QTemporaryDir home;
        const Launched launched(display, program, home.path());
        QThread::sleep(15); // The deal is over, and the person is to play.
        const double before = launched.wakeUps();
        QThread::sleep(10);
        std::printf("%s: %.1f MiB resident, %.0f wake-ups in 10 s\n",
                    qPrintable(QFileInfo(program).fileName()), residentMiB(launched.folder()),
                    launched.wakeUps() - before);
    }
    return EXIT_SUCCESS;
}
