#pragma once

#include "core/base/vectors.h"

#include <opencv2/core.hpp>

namespace amble {

/// Within-class covariance normalisation (WCCN) on enrolled walks. It shrinks the directions in which one person's
/// walks differ, which are mostly those of camera, view and clothes. Each walk is changed on its own, so it does
/// not matter who else is in view.
class GalleryAdapter {
public:
    /// Changes nothing.
    GalleryAdapter() = default;
    /// Takes each person's embeddings.
    explicit GalleryAdapter(const std::vector<Vectors>& people);

    /// Of unit length.
    [[nodiscard]] std::vector<float> operator()(std::vector<float> embedding) const;

private:
    cv::Mat m_directions; ///< A row of unit length each.
    cv::Mat m_removed;    ///< The share of each that is taken away.
};

} // namespace amble
