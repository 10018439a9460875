#pragma once

#include <format>
#include <string>
#include <vector>

namespace amble {

/// Sets how English is turned into the user's language. The window does, before any thread starts; the command line
/// stays in English.
void setTranslator(std::string (*translator)(const std::string& english));
std::string translated(const std::string& english);
std::string formatTranslated(std::string_view english, std::format_args values);

/// Words for the user, in their language. translations/update collects the texts of these calls and of Errors.
template <typename... Args>
std::string phrase(std::format_string<Args...> english, Args&&... args) {
    return formatTranslated(english.get(), std::make_format_args(args...));
}

/// Marks words that are kept in English and go through translated() when they are shown.
constexpr const char* phraseLater(const char* english) {
    return english;
}

/// The first twenty, as "a, b, c and 12 more".
std::string someOf(std::vector<std::string> names);
/// " Did you mean 'x'?", where one of `names` is a slip of the hand away from `typed`. Otherwise nothing.
std::string didYouMean(const std::string& typed, const std::vector<std::string>& names);
/// What to say after refusing a name: the nearest, if it is near, and then those that there are.
std::string offerNames(const std::string& typed, const std::vector<std::string>& names);

/// A share in whole hundredths, with halves rounded up. Every table, tile and report rounds through this, so that
/// they agree.
long hundredthsOf(double share);
/// As "0.63"; empty for what is not a number.
std::string describeShare(double share);

} // namespace amble
