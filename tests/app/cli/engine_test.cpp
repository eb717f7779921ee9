#include "app/cli/engine.h"
#include "core/game/record.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <sstream>

using namespace estaminet;

namespace {

std::string record(const std::string& game, const std::string& actions, const std::string& more = {})
{
    return R"({"format":1,"dealer":1,"game":")" + game + R"(",)" + more + R"("rounds":[{"pack":")" +
           toString(Pack()) + R"(","actions":[)" + actions + "]}]}";
}

std::string request(const std::string& ask, const std::string& game, const std::string& more = {})
{
    return R"({"ask":")" + ask + R"(",)" + more + R"("record":)" + game + "}";
}

QJsonValue valueOf(const std::string& reply, const char* key)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(reply))[key];
}

} // namespace

class Engine : public QObject {
    Q_OBJECT

    cli::Engine m_engine;

private slots:
    void stateListsTheLegalActions()
    {
        QCOMPARE(m_engine.answer(request("state", record("truc", R"("raise")"))),
                 R"({"turn":1,"legal":["accept","refuse","fold 1"],"score":[0,0],"winner":null,"stake":1})");
        QCOMPARE(
            m_engine.answer(request("state", record("troeven", ""))),
            R"({"turn":2,"legal":["trump C","trump D","trump H","trump S"],"score":[7,7],"winner":null})");
    }

    void stateHasNoTurnOnceTheRoundIsComplete()
    {
        QCOMPARE(m_engine.answer(request("state", record("truc", R"("fold 0")", R"("score":[3,11],)"))),
                 R"({"turn":null,"legal":[],"score":[3,12],"winner":1,"stake":1})");
    }

    void chooseIsLegalAndDependsOnNoEarlierRequest()
    {
        for (const std::string& game : {record("truc", ""), record("troeven", R"("trump H")")}) {
            const QJsonArray legal = valueOf(m_engine.answer(request("state", game)), "legal").toArray();
            for (const char* const seed : {"5", "18446744073709551615", "-1", R"("77")"}) {
                const std::string asked =
                    request("choose", game, R"("level":"regular","seed":)" + std::string(seed) + ',');
                const std::string reply = m_engine.answer(asked);
                QVERIFY(legal.contains(valueOf(reply, "action")));
                QCOMPARE(cli::Engine().answer(asked), reply);
            }
        }
    }

    void anythingWrongGetsItsCauseAndTheEngineReadsOn()
    {
        const std::string game = record("truc", "");
        const std::vector<std::pair<std::string, QString>> cases{
            {"", "not valid JSON"},
            {"\xFF\xFE", "not valid JSON"},
            {"[]", "must be a JSON object"},
            {R"({"ask":"state"})", R"("record" is missing)"},
            {request("dance", game), R"(unknown request "dance")"},
            {request("solve", game), "for the game truc"},
            {request("state", record("whist", "")), R"(unknown game "whist")"},
            {request("choose", game, R"("level":"god",)"), R"(unknown level "god")"},
            {request("choose", game, R"("seed":1.5,)"), R"("seed" must be)"},
            {request("choose", record("truc", R"("fold 1")")), "nobody is to act"},
            {request("state", record("truc", R"("7C","accept")")),
             "round 1, action 2: seat 1 has no request"},
            {request("state", record("truc", "", std::string(maxRecordBytes, ' '))), "larger than 1 MiB"},
            {std::string(3 * maxRecordBytes, 'x'), "too large"},
            {std::string(40, '['), "nested deeper"}};
        std::stringstream input;
        for (const auto& each : cases)
            input << each.first << '\n';
        input << request("state", game) << "\r\n" << request("state", game);

        std::stringstream output;
        m_engine.serve(input, output);
        std::string reply;
        for (const auto& each : cases) {
            std::getline(output, reply);
            QVERIFY2(valueOf(reply, "error").toString().contains(each.second), reply.c_str());
        }
        for (int good = 0; good < 2; ++good) {
            std::getline(output, reply);
            QCOMPARE(valueOf(reply, "turn").toInt(-1), 0);
        }
        QVERIFY(!std::getline(output, reply));
    }
};

QTEST_APPLESS_MAIN(Engine)
#include "engine_test.moc"
