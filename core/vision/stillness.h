#pragma once

#include <opencv2/core/mat.hpp>

namespace amble {

/// Tells the frames in which a detector would find what it found last.
class Stillness {
public:
    /// Whether no part of `frame` differs from the last frame that was not still. That one must be less than a
    /// second old, so that a detector's miss does not last.
    bool isStill(const cv::Mat& frame, double time);

private:
    cv::Mat m_cells;
    double m_time = -HUGE_VAL;
};

} // namespace amble
