#include "app/storage/background_writer.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

#include <latch>

using namespace estaminet::app;

class BackgroundWriting : public QObject {
    Q_OBJECT

private slots:
    void workThatWaitsIsReplacedByLaterWorkForItsKey()
    {
        std::latch released(1);
        std::latch finished(1);
        std::string done;
        BackgroundWriter writer;
        writer.submit("slow", [&] {
            released.wait();
            return Failure();
        });
        for (const char letter : {'a', 'b'}) {
            writer.submit("file", [&, letter] {
                done += letter;
                finished.count_down();
                return Failure();
            });
        }
        released.count_down();
        QTRY_VERIFY_WITH_TIMEOUT(finished.try_wait(), 60000); // With no flush, the writer goes on by itself.
        QVERIFY(writer.flush());
        QCOMPARE(done, "b");
    }

    void workThatFailsHoldsUpNoOtherAndIsTriedAgain()
    {
        bool isFull = true;
        int written = 0;
        BackgroundWriter writer;
        const QSignalSpy failures(&writer, &BackgroundWriter::failed);
        const QSignalSpy recoveries(&writer, &BackgroundWriter::recovered);
        writer.submit("stuck", [&] { return isFull ? Failure("full") : Failure(); });
        for (int file = 0; file < 50; ++file) {
            writer.submit(QString::number(file), [&] {
                ++written;
                return Failure();
            });
            QCoreApplication::processEvents();
        }
        QVERIFY(!writer.flush());
        QCOMPARE(written, 50);
        isFull = false;
        QVERIFY(writer.flush());
        QCOMPARE((QList{failures.size(), recoveries.size()}), (QList<qsizetype>{1, 1}));
    }

    void aFileThatIsBeingReadForAMomentIsStillReplaced()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("Zoë.estaminet");
        QVERIFY(!writeAtomically(path, "old"));
        QFile scanner(path);
        QVERIFY(scanner.open(QIODevice::ReadOnly));
        BackgroundWriter writer;
        const QSignalSpy failures(&writer, &BackgroundWriter::failed);
        writer.submit(path, [&] {
            Failure failure = writeAtomically(path, "new");
            scanner.close();
            return failure;
        });
        QVERIFY(writer.flush() && failures.empty() && scanner.open(QIODevice::ReadOnly));
        QCOMPARE(scanner.readAll(), "new");
    }
};

QTEST_GUILESS_MAIN(BackgroundWriting)
#include "background_writer_test.moc"
