#include "core/regulars/club.h"
#include "core/saved/game_text.h"
#include "tests/support/regulars.h"

#include <QFile>
#include <QTest>

#include <set>

using namespace estaminet;
using namespace estaminet::regulars;
using namespace estaminet::testing;

namespace {

Person ann()
{
    return Person("Ann");
}

Contest contestOf(const Format& format, std::uint64_t seed, const Person& person = ann())
{
    return Contest::drawn(format, person, cupsOf(*format.type).front(), {}, Seed{seed});
}

/// A finished evening that the person has won, or has not.
Contest endedWith(bool isWon, const Format& format = formats().front())
{
    for (std::uint64_t seed = 0;; ++seed) {
        Contest contest = contestOf(format, seed);
        playEvening(contest, Level::Regular);
        if (winsCup(contest) == isWon)
            return contest;
    }
}

void playInClub(Club& club, const Contest& fresh)
{
    club.begin(fresh);
    club.change(fresh.id(), [](Contest& contest) { playEvening(contest, Level::Regular); });
}

Contest freshLike(const Contest& contest)
{
    return contestOf(*contest.format, static_cast<std::uint64_t>(contest.draw.seed));
}

std::string releasedText()
{
    QFile file(ESTAMINET_FIXTURES "/../fuzz/regulars_seeds/regulars.json");
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

} // namespace

class Regulars : public QObject {
    Q_OBJECT

private slots:
    void theCompanySuitsTheRatingAndAWinTakesOneUp()
    {
        for (const Format& format : formats()) {
            const GameType& type = *format.type;
            const std::vector<Cup> cups = cupsOf(type);
            QCOMPARE(cupFor(type, {}, {}), cups.front());
            QCOMPARE(cupFor(type, 0, {}), cups.front());
            QCOMPARE(cupFor(type, 3000, {{cups.front(), 1}}), cups.back());
            QCOMPARE(cupFor(type, {}, {{cups.back(), 2}}), cups.back());
            for (std::size_t at = 1; at < cups.size(); ++at) {
                const int middle = type.ratings.at(levelsOf(type, cups[at])[1]);
                QCOMPARE(cupFor(type, middle, {}), cups[at]);
                QCOMPARE(cupFor(type, middle - 1, {}), cups[at - 1]);
                QCOMPARE(cupFor(type, 0, {{cups[at - 1], 1}}), cups[at]);
            }
        }
    }

    void everyRegularIsSomebodyElseAndNobodyHasAPartnerTwice()
    {
        for (const Format& format : formats()) {
            for (std::uint64_t seed = 0; const Cup cup : cupsOf(*format.type)) {
                const Contest contest = Contest::drawn(format, ann(), cup, {}, Seed{++seed});
                std::set<std::pair<Level, int>> faces;
                for (const SeatSetup& regular : std::span(contest.people).subspan(1)) {
                    QVERIFY(std::ranges::count(levelsOf(*format.type, cup), regular.level) == 1);
                    QVERIFY(*regular.character < charactersPerLevel);
                    QVERIFY(faces.emplace(*regular.level, *regular.character).second);
                }
                std::set<evening::Who> across;
                for (const evening::EveningGame& game : contest.draw.games) {
                    const std::vector<evening::Who>& seats = game.tables[ownTable].seats;
                    QCOMPARE(seats.front(), thePerson);
                    QVERIFY(game.out.empty() && across.insert(seats[seats.size() / 2]).second);
                }
            }
        }
    }

    void everyTablePlaysTheSamePacksFromTheSameScoreAndEachGameOthers()
    {
        for (const Format& format : formats()) {
            const Contest contest = endedWith(false, format);
            std::set<std::string> firstPacks;
            for (const auto& tables : contest.records) {
                const Record& own = *tables[ownTable];
                QVERIFY(firstPacks.insert(toString(own.rounds.front().pack)).second);
                for (const std::optional<Record>& other : tables) {
                    QVERIFY(upTo(*other, {}) == upTo(own, {}) && other->score == format.size.start);
                    for (std::size_t at = 0; at < std::min(own.rounds.size(), other->rounds.size()); ++at)
                        QVERIFY(other->rounds[at].pack == own.rounds[at].pack);
                }
            }
        }
    }

