#pragma once

#include "core/base/safetensors.h"
#include "core/base/vectors.h"
#include "core/system/files.h"
#include "core/workflows/runs/run.h"

#include <mutex>
#include <set>

namespace amble {

/// A row of floats for each walk, all of one width and end to end, as a run's file holds them. With scores for
/// thousands of people they take gigabytes, so they are never held twice.
class WalkRows {
public:
    /// All empty, which the file holds as not-a-numbers.
    explicit WalkRows(std::size_t walks) : m_walks(walks) {}

    /// Threads may set different rows at once. An empty `row` changes nothing.
    void set(std::size_t walk, std::span<const float> row);
    [[nodiscard]] TensorView view() const;

private:
    std::size_t m_walks;
    std::size_t m_width = 0;
    std::vector<float> m_values;
    std::once_flag m_sized;
};

/// What a trained model made of each walk of its snapshot. Both are empty for a walk that could not be scored.
class RunOutputs {
public:
    /// Maps a finished run's file.
    RunOutputs(const Run& run, std::size_t walks);

    static void save(const Run& run, const Vectors& embeddings, const WalkRows& scores);
    /// Empties these walks' rows in the run's file.
    static void erase(const Run& run, std::size_t walks, const std::set<std::size_t>& erased);

    [[nodiscard]] Vectors embeddings() const;
    [[nodiscard]] std::vector<float> scoresOf(std::size_t walk) const;
    /// Not for a network that only embeds.
    [[nodiscard]] bool hasScores() const { return m_scores.shape[1] > 0; }

private:
    MappedFile m_file;
    TensorView m_embeddings;
    TensorView m_scores;
};

} // namespace amble
