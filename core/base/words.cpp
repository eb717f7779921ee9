#include "core/base/words.h"

namespace estaminet {

std::vector<std::string_view> splitWords(std::string_view text)
{
    const auto isSpace = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
    std::vector<std::string_view> words;
    std::size_t start = 0;
    for (std::size_t end = 0; end <= text.size(); ++end) {
        if (end < text.size() && !isSpace(text[end]))
            continue;
        if (end > start)
            words.push_back(text.substr(start, end - start));
        start = end + 1;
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
    constexpr std::size_t longest = 40;
    return '"' + std::string(text.substr(0, longest)) + (text.size() > longest ? "...\"" : "\"");
}

} // namespace estaminet
