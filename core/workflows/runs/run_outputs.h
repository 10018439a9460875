#pragma once

#include "core/base/safetensors.h"
#include "core/base/vectors.h"
#include "core/system/files.h"
#include "core/workflows/runs/run.h"

#include <set>

namespace amble {

/// Each walk's scores, as a run keeps them.
struct WalkScores {
    /// Whether a run of this size keeps a sample of each test walk's ranking, in place of all scores.
    static bool isLarge(std::size_t walks, std::size_t classes) { return walks * classes > 16'000'000; }

    Vectors rows;
    bool sampled = false; ///< The rows are from sampleRanking().
};

/// What a trained model made of each walk of its snapshot. Both are empty for a walk that could not be scored.
class RunOutputs {
public:
    /// Maps a finished run's file.
    RunOutputs(const Run& run, std::size_t walks);

    /// Embeddings that would take over 128 MB are rounded to half precision.
    static void save(const Run& run, const Vectors& embeddings, const WalkScores& scores);
    /// Empties these walks' rows in the run's file.
    static void erase(const Run& run, std::size_t walks, const std::set<std::size_t>& erased);

    [[nodiscard]] Vectors embeddings() const;
    /// For a large run, see scoresLike().
    [[nodiscard]] std::vector<float> scoresOf(std::size_t walk) const;
    /// Not for a network that only embeds.
    [[nodiscard]] bool hasScores() const { return m_scores.shape[1] > 0; }

private:
    MappedFile m_file;
    std::shared_ptr<const std::string> m_samples; ///< What m_scores shows, in a large run.
    TensorView m_embeddings;
    TensorView m_scores;
};

} // namespace amble
