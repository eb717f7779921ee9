#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace estaminet {

/// The words of a text, whatever white space stands between them.
std::vector<std::string_view> splitWords(std::string_view text);

/// The text in lower case with single spaces: the one spelling that parsers compare against.
std::string plainSpelling(std::string_view text);

/// The text in quotes, cut short if it is too long for an error message.
std::string excerpt(std::string_view text);

} // namespace estaminet
