#pragma once

#include <opencv2/core/mat.hpp>

namespace amble {

/// How long a search of a whole frame stands for what stays unchanged. It is short so that a miss does not last.
constexpr double searchLastsSeconds = 1;

/// Tells the frames in which a detector would find what it found last.
class Stillness {
public:
    /// Whether no part of `frame` differs from the last frame that was not still, whose search still lasts.
    bool isStill(const cv::Mat& frame, double time);
    /// Where the last frame that was not still differs from the one before it, on a coarser grid.
    [[nodiscard]] const cv::Mat& changes() const { return m_changes; }

private:
    cv::Mat m_cells;
    cv::Mat m_changes;
    double m_time = -HUGE_VAL;
};

} // namespace amble
