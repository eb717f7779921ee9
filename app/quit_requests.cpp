#include "app/quit_requests.h"

#include <QCloseEvent>
#include <QGuiApplication>
#include <QSessionManager>
#include <QSocketNotifier>
#include <QWidget>

#ifdef Q_OS_UNIX
#include <unistd.h>

#include <csignal>
#endif

namespace estaminet::app {
namespace {

#ifdef Q_OS_UNIX
/// A signal handler may do next to nothing, so it wakes the event loop through a pipe.
void quitOnSignals(QObject& owner)
{
    static std::array<int, 2> ends;
    if (::pipe(ends.data()) != 0)
        return;
    QObject::connect(new QSocketNotifier(ends[0], QSocketNotifier::Read, &owner), &QSocketNotifier::activated,
                     [] {
                         if (char byte = 0; ::read(ends[0], &byte, 1) == 1)
                             QCoreApplication::quit();
                     });
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
        std::signal(number, [](int) { [[maybe_unused]] const auto written = ::write(ends[1], "", 1); });
}
#endif

} // namespace

void closeOnRequest(QWidget& window)
{
#ifdef Q_OS_UNIX
    quitOnSignals(window);
#endif
    // Another program may yet stop the logout, so the window saves as for closing, but stays.
    QObject::connect(qGuiApp, &QGuiApplication::commitDataRequest, &window,
                     [&window](QSessionManager& session) {
                         QCloseEvent closing;
                         QCoreApplication::sendEvent(&window, &closing);
                         if (!closing.isAccepted() && session.allowsInteraction())
                             session.cancel();
                     });
}

} // namespace estaminet::app
