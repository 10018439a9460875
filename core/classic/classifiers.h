#pragma once

#include "core/base/progress.h"

#include <opencv2/core/mat.hpp>

namespace amble {

/// Labelled feature vectors, one to a row.
struct Samples {
    cv::Mat features;
    std::vector<int> labels;
    std::vector<int> groups; ///< Rows of one group stay together in any inner split.
    int classes = 0;

    [[nodiscard]] Samples rows(const std::vector<int>& chosen) const;
};

cv::Mat columnsOf(const cv::Mat& features, const std::vector<int>& chosen);

const std::vector<std::string>& classifierNames();

/// Fits one of OpenCV's classifiers and scores each row of `queries`: a row of log-probabilities for each. The
/// features should be standardised.
cv::Mat classify(const std::string& name, const Samples& training, const cv::Mat& queries, Progress& progress);

/// A view of the labels as one column. OpenCV makes a row of a vector.
inline cv::Mat columnOf(const std::vector<int>& labels) {
    return cv::Mat(labels).reshape(1, {int(labels.size()), 1});
}

} // namespace amble