    void pointsAreWonAgainstThoseWhoHeldTheSameCards()
    {
        evening::Evening results = contestOf(*findFormat("truc"), 1).draw;
        for (int table = 0; const Score score : {Score{9, 12}, Score{4, 12}, Score{9, 12}, Score{6, 12}})
            results[{0, table++}].sheet.handedIn = score;
        // The cards lost at every table, so losing by the least is the best that they could do.
        QCOMPARE(earnedBy(results, {0, 0}, Side::Even).points, 5);
        QCOMPARE(earnedBy(results, {0, 0}, Side::Odd).points, 1);
        QCOMPARE(earnedBy(results, {0, 1}, Side::Even).points, 0);
        QCOMPARE(earnedBy(results, {0, 0}, Side::Even).difference, 8 / 3.0);

        results = contestOf(*findFormat("troeven"), 1).draw;
        for (int table = 0; const Score score : {Score{0, 3}, Score{0, 1}, Score{2, 0}})
            results[{0, table++}].sheet.handedIn = score;
        QCOMPARE(earnedBy(results, {0, 0}, Side::Even).points, 4);
        QCOMPARE(earnedBy(results, {0, 2}, Side::Odd).points, 4);
    }

    void aGameCountsOnlyOnceThePersonAndAllTablesHaveFinishedIt()
    {
        for (const Format& format : formats()) {
            Contest contest = contestOf(format, 2);
            const auto pointsGiven = [&contest] {
                double sum = 0;
                for (const evening::Ranked& line : standingOf(contest))
                    sum += line.wins;
                return sum;
            };
            Contest ahead = contest;
            contest.handIn(playedAs(Level::Regular, contest, 0));
            QCOMPARE(contest.gamesPlayed(), 1);
            QCOMPARE(pointsGiven(), 0.0);
            playOtherTables(contest);
            QCOMPARE(pointsGiven(), static_cast<double>(contest.people.size()) * (contest.tableCount() - 1));
            playOtherTables(ahead);
            QCOMPARE(ahead.gamesCounted(), 0);
        }
    }

    void onlyTheFirstEndingOfThePersonsNextGameIsTaken()
    {
        Contest contest = contestOf(formats().back(), 3);
        const SavedGame first = playedAs(Level::Learner, contest, 0);
        SavedGame unfinished = first;
        unfinished.record = upTo(first.record, {1, 2});
        SavedGame again = first;
        again.evening.clear();
        SavedGame easier = first;
        easier.seats[1].level = Level::Master;
        for (const SavedGame& other : {unfinished, again, easier, playedAs(Level::Regular, contest, 1)})
            contest.handIn(other);
        QCOMPARE(contest.gamesPlayed(), 0);
        contest.handIn(*readSavedGame(writeSavedGame(first), GameNumber(0)));
        contest.handIn(playedAs(Level::Regular, contest, 0));
        QCOMPARE(contest.gamesPlayed(), 1);
        QVERIFY(contest[{}] == first.record);
    }

    void nothingIsShownOfARoundThatThePersonHasStillToFinish()
    {
        for (const Format& format : formats()) {
            const Contest contest = endedWith(false, format);
            for (int game = 0; game < contest.gameCount(); ++game) {
                const Record& whole = *contest[{game, ownTable}];
                const GameResult end = *format.type->result(whole);
                for (const Decision& decision : end.decisions) {
                    const Record own = upTo(whole, decision.before);
                    const int complete = decision.before.rounds - 1;
                    const TableId other{game, 1 + decision.before.actions % (contest.tableCount() - 1)};
                    const int length = endOf(*contest[other]).rounds;
                    const std::optional<SavedGame> shown = toWatch(contest, other, own);
                    QCOMPARE(shown ? endOf(shown->record).rounds : 0, std::min(complete, length));
                    QCOMPARE(compare(contest, other, own, complete + 1).stage,
                             length > complete ? Compared::Stage::Unknown : Compared::Stage::EndedBefore);
                }
                QVERIFY((toWatch(contest, {game, 1}, whole)->record == contest[{game, 1}]));
            }
        }
    }

