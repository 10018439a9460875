#pragma once

#include "core/evaluate/open_set.h"
#include "core/learn/inference/model.h"
#include "core/learn/metric/matcher.h"
#include "core/workflows/training/window_split.h"

namespace amble {

/// Some windows of some walks of each label, few enough to fit a matcher on in seconds and little memory.
std::vector<Window> windowsToFit(const std::vector<Window>& windows, std::uint64_t seed);

/// Fits the recipe's matcher on the training side and stores it with the run. If the run names people, the matcher
/// is also fitted several times on half of them, and the other half calibrates it.
Matcher fitMatcher(const Recipe& recipe, const Snapshot& snapshot, const WalkSequences& sequences,
                   const WindowSplit& split, Run& run, Progress& progress);

/// A matcher's say in a run's outputs, beside the network's.
class MatcherVote {
public:
    MatcherVote(Matcher matcher, float weight, const WalkSequences& sequences, const std::vector<Window>& training,
                std::size_t classes, Progress& progress);
    /// Appends its embedding to each window's, and adds to the scores how near that is to each class's mean.
    void join(std::vector<WindowOutput>& outputs, const Sequence& sequence, std::span<const Window> windows) const;

private:
    Matcher m_matcher;
    float m_weight;
    Vectors m_means;
};

/// For a run without a matcher: from the people in its snapshot whom it was not trained on.
Calibration calibrateOnUnseen(const Run& run, const Snapshot& snapshot, const Vectors& embeddings);

} // namespace amble
