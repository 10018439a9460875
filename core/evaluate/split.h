#pragma once

#include "core/base/text.h"
#include "core/evaluate/remark.h"

#include <cstdint>

namespace amble {

/// Runs store these numbers.
enum class Side : std::uint8_t { Unused = 0, Train = 1, Validation = 2, Test = 3, Forgotten = 4 };

/// What is kept on one side of a split.
enum class Grouping : std::uint8_t {
    Honest,       ///< Each video; and each person, unless the person is the target.
    LeakyWalks,   ///< Each walk. Walks of one video share clothes and background.
    LeakyWindows, ///< Nothing: overlapping windows of one walk fall on both sides.
};

/// "honest", "leaky-walks" and "leaky-windows", in the order of Grouping.
const std::vector<std::string>& groupingNames();
Grouping groupingNamed(const std::string& name);

struct SplitOptions {
    std::string target = "person";
    std::string testWhere;  ///< A Filter. Without one, `testShare` of each class is drawn at random.
    std::string trainWhere; ///< A Filter on what may be trained on.
    Grouping grouping = Grouping::Honest;
    double testShare = 0.3;
    /// With two or more folds, the test side is the one numbered `fold`, counted from 0.
    int folds = 0;
    int fold = 0;
    double validationShare = 0;
    std::uint64_t seed = 0;
    /// 1 for a detector, which may have a single class to find.
    std::size_t leastClasses = 2;

    /// Without a test side, everything is trained on and there is no score.
    [[nodiscard]] bool tests() const { return testShare > 0 || !testWhere.empty() || folds > 1; }
};

/// The things to split: walks, or under LeakyWindows their windows.
struct SplitItems {
    std::vector<Labels> labels;
    std::vector<int> videos;
};

struct Split {
    std::vector<Side> sides;
    /// The target's values on the training side, in natural order.
    std::vector<std::string> classes;
    /// Values that are tested and not trained on, and the reverse.
    std::vector<std::string> onlyTested;
    std::vector<std::string> onlyTrained;
    /// Items kept out of training because they share a video or person with the test side.
    int withheld = 0;
    int unlabelled = 0;
    /// How many videos have items on both sides.
    int leakingVideos = 0;

    [[nodiscard]] int count(Side side) const;
    [[nodiscard]] std::vector<Remark> remarks(const SplitOptions& options) const;
    /// Throws, saying what to do, if a side is empty or there is only one class.
    void requireUsable(const SplitOptions& options) const;
};

Split makeSplit(const SplitItems& items, const SplitOptions& options);

} // namespace amble
