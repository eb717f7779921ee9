#include "core/coach/verdict_text.h"

#include <nlohmann/json.hpp>

#include <sstream>

namespace estaminet {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Decision, before.rounds, before.actions, seat)
}

namespace estaminet::coach {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Advice<std::string>, action, share)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RatedMove<std::string>, action, value, share, chance, group, sound,
                                   soundChance, aim)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Verdict, decision, played, best, loss, mistake, chance, chanceAsPlayed,
                                   cardsReceived, grade, isClose, chanceOnRealCards, moves, lossHere,
                                   mattered)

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

} // namespace

std::string writeVerdicts(const Record& record, const Company& company, const std::vector<Verdict>& verdicts)
{
    const auto sums = checksumsOf(record, company);
    std::string text = std::string(versionLine) + '\n';
    for (const Verdict& verdict : verdicts) {
        if (const auto sum = sums.find(verdict.decision.before); sum != sums.end()) {
            const std::string line = ' ' + nlohmann::json(verdict).dump();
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
        try {
            Verdict verdict = nlohmann::json::parse(line);
            const auto sum = sums.find(verdict.decision.before);
            if (sum != sums.end() && sum->second.with(line).digits() == digits)
                verdicts.push_back(std::move(verdict));
        } catch (const nlohmann::json::exception&) {
            continue; // A damaged line is judged again.
        }
    }
    return verdicts;
}

} // namespace estaminet::coach