    void aRoundIsToldAsItMovedTheScore()
    {
        for (const Format& format : formats()) {
            const Contest contest = endedWith(false, format);
            const Record& own = *contest[{}];
            const GameResult end = *format.type->result(own);
            int gained = 0;
            for (int round = 1; round <= endOf(own).rounds; ++round) {
                const Compared told = compare(contest, {}, own, round);
                gained += told.result.winners == end.winner ? told.result.gain : 0;
                QCOMPARE(told.gameWinners.has_value(), round == endOf(own).rounds);
                QCOMPARE(told.result.cardPoints.has_value(), format.type->name == "troeven");
            }
            QVERIFY(gained >= std::abs(format.scoring->goal - contest.start[*end.winner]));
        }
    }

    void aCupIsAwardedOnceAndOnlyToAWinnerWithoutHelp()
    {
        const Contest won = freshLike(endedWith(true));
        const GameType& type = *won.format->type;
        Club club;
        playInClub(club, freshLike(endedWith(false)));
        QVERIFY(club.honoursOf(ann(), type).empty());
        playInClub(club, won);
        playInClub(club, won);
        QVERIFY((club.honoursOf(ann(), type) == Honours{{won.cup, 1}}));
        QVERIFY(club.honoursOf(Person("Bob"), type).empty());
        for (const Help::Kind kind : {Help::Kind::Hint, Help::Kind::Undo, Help::Kind::SeenCards}) {
            Contest helped = won;
            SavedGame first = playedAs(Level::Regular, helped, 0);
            first.help.kinds.insert(kind);
            helped.handIn(first);
            playEvening(helped, Level::Regular);
            QVERIFY(helped.isOver() && !winsCup(helped));
        }
    }

    void eveningsAndCupsFollowARenamedPerson()
    {
        const Contest won = freshLike(endedWith(true));
        const GameType& type = *won.format->type;
        const Person anna("Anna");
        Club club;
        playInClub(club, won);
        club.begin(contestOf(*won.format, 1000));
        club.rename(ann(), anna);
        QVERIFY(!club.contestOf(ann(), type) && club.honoursOf(ann(), type).empty());
        QCOMPARE(club.contestOf(anna, type)->id(), "1000");
        QCOMPARE(club.honoursOf(anna, type).at(won.cup), 1);
    }

    void theClubComesBackAsItWasWritten()
    {
        Club club;
        playInClub(club, freshLike(endedWith(true)));
        Contest half = contestOf(formats().back(), 4, Person("\"Zoë\" <b>"));
        half.handIn(playedAs(Level::Regular, half, 0));
        half.wasHelped = true;
        club.begin(half);
        const auto read = Club::parse(club.text());
        QVERIFY(read);
        QCOMPARE(read->text(), club.text());
        const Contest& back = *read->find(half.id());
        QVERIFY(back.records == half.records && back.people == half.people && back.draw == half.draw &&
                back.wasHelped);
    }

    void aStoredEveningStillOpensAndADamagedOneIsRefused()
    {
        const QByteArray text = QByteArray::fromStdString(releasedText());
        const auto club = Club::parse(releasedText());
        QVERIFY(club);
        QCOMPARE(club->contestOf({}, *findGameType("truc"))->gamesCounted(), 1);
        QCOMPARE(Club::parse(R"({"format":2})").error().cause, StoredError::Cause::Newer);
        for (const auto& [good, bad] : {std::pair{"\"times\":1", "\"times\":-1"},
                                        {"\"novice\"", "\"keen\""},
                                        {"\"format\":1", "\"format\":0"},
                                        {"\"format\":1", "\"format\":null"},
                                        {"\"helped\":false", "\"helped\":null"},
                                        {"\"character\":0", "\"character\":9"},
                                        {"\"start\":[", "\"start\":[12,"},
                                        {R"("seed":")", R"("seed":"1)"},
                                        {"\"played\":[[", "\"played\":[[null,"},
                                        {"\"seats\":[0,", "\"seats\":[99,"}}) {
            QVERIFY2(text.contains(good), good);
            QVERIFY2(!Club::parse(QByteArray(text).replace(good, bad).toStdString()), bad);
        }
        const auto misread =
            Club::parse(QByteArray(text).replace("\"times\":1", "\"times\":-1").toStdString());
        QCOMPARE(misread.error(), (StoredError{StoredError::Cause::WrongValue, "times"}));
    }
};

QTEST_APPLESS_MAIN(Regulars)
#include "regulars_test.moc"
