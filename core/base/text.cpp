#include "core/base/text.h"

#include <algorithm>
#include <format>

namespace amble {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// Removes the run of digits that `text` starts with, and returns it without leading zeros.
std::string_view takeNumber(std::string_view& text) {
    std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
    return digits;
}

} // namespace

std::string labelOf(const Labels& labels, const std::string& name) {
    const auto found = labels.find(name);
    return found == labels.end() ? std::string() : found->second;
}

std::string describe(const Labels& labels) {
    std::string text;
    for (const auto& [name, value] : labels)
        text += std::format("{}{}={}", text.empty() ? "" : " ", name, value);
    return text;
}

std::string toText(const Path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

Path toPath(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string lowerAscii(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        c = c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c;
    return lower;
}

std::string trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos)
        return {};
    return std::string(text.substr(first, text.find_last_not_of(blanks) - first + 1));
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.emplace_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts)
        text.append(&part == parts.data() ? "" : separator).append(part);
    return text;
}

bool naturalLess(std::string_view a, std::string_view b) {
    const bool tieBreak = a < b; // keeps `07` and `7` apart
    while (!a.empty() && !b.empty()) {
        if (isDigit(a.front()) && isDigit(b.front())) {
            const auto x = takeNumber(a);
            const auto y = takeNumber(b);
            if (x != y)
                return std::pair(x.size(), x) < std::pair(y.size(), y);
        } else if (a.front() != b.front()) {
            return a.substr(0, 1) < b.substr(0, 1);
        } else {
            a.remove_prefix(1);
            b.remove_prefix(1);
        }
    }
    return a.empty() && b.empty() ? tieBreak : a.empty();
}

long long lastNumberIn(const std::string& stem) {
    const auto last = stem.find_last_of("0123456789");
    if (last == std::string::npos)
        return -1;
    const auto first = stem.find_last_not_of("0123456789", last) + 1;
    return last - first < 18 ? std::stoll(stem.substr(first, last - first + 1)) : -1;
}

} // namespace amble
