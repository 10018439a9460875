#pragma once

#include "core/base/progress.h"
#include "core/methods/recipe.h"
#include "core/vision/regions/regions.h"
#include "core/workflows/runs/snapshot.h"

namespace amble {

/// A snapshot's walks as a network's sequences, numbered as in the snapshot.
class WalkSequences {
public:
    /// Computes the regions that the cache lacks. A video that cannot be read is noted, and its walks have no
    /// steps.
    WalkSequences(Project& project, const Snapshot& snapshot, const Recipe& recipe, Progress& progress);

    [[nodiscard]] Sequence load(int walk) const;
    [[nodiscard]] Regions regions(int walk) const { return Regions::open(m_files[walk], false); }
    [[nodiscard]] int steps(int walk) const { return m_steps[walk]; }
    /// The same for sequences of the same lengths.
    [[nodiscard]] std::string fingerprint() const;
    [[nodiscard]] const std::vector<std::string>& problems() const { return m_problems; }
    [[nodiscard]] std::vector<Window> windows(int walk, int label) const {
        return m_windowing.cut(walk, m_steps[walk], label);
    }

    /// The video's frame that a window starts with.
    [[nodiscard]] int frameOf(const Window& window) const;

private:
    std::shared_ptr<void> m_cacheHold;
    Windowing m_windowing;
    std::vector<Path> m_files;
    std::vector<int> m_steps;
    std::vector<std::string> m_problems;
};

} // namespace amble
