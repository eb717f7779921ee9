#include "app/pages/record_words.h"

#include "core/game/misspelt_keys.h"
#include "core/saved/game_keys.h"
#include "ui/games.h"

#include <QVariant>

namespace estaminet::app {
namespace {

QString valuesOffered(const HouseRule& rule)
{
    QStringList words;
    for (const RuleValue& value : rule.values)
        words << QString::fromStdString(spellingOf(value));
    return words.join(", ");
}

} // namespace

QString RecordWords::describe(const RecordError& error)
{
    return error.round > 0 ? tr("Round %1 has a mistake. %2").arg(error.round).arg(cause(error))
                           : cause(error);
}

QString RecordWords::describe(const GameError& unread)
{
    const auto& [error, type, record] = unread;
    if (!type)
        return describe(error);
    const ui::GameKind& kind = ui::kindOf(*type);
    if (error.flaw == Flaw::UnknownLevel) {
        QStringList levels{"person"};
        for (const Level known : type->levels)
            levels << QString::fromStdString(std::string(toString(known)));
        return tr("This game has no level %1, only these: %2.")
            .arg(quoted(QString::fromStdString(error.subject)), levels.join(", "));
    }
    if (error.flaw == Flaw::WrongRuleValue) { // Replay has found the rule among the game's.
        const HouseRule& rule = *std::ranges::find(kind.type.rules, error.subject, &HouseRule::name);
        return tr("The house rule %1 must be one of these: %2.")
            .arg(quoted(QString::fromStdString(rule.name)), valuesOffered(rule));
    }
    if (error.round == 0 || error.flaw != Flaw::None)
        return describe(error);
    if (error.action == 0)
        return tr("Round %1 begins before the round before it has ended, or after the end of the game.")
            .arg(error.round);

    const std::string& action = record.rounds[error.round - 1].actions[error.action - 1];
    const QString round = QString::number(error.round);
    const QString number = QString::number(error.action);
    const QString word = quoted(QString::fromStdString(action));
    if (error.fault == Fault::UnknownAction)
        return tr("In round %1, action %2, %3 is not a card or an action of this game.")
            .arg(round, number, word);
    const QString reason = kind.makeAdapter(upTo(record, {error.round, error.action - 1}),
                                            ui::SeatNames(Seating(type->seatCount)))
                               ->refusalOf(action);
    if (reason.isEmpty())
        return tr("In round %1, action %2, %3 comes after the end of the round.").arg(round, number, word);
    return tr("In round %1, action %2, %3 breaks the rules. %4.").arg(round, number, word, reason);
}

QString RecordWords::cannotOpen(const QString& path, const GameError& error)
{
    return tr("%1 cannot be opened. %2").arg(path, describe(error));
}

std::optional<QString> RecordWords::doubt(const SavedGame& game)
{
    const std::vector<std::string> keys = misspeltKeys(game.record, game.type->rules);
    if (keys.empty())
        return std::nullopt;
    return tr("The key %1 has no effect. Is it misspelt or out of place?")
        .arg(quoted(QString::fromStdString(keys.front())));
}

QString RecordWords::unknownGame(const QString& name)
{
    QStringList known;
    for (const ui::GameKind& kind : ui::gameKinds())
        known << QString::fromStdString(kind.type.name);
    return tr("Estaminet has no game called %1, only these: %2.").arg(quoted(name), known.join(", "));
}

QString RecordWords::wrongValue(const QString& key)
{
    return tr("The value of %1 is wrong. %2").arg(quoted(key), wanted(key));
}

QString RecordWords::quoted(const QString& word)
{
    return tr("“%1”").arg(ui::SeatNames::shortName(cleanName(word.toStdString())));
}

QString RecordWords::cause(const RecordError& error)
{
    const QString subject = QString::fromStdString(error.subject);
    const QString line = QString::number(error.line);
    switch (error.flaw) {
    case Flaw::TooManyBytes: return tr("It is larger than 1 MiB, which is too large for a game.");
    case Flaw::TooDeep: return tr("It has brackets more than %1 deep.").arg(maxRecordDepth);
    case Flaw::TooManyRounds: return tr("It has more than %L1 rounds.").arg(maxRecordRounds);
    case Flaw::NotUtf8: return tr("Line %1 is not UTF-8. Save the text again as UTF-8.").arg(line);
    case Flaw::NoRecord: return tr("It holds no game, which would begin with {.");
    case Flaw::CutOff: return tr("It is cut off before the closing }.");
    case Flaw::ExtraComma: return tr("Line %1 has a comma with nothing after it.").arg(line);
    case Flaw::MissingComma:
        return tr("A comma, colon or quotation mark is missing in or just before line %1.").arg(line);
    case Flaw::StrayText: return tr("Line %1 has %2 where it does not belong.").arg(line, quoted(subject));
    case Flaw::KeyOutside:
        return tr("Line %1 is outside the game's braces, or belongs to a second game.").arg(line);
    case Flaw::RepeatedKey: return tr("Line %1 has %2 for the second time.").arg(line, quoted(subject));
    case Flaw::MissingKey: return tr("The key %1 is missing. %2").arg(quoted(subject), wanted(subject));
    case Flaw::WrongValue: return wrongValue(subject);
    case Flaw::UnknownRule: return tr("This game has no house rule %1.").arg(quoted(subject));
    case Flaw::WrongRuleValue: return tr("The house rule %1 cannot have that value.").arg(quoted(subject));
    case Flaw::NotACard: return tr("The pack holds %1, which is not a card.").arg(quoted(subject));
    case Flaw::RepeatedCard: return tr("The pack holds %1 twice.").arg(quoted(subject));
    case Flaw::MissingCard: return tr("The pack lacks %1.").arg(quoted(subject));
    case Flaw::NotACardInHand: return tr("A hand holds %1, which is not a card.").arg(quoted(subject));
    case Flaw::CardDealtTwice: return tr("%1 is in two hands, or twice in one.").arg(quoted(subject));
    case Flaw::CardsUnknown:
        return tr("It needs a “pack”: only the last round of a position may have “hands”.");
    case Flaw::UnknownGame: return unknownGame(subject);
    case Flaw::UnknownKey:
        return tr("The key %1 under “estaminet” is misspelt, or needs a newer Estaminet.")
            .arg(quoted(subject));
    case Flaw::UnknownLevel:
    case Flaw::None: break;
    }
    return error.fault == Fault::NewerFormat ? tr("It needs a newer Estaminet.")
                                             : QString::fromStdString(error.cause);
}

QString RecordWords::wanted(const QString& key)
{
    const std::map<QString, QString> sentences{
        {"format", tr("It must be the number 1.")},
        {"game", tr("It must be a text in quotation marks.")},
        {"name", tr("It must be a text in quotation marks.")},
        {"rules", tr("It must be keys with their values, between { and }.")},
        {"estaminet", tr("It must be keys with their values, between { and }.")},
        {"dealer", tr("It must be the number of a seat, counted from 0.")},
        {"score", tr("It must be a list of two scores at which the game can stand.")},
        {"rounds", tr("It must be a list of rounds, each between { and }.")},
        {"pack", tr("It must be the 32 cards, in one pair of quotation marks.")},
        {"hands", tr("It must list each seat's cards in quotation marks, and stand in place of “pack”.")},
        {"first", tr("It must list each seat's cards in quotation marks, and stand beside “hands”.")},
        {"packs", tr("It must be a list of packs of 32 cards.")},
        {"actions", tr("It must be a list of actions, each in quotation marks.")},
        {"number", tr("It must be a game number, in quotation marks.")},
        {"players", tr("It must be a list with an entry between { and } for each seat.")},
        {"daily", tr("It must be a date such as 2026-12-25.")},
        {"match", tr("It must hold “best_of”, 3 or 5, and the two sides' “wins” so far.")},
        {"started", tr("It must be a date and time such as 2026-12-25T21:48:20Z.")}};
    const bool isFlag =
        key == "strict" ||
        std::ranges::any_of(game_keys::helpMarks, [&key](const auto& mark) { return key == mark.first; });
    if (sentences.contains(key))
        return sentences.at(key);
    return isFlag ? tr("It must be true or false.")
                  : tr("It must stay as Estaminet wrote it, or be left out.");
}

} // namespace estaminet::app
