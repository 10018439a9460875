#pragma once

#include "core/vision/regions/regions.h"
#include "core/workflows/runs/run.h"

#include <mutex>

namespace amble {

/// What a run makes of a walk.
struct WalkEmbedding {
    Vectors windows;         ///< Each of unit length. There are none for a walk that is too short to judge.
    std::vector<int> frames; ///< The middle frame of each.
    int parts = 1;           ///< Strips of the body, from the head down, that share each vector equally.

    /// Empty where there are no windows.
    [[nodiscard]] std::vector<float> mean() const { return withLength(meanOf(windows)); }
};

/// A finished run, ready for walks that it has never seen. It uses the run's matcher if it has one, and else its
/// network. Threads may share one.
class Embedder {
public:
    /// Less than about one stride says little of anyone.
    static constexpr double leastSeconds = 1;

    explicit Embedder(Run finishedRun);
    /// `info` is of the video that the regions' frames are from.
    [[nodiscard]] WalkEmbedding embed(const Regions& regions, const VideoInfo& info) const;
    /// Tells the run from any other that had its folder or name.
    [[nodiscard]] std::string identity() const;

    Run run;
    Recipe recipe;

private:
    std::optional<Matcher> m_matcher;
    std::optional<Model> m_model;
    mutable std::mutex m_modelInUse;
};

} // namespace amble
