#include "core/base/words.h"

namespace estaminet {

std::vector<std::string_view> splitWords(std::string_view text)
{
    // Mail and web pages turn spaces into no-break ones.
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    const auto spaceLengthAt = [&](std::size_t at) -> std::size_t {
        if (at == text.size() || text[at] == ' ' || (text[at] >= '\t' && text[at] <= '\r'))
            return 1;
        return text.substr(at).starts_with(noBreakSpace) ? noBreakSpace.size() : 0;
    };
    std::vector<std::string_view> words;
    std::size_t start = 0;
    for (std::size_t end = 0; end <= text.size(); ++end) {
        const std::size_t space = spaceLengthAt(end);
        if (space == 0)
            continue;
        if (end > start)
            words.push_back(text.substr(start, end - start));
        start = end + space;
    }
    return words;
}

std::string plainSpelling(std::string_view text)
{
    std::string plain;
    for (const std::string_view word : splitWords(text)) {
        if (!plain.empty())
            plain += ' ';
        // Not std::tolower: a record must read the same in every locale.
        for (const char c : word)
            plain += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return plain;
}

std::string excerpt(std::string_view text)
{
    std::size_t longest = 40;
    while (longest < text.size() && longest > 0 && (text[longest] & 0xC0) == 0x80)
        --longest; // Not in the middle of a UTF-8 character.
    return '"' + std::string(text.substr(0, longest)) + (text.size() > longest ? "...\"" : "\"");
}

} // namespace estaminet
