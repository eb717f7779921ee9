#include "app/cli/common/options.h"
#include "app/cli/engine.h"
#include "app/cli/truc/book_file.h"
#include "app/cli/truc/parts.h"
#include "core/truc/players/master.h"
#include "tests/support/full_disk.h"
#include "tests/support/truc_fixtures.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace estaminet;
using namespace estaminet::cli;
using namespace estaminet::truc;
using namespace estaminet::truc::solver;
using namespace estaminet::truc::testing;

namespace {

int run(const QStringList& words)
{
    const std::vector<Command> commands{trucSolveCommand(), trucCheckCommand()};
    const Command& command = *std::ranges::find(commands, words.front(), &Command::name);
    QCommandLineParser parser;
    parser.addOptions(command.options);
    return parser.parse(words) ? command.run(parser) : -1;
}

QString complaintAbout(const QStringList& words)
{
    try {
        run(words);
    } catch (const UsageError& error) {
        return error.what();
    }
    return {};
}

QJsonObject policyReply(const std::string& actions)
{
    const std::string reply = Engine().answer(
        R"({"ask":"policy","record":{"format":1,"game":"truc","dealer":1,"rounds":[{"pack":")" +
        toString(packFor("KC 7C 9D", "QD 8D JD")) + R"(","actions":[)" + actions + "]}]}}");
    return QJsonDocument::fromJson(QByteArray::fromStdString(reply)).object();
}

Opening lastPoint(Ladder ladder)
{
    return Book::shipped().opening({ladder, 11, 11});
}

std::string bookOf(const Opening& standard, const Opening& even)
{
    return std::string(Book::header) + Book::entryFor(standard) + Book::entryFor(even);
}

} // namespace

class TrucCommands : public QObject {
    Q_OBJECT

private slots:
    void policyGivesTheMastersProbabilities()
    {
        State round = dealt("KC 7C 9D", "QD 8D JD");
        play(round, "KC QD");
        QJsonObject expected;
        for (const auto& [action, probability] : Master().policy(round.viewFor(nonDealer)))
            expected[QString::fromStdString(Rules::spell(action))] = probability;
        QCOMPARE(policyReply(R"("KC","QD")")["policy"].toObject(), expected);
        QVERIFY(policyReply(R"("fold 0")")["error"].toString().contains("nobody is to act"));
    }

    void solvingWritesTheShippedEntries()
    {
        const QString file = m_folder.filePath("fresh");
        QCOMPARE(run({"truc-solve", "--output", file, "--from", "11", "--threads", "2"}), EXIT_SUCCESS);
        QVERIFY(readBookFile(file) == bookOf(lastPoint(Ladder::Standard), lastPoint(Ladder::Even)));
        QVERIFY(!QFile::exists(file + ".part"));
    }

    void solvingGoesOnFromAnInterruptedRun()
    {
        // The first entry is marked, to show that it is kept; the second is cut short.
        Opening marked = lastPoint(Ladder::Standard);
        marked.hopelessHands = {};
        const std::string whole = bookOf(marked, lastPoint(Ladder::Even));
        const QString file = m_folder.filePath("resumed");
        writeBookFile(file + ".part", whole.substr(0, whole.size() - 9));
        QCOMPARE(run({"truc-solve", "--output", file, "--from", "11"}), EXIT_SUCCESS);
        QVERIFY(readBookFile(file) == whole);
    }

    void solvingFailsIfTheBookIsCutShort()
    {
        NEEDS_UNIX_FOR("a full disk");
        const QString file = m_folder.filePath("cut");
        QString complaint;
        {
            const FullDisk full;
            complaint = complaintAbout({"truc-solve", "--output", file, "--from", "11"});
        }
        QVERIFY2(complaint.contains("cannot write"), qPrintable(complaint));
        QVERIFY(!QFile::exists(file));
    }

    void checkingFailsForABookThatCanBeExploited()
    {
        Opening careless = lastPoint(Ladder::Even);
        careless.hopelessHands = {{120, 120}};
        const QString file = m_folder.filePath("careless");
        writeBookFile(file, bookOf(lastPoint(Ladder::Standard), careless));
        QCOMPARE(run({"truc-check", "--book", file, "--score", "11-11", "--ladder", "standard"}),
                 EXIT_SUCCESS);
        QCOMPARE(run({"truc-check", "--book", file, "--score", "11-11", "--ladder", "even"}), EXIT_FAILURE);
        QVERIFY(complaintAbout({"truc-check", "--book", file, "--score", "11-10"}).contains("lacks 10-10"));
    }

    void badInputIsRefusedWithItsCause()
    {
        const QString file = m_folder.filePath("text");
        writeBookFile(file, "not a book");
        QVERIFY(complaintAbout({"truc-check", "--book", file}).contains("is not a Le Truc book"));
        QVERIFY(complaintAbout({"truc-check", "--book", file + "s"}).contains("cannot read"));
        QVERIFY(complaintAbout({"truc-check", "--score", "12-0"}).contains("--score must"));
        QVERIFY(complaintAbout({"truc-check", "--ladder", "odd"}).contains("--ladder must"));
        QVERIFY(complaintAbout({"truc-solve"}).contains("--output is needed"));
        QVERIFY(complaintAbout({"truc-solve", "--output", m_folder.path()}).contains("is a folder"));
        QVERIFY(complaintAbout({"truc-solve", "--output", file + "/book"}).contains("cannot write"));
    }

private:
    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(TrucCommands)
#include "truc_commands_test.moc"
