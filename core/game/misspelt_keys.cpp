#include "core/game/misspelt_keys.h"

#include "core/base/words.h"

#include <algorithm>
#include <numeric>

namespace estaminet {
namespace {

/// Whether two letters changed, added or left out make one of the other.
bool isNearly(std::string_view word, std::string_view meant)
{
    std::vector<int> edits(meant.size() + 1);
    std::iota(edits.begin(), edits.end(), 0);
    for (const char letter : word) {
        int diagonal = edits[0]++;
        for (std::size_t at = 1; at <= meant.size(); ++at) {
            const int changed = diagonal + (letter == meant[at - 1] ? 0 : 1);
            diagonal = edits[at];
            edits[at] = std::min({changed, edits[at] + 1, edits[at - 1] + 1});
        }
    }
    return edits.back() <= 2;
}

} // namespace

std::vector<std::string> misspeltKeys(const Record& record, std::span<const HouseRule> offered)
{
    std::vector<std::string> keys;
    for (const auto& [key, value] : record.extras) {
        const std::string plain = plainSpelling(key);
        const bool meansRules =
            value.starts_with('{') && (isNearly(plain, "rules") || plain.ends_with("rules"));
        const bool meansScore = isNearly(plain, "score") && (value.starts_with('[') || plain == "score");
        const bool meansOurs = plain != "estaminet" && isNearly(plain, "estaminet");
        if (meansRules || meansScore || meansOurs || std::ranges::count(offered, plain, &HouseRule::name) > 0)
            keys.push_back(key);
    }
    return keys;
}

} // namespace estaminet
