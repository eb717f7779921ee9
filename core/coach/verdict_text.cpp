#include "core/coach/verdict_text.h"

#include <iomanip>
#include <limits>
#include <sstream>

namespace estaminet::coach {
namespace {

/// FNV-1a, with a mark after each text so that no two lists of texts run together alike.
class Checksum {
public:
    Checksum with(std::string_view text) const
    {
        Checksum next = *this;
        for (const char letter : text)
            next.add(static_cast<unsigned char>(letter));
        next.add(0);
        return next;
    }
    std::string digits() const { return std::to_string(m_sum); }

private:
    void add(unsigned byte) { m_sum = (m_sum ^ byte) * 0x100000001B3U; }

    std::uint64_t m_sum = 0xCBF29CE484222325U;
};

/// For each decision, the checksum of the company and the game up to and with its move.
std::map<Moment, Checksum> checksumsOf(const Record& record, const Company& company)
{
    Checksum sum = Checksum().with(writeRecord({record.game, record.rules, record.dealer, record.score}));
    for (const Level level : company.levels())
        sum = sum.with(toString(level));
    std::map<Moment, Checksum> sums;
    Moment now;
    for (const RoundRecord& round : record.rounds) {
        now = {now.rounds + 1, 0};
        for (int place = 0; place < cardsInPack; ++place)
            sum = sum.with(toString(round.pack[place]));
        for (const std::string& action : round.actions) {
            sums[now] = sum = sum.with(action);
            ++now.actions;
        }
    }
    return sums;
}

std::string lineFor(const Verdict& verdict)
{
    std::ostringstream out;
    out.imbue(std::locale::classic());
    out.precision(std::numeric_limits<double>::max_digits10);
    const auto put = [&](const auto&... fields) { ((out << ' ' << fields), ...); };
    put(verdict.decision.before.rounds, verdict.decision.before.actions, indexOf(verdict.decision.seat),
        static_cast<int>(verdict.grade), std::quoted(verdict.played), std::quoted(verdict.best.action),
        verdict.best.share, verdict.loss, verdict.mistake, verdict.chance, verdict.chanceAsPlayed,
        verdict.cardsReceived, verdict.isClose, verdict.chanceOnRealCards, verdict.lossHere,
        verdict.mattered);
    for (const auto& move : verdict.moves)
        put(std::quoted(move.action), move.value, move.share, move.chance, move.group, move.sound,
            move.soundChance, move.aim);
    return out.str();
}

std::optional<Verdict> verdictIn(const std::string& line)
{
    std::istringstream in(line);
    in.imbue(std::locale::classic());
    const auto take = [&](auto&&... fields) { return static_cast<bool>((in >> ... >> fields)); };
    Verdict verdict;
    int seat = 0;
    int grade = 0;
    if (!take(verdict.decision.before.rounds, verdict.decision.before.actions, seat, grade,
              std::quoted(verdict.played), std::quoted(verdict.best.action), verdict.best.share, verdict.loss,
              verdict.mistake, verdict.chance, verdict.chanceAsPlayed, verdict.cardsReceived, verdict.isClose,
              verdict.chanceOnRealCards, verdict.lossHere, verdict.mattered))
        return std::nullopt;
    verdict.decision.seat = seatAt(seat);
    verdict.grade = static_cast<Grade>(grade);
    for (RatedMove<std::string> move; take(std::quoted(move.action), move.value, move.share, move.chance,
                                           move.group, move.sound, move.soundChance, move.aim);)
        verdict.moves.push_back(move);
    return verdict;
}

} // namespace

std::string writeVerdicts(const Record& record, const Company& company, const std::vector<Verdict>& verdicts)
{
    const auto sums = checksumsOf(record, company);
    std::string text = std::string(versionLine) + '\n';
    for (const Verdict& verdict : verdicts) {
        if (const auto sum = sums.find(verdict.decision.before); sum != sums.end()) {
            const std::string line = lineFor(verdict);
            text += sum->second.with(line).digits() + line + '\n';
        }
    }
    return text;
}

std::vector<Verdict> readVerdicts(const Record& record, const Company& company, std::string_view text)
{
    std::istringstream in{std::string(text)};
    std::string line;
    if (!std::getline(in, line) || line != versionLine)
        return {};
    const auto sums = checksumsOf(record, company);
    std::vector<Verdict> verdicts;
    for (std::string digits; in >> digits && std::getline(in, line);) {
        auto verdict = verdictIn(line);
        const auto sum = verdict ? sums.find(verdict->decision.before) : sums.end();
        if (sum != sums.end() && sum->second.with(line).digits() == digits)
            verdicts.push_back(std::move(*verdict));
    }
    return verdicts;
}

} // namespace estaminet::coach
