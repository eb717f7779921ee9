#include "app/storage/settings.h"

#include "core/base/match.h"

namespace estaminet::app {
namespace {

// The file holds these words rather than numbers, so that an enum can grow in any order.
using Words = std::initializer_list<const char*>;
constexpr Words indicesWords{"english", "french", "dutch"};
constexpr Words backWords{"red", "blue", "green", "black"};
constexpr Words feltWords{"green", "blue", "wine", "slate"};
constexpr Words speedWords{"slow", "normal", "fast", "instant"};

template <class Enum>
std::optional<Enum> fromWord(const QVariant& word, Words words)
{
    const auto found =
        std::ranges::find_if(words, [&](const char* known) { return word.toString() == known; });
    return found == words.end() ? std::nullopt : std::optional(static_cast<Enum>(found - words.begin()));
}

template <class Enum>
QString toWord(Enum value, Words words)
{
    return words.begin()[static_cast<int>(value)];
}

QString toWord(const RuleValue& value)
{
    return match(
        value, [](bool flag) { return QVariant(flag).toString(); },
        [](int number) { return QString::number(number); },
        [](const std::string& word) { return QString::fromStdString(word); });
}

QString toWord(std::optional<Level> level)
{
    return level ? QString::fromStdString(std::string(toString(*level))) : "person";
}

QString keyOf(const ui::GameKind& kind, const std::string& key)
{
    return QString::fromStdString(kind.name + '/' + key);
}

QString keyOf(const ui::GameKind& kind, const std::string& key, int seat)
{
    return keyOf(kind, key + std::to_string(seat));
}

QVariantMap valuesOf(const Preferences& preferences)
{
    return {{"language", preferences.language},
            {"cards/indices", preferences.indices ? toWord(*preferences.indices, indicesWords) : "language"},
            {"cards/four_colours", preferences.fourColours},
            {"cards/back", toWord(preferences.back, backWords)},
            {"cards/deck", preferences.deck},
            {"table/felt", toWord(preferences.felt, feltWords)},
            {"table/speed", toWord(preferences.speed, speedWords)},
            {"table/play_forced_cards", preferences.playsForcedCards},
            {"window/log", preferences.showsMoves},
            {"table/tutor", preferences.tutor},
            {"table/talk", preferences.showsTalk},
            {"table/points", preferences.showsPoints},
            {"table/gone_cards", preferences.showsGoneCards},
            {"sound/on", preferences.hasSound},
            {"sound/volume", preferences.volume}};
}

} // namespace

ui::DeckStyle Preferences::deckStyle(const QLocale& locale) const
{
    ui::Indices usual = ui::Indices::English;
    if (locale.language() == QLocale::French)
        usual = ui::Indices::French;
    else if (locale.language() == QLocale::Dutch)
        usual = ui::Indices::Dutch;
    return {indices.value_or(usual), fourColours, back};
}

Settings::Settings(const Folders& folders)
    : m_file(folders.settings + "/estaminet.conf", QSettings::IniFormat), m_known(preferences())
{
}

Preferences Settings::preferences() const
{
    const Preferences usual;
    bool isNumber = false;
    const int volume = m_file.value("sound/volume").toInt(&isNumber);
    return {.language = m_file.value("language").toString(),
            .indices = fromWord<ui::Indices>(m_file.value("cards/indices"), indicesWords),
            .fourColours = m_file.value("cards/four_colours").toBool(),
            .back = fromWord<ui::Back>(m_file.value("cards/back"), backWords).value_or(usual.back),
            .deck = m_file.value("cards/deck").toString(),
            .felt = fromWord<ui::Felt>(m_file.value("table/felt"), feltWords).value_or(usual.felt),
            .speed = fromWord<ui::Speed>(m_file.value("table/speed"), speedWords).value_or(usual.speed),
            .playsForcedCards = m_file.value("table/play_forced_cards").toBool(),
            .showsMoves = m_file.value("window/log").toBool(),
            .tutor = m_file.value("table/tutor").toBool(),
            .showsTalk = m_file.value("table/talk", usual.showsTalk).toBool(),
            .showsPoints = m_file.value("table/points", usual.showsPoints).toBool(),
            .showsGoneCards = m_file.value("table/gone_cards").toBool(),
            .hasSound = m_file.value("sound/on", usual.hasSound).toBool(),
            .volume = isNumber ? std::clamp(volume, 0, 100) : usual.volume};
}

void Settings::setPreferences(const Preferences& preferences)
{
    const QVariantMap before = valuesOf(std::exchange(m_known, preferences));
    QVariantMap changes = valuesOf(preferences);
    changes.removeIf([&before](QVariantMap::iterator each) { return before[each.key()] == each.value(); });
    store(changes);
}

GameOptions Settings::options(const ui::GameKind& kind) const
{
    GameOptions options = GameOptions::usual(kind);
    for (int seat = 0; seat < kind.seatCount; ++seat) {
        options.seats[seat].name = ui::cleanName(m_file.value(keyOf(kind, "name", seat)).toString());
        const QString player = m_file.value(keyOf(kind, "player", seat)).toString();
        if (const auto level = parseLevel(player.toStdString());
            player == "person" || std::ranges::count(kind.levels, level) > 0)
            options.seats[seat].level = level;
    }
    for (const HouseRule& rule : kind.rules) {
        for (const RuleValue& value : rule.values) {
            if (m_file.value(keyOf(kind, rule.name)).toString() != toWord(value))
                continue;
            if (value == rule.values.front())
                options.rules.erase(rule.name);
            else
                options.rules[rule.name] = value;
        }
    }
    if (const int bestOf = m_file.value(keyOf(kind, "best_of")).toInt();
        std::ranges::count(MatchScore::lengths, bestOf) > 0)
        options.terms.match.bestOf = bestOf;
    options.terms.strict = m_file.value(keyOf(kind, "strict")).toBool();
    return options;
}

void Settings::setOptions(const ui::GameKind& kind, const GameOptions& options)
{
    QVariantMap values{{keyOf(kind, "best_of"), options.terms.match.bestOf},
                       {keyOf(kind, "strict"), options.terms.strict}};
    for (int seat = 0; seat < kind.seatCount; ++seat) {
        values[keyOf(kind, "name", seat)] = ui::cleanName(options.seats[seat].name);
        values[keyOf(kind, "player", seat)] = toWord(options.seats[seat].level);
    }
    for (const HouseRule& rule : kind.rules) {
        const auto chosen = options.rules.find(rule.name);
        values[keyOf(kind, rule.name)] =
            toWord(chosen == options.rules.end() ? rule.values.front() : chosen->second);
    }
    store(values);
}

std::optional<QString> Settings::trouble() const
{
    switch (m_file.status()) {
    case QSettings::NoError: return std::nullopt;
    case QSettings::FormatError:
        return tr("Some lines of %1 are not settings, and are ignored.").arg(m_file.fileName());
    case QSettings::AccessError: break;
    }
    return notKept();
}

void Settings::setLastGame(const std::string& name)
{
    if (name != lastGame())
        store({{"table/last_game", QString::fromStdString(name)}});
}

QString Settings::notKept() const
{
    return tr("Your settings cannot be kept in %1, so changes last only until you quit.")
        .arg(m_file.fileName());
}

void Settings::store(const QVariantMap& values)
{
    if (values.empty())
        return;
    // A QSettings keeps its first status for good. A new one shares the values and tells of this write alone.
    QSettings file(m_file.fileName(), QSettings::IniFormat);
    for (auto each = values.begin(); each != values.end(); ++each)
        file.setValue(each.key(), each.value());
    file.sync();
    if (file.status() == QSettings::AccessError)
        emit failed(notKept());
}

} // namespace estaminet::app
