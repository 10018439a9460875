#include "core/base/phrase.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace amble {
namespace {

std::string (*currentTranslator)(const std::string&) = nullptr;

/// How many letters must be added, dropped, changed or swapped with a neighbour.
std::size_t slipsBetween(const std::string& a, const std::string& b) {
    std::vector<std::size_t> older;
    std::vector<std::size_t> row(b.size() + 1);
    std::ranges::iota(row, 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        std::vector<std::size_t> above = row;
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
        older = std::move(above);
    }
    return row.back();
}

} // namespace

void setTranslator(std::string (*translator)(const std::string&)) {
    currentTranslator = translator;
}

std::string translated(const std::string& english) {
    return currentTranslator ? currentTranslator(english) : english;
}

std::string formatTranslated(std::string_view english, std::format_args values) {
    return std::vformat(translated(std::string(english)), values);
}

std::string someOf(std::vector<std::string> names) {
    constexpr std::size_t most = 20;
    const std::size_t count = names.size();
    names.resize(std::min(count, most));
    return count > most ? phrase("{} and {} more", join(names), count - most) : join(names);
}

std::string didYouMean(const std::string& typed, const std::vector<std::string>& names) {
    const std::string* nearest = nullptr;
    std::size_t fewest = std::min<std::size_t>(typed.size() / 3, 3) + 1;
    for (const std::string& name : names) {
        if (std::max(name.size(), typed.size()) - std::min(name.size(), typed.size()) >= fewest)
            continue;
        if (const std::size_t slips = slipsBetween(lowerAscii(typed), lowerAscii(name)); slips < fewest) {
            fewest = slips;
            nearest = &name;
        }
    }
    return nearest ? " " + phrase("Did you mean '{}'?", *nearest) : "";
}

std::string offerNames(const std::string& typed, const std::vector<std::string>& names) {
    return didYouMean(typed, names) + " " +
           (names.empty() ? phrase("There are none.") : phrase("There are: {}.", someOf(names)));
}

long hundredthsOf(double share) {
    return std::lround(100 * share);
}

std::string describeShare(double share) {
    return std::isnan(share) ? "" : std::format("{:.2f}", double(hundredthsOf(share)) / 100);
}

} // namespace amble
