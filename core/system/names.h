#pragma once

#include <string>
#include <string_view>

namespace amble {

/// What stands where a forgotten person's name stood.
constexpr auto forgottenName = "(forgotten)";

/// A name or label as it is stored: in Unicode's composed form, trimmed, and with one plain space between words.
/// Two spellings that look the same are then the same.
std::string normalName(std::string_view text);

/// Whether the name stands in the text as a word of its own, in any letter case, and perhaps with `_`, `-`, `.` or
/// nothing for its spaces, as in file names.
bool mentions(std::string_view text, std::string_view name);
/// The text with `instead` for each such mention.
std::string withoutMentions(std::string_view text, std::string_view name, std::string_view instead);

} // namespace amble
