#include "ui/look/prepared.h"

#include <QTest>

#include <atomic>
#include <thread>

using namespace estaminet::ui;

namespace {

/// Keeps the other thread busy for as long as it lives.
class Blockage {
public:
    Blockage()
    {
        doInSpareTime([end = m_end.get_future().share()] { end.wait(); });
    }

private:
    std::promise<void> m_end;
};

void waitForSpareTime()
{
    const auto reached = std::make_shared<std::promise<void>>();
    const std::future<void> arrival = reached->get_future();
    doInSpareTime([reached] { reached->set_value(); });
    arrival.wait();
}

} // namespace

class Preparing : public QObject {
    Q_OBJECT

private slots:
    void anotherThreadMakesItIfThereIsTime()
    {
        const Prepared<std::thread::id> maker([] { return std::this_thread::get_id(); });
        waitForSpareTime();
        QVERIFY(maker.get() != std::this_thread::get_id());
    }

    void whoeverAsksFirstDoesNotWaitForOtherWork()
    {
        const Blockage blockage;
        const Prepared<std::thread::id> maker([] { return std::this_thread::get_id(); });
        QVERIFY(maker.get() == std::this_thread::get_id());
    }

    void itIsMadeOnceWhenBothGoForIt()
    {
        std::atomic<int> made = 0;
        for (int turn = 1; turn <= 2000; ++turn)
            QCOMPARE(Prepared<int>([&made] { return ++made; }).get(), turn);
        waitForSpareTime();
        QCOMPARE(made.load(), 2000);
    }

    void whatNobodyWantsAnyMoreIsNotMade()
    {
        std::atomic<int> made = 0;
        {
            const Blockage blockage;
            const Prepared<int> dropped([&made] { return ++made; });
        }
        waitForSpareTime();
        QCOMPARE(made.load(), 0);
    }

    void itIsMadeAgainOnlyForAnotherSize()
    {
        int made = 0;
        PreparedForSize<int, int> kept;
        const auto turnAt = [&](int size) { return kept.at(size, [&made] { return ++made; }).get(); };
        QCOMPARE(turnAt(0), 1);
        QCOMPARE(turnAt(0), 1);
        QCOMPARE(turnAt(62), 2);
        QCOMPARE(turnAt(62), 2);
        QCOMPARE(turnAt(0), 3);
    }
};

QTEST_GUILESS_MAIN(Preparing)
#include "prepared_test.moc"
