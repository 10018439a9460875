#pragma once

#include "core/vision/regions/walk_quality.h"
#include "core/workflows/runs/run.h"

#include <mutex>

namespace amble {

/// What a run makes of a walk.
struct WalkEmbedding {
    Vectors windows;         ///< Each of unit length. There are none for a walk that is too short to judge.
    std::vector<int> frames; ///< The middle frame of each.
    int parts = 1;           ///< Strips of the body, from the head down, that share each vector equally.
    WalkQuality quality;

    [[nodiscard]] bool usable() const { return !windows.empty() && !quality.poor(); }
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
    /// The walk's video: its frames' times, and whether it holds imported silhouettes.
    struct Source {
        const VideoInfo& info;
        bool silhouettes = false;
    };
    /// With `lastOnly`, it embeds just the window that ends the walk.
    [[nodiscard]] WalkEmbedding embed(const Regions& regions, const Track& boxes, const Source& source,
                                      bool lastOnly = false) const;

    Run run;
    Recipe recipe;
    RegionFormat format;

private:
    std::optional<Matcher> m_matcher;
    std::optional<Model> m_model;
    mutable std::mutex m_modelInUse;
};

} // namespace amble
