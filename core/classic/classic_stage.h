#pragma once

#include "core/base/settings.h"
#include "core/classic/classifiers.h"

namespace amble {

/// What follows the network in a recipe: its [selector] and [classifier] tables.
struct ClassicStage {
    ClassicStage(Settings& selectorTable, Settings& classifierTable);

    /// Whether a classifier of its own is fitted on the network's embeddings.
    [[nodiscard]] bool fits() const { return classifier != "network" && classifier != "gallery"; }
    /// The columns that the selector keeps when asked for `wanted`.
    [[nodiscard]] std::vector<int> select(const Samples& training, int wanted, std::uint64_t seed,
                                          Progress& progress) const;
    /// Scales the columns by the training samples, fits a classifier on those, and scores the queries.
    static cv::Mat score(const std::string& name, Samples training, const std::vector<int>& columns,
                         const cv::Mat& queries, Progress& progress);

    std::string selector;
    int count = 0;
    int iterations = 0;
    double refine = 0;
    int secondLayer = 0; ///< How many of the last features are a second layer's, to be selected apart and fused.
    bool sweep = false;
    std::string classifier;
    bool compare = false;
    /// How many training windows a classifier is fitted on. Kernel tables grow with the square of this.
    int mostWindows = 0;
    /// Galleries are matched by the mean Euclidean distance of this many equal parts of an embedding; 0 is by
    /// cosine.
    int stripDistance = 0;
    /// Whether enrolled walks teach the gallery what varies within a person: see GalleryAdapter.
    bool adapt = false;
};

} // namespace amble
