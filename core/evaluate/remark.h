#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace amble {

/// Something that a user should know about a split or a run. It is stored as data, so that it can be shown in any
/// language and a forgotten person's name can be taken out of it.
struct Remark {
    /// Runs store these numbers.
    enum class Kind : std::uint8_t {
        Sentence = 0, ///< From a run of format 1 or 2. Its one value is the text.
        VideosLeak = 1,
        WindowsLeak = 2,
        Withheld = 3,
        Unlabelled = 4,
        OnlyTested = 5,
        OnlyTrained = 6,
        Duplicates = 7,
        VideosWithoutWalks = 8,
        FromScratch = 9,
        Unscored = 10,
        DataChanged = 11,
    };

    Kind kind = Kind::Sentence;
    int count = 0;
    std::string label;               ///< The split's target.
    std::vector<std::string> values; ///< Of that label.
};

/// A sentence for each, in the user's language.
std::vector<std::string> describe(const std::vector<Remark>& remarks);
/// What an honest split keeps on one side when it predicts `target`.
std::string describeGroup(const std::string& target);

} // namespace amble
