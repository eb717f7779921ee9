#include "ui/adapters/background_job.h"

#include <QTest>

#include <latch>

using estaminet::ui::BackgroundJob;

class BackgroundJobs : public QObject {
    Q_OBJECT

private slots:
    void nobodyWaitsForAnAbandonedJobOrHearsFromIt()
    {
        const auto begun = std::make_shared<std::latch>(1);
        const auto released = std::make_shared<std::latch>(1);
        const auto reported = std::make_shared<std::latch>(1);
        bool heard = false;
        {
            BackgroundJob job;
            job.run([=, &heard](const std::stop_token&, const BackgroundJob::Report& report) {
                begun->count_down();
                released->wait(); // It ignores the stop, so a destructor that waited would never return.
                report([&heard] { heard = true; });
                reported->count_down();
            });
            begun->wait();
        }
        released->count_down();
        reported->wait();
        QCoreApplication::processEvents();
        QVERIFY(!heard);
    }

    void aJobBeginsOnlyWhenTheLastHasReturned()
    {
        const auto begun = std::make_shared<std::latch>(1);
        const auto released = std::make_shared<std::latch>(1);
        const auto order = std::make_shared<std::string>();
        std::string heard;
        BackgroundJob job(BackgroundJob::Priority::Low);
        job.run([=](const std::stop_token& stop, const BackgroundJob::Report&) {
            begun->count_down();
            released->wait();
            *order += stop.stop_requested() ? "stopped, " : "running, ";
        });
        begun->wait();
        job.run([=](const std::stop_token&, const BackgroundJob::Report&) { *order += "replaced, "; });
        job.run([=, &heard](const std::stop_token&, const BackgroundJob::Report& report) {
            report([&heard, all = *order + "last"] { heard = all; });
        });
        released->count_down();
        QTRY_COMPARE_WITH_TIMEOUT(heard, "stopped, last", 60000);
    }
};

QTEST_GUILESS_MAIN(BackgroundJobs)
#include "background_job_test.moc"
