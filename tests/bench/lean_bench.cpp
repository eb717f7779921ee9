// Start-up, memory and wake-ups of the real program, beside an empty Qt window in the same run.

#include "tests/bench/measures.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <X11/Xlib.h>

#include <cstdio>

using namespace estaminet::bench;

namespace {

/// A program from exec until its window is mapped, and on until this object goes.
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
        m_milliseconds = static_cast<double>(clock.nsecsElapsed()) / 1e6;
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
        std::vector<double> empty;
        std::vector<double> ours;
        std::vector<double> ratios;
        for (int pair = 0; pair < 31; ++pair) {
            empty.push_back(Launched(display, programs[0], home.path()).milliseconds());
            ours.push_back(Launched(display, programs[1], home.path()).milliseconds());
            ratios.push_back(ours.back() / empty.back());
        }
        std::printf(
            "start-up with %5d past games: %.0f ms against %.0f ms, ratio %.2f (quartiles %.2f to %.2f)\n",
            games, quantile(ours, 0.5), quantile(empty, 0.5), quantile(ratios, 0.5), quantile(ratios, 0.25),
            quantile(ratios, 0.75));
    }

    for (const QString& program : programs) {
        const QTemporaryDir home;
        const Launched launched(display, program, home.path());
        QThread::sleep(12); // The deal is over, and the person is to play.
        const double before = launched.wakeUps();
        QThread::sleep(10);
        std::printf("%s: %.1f MiB resident, %.0f wake-ups in 10 s\n",
                    qPrintable(QFileInfo(program).fileName()), residentMiB(launched.folder()),
                    launched.wakeUps() - before);
    }
    return EXIT_SUCCESS;
}
