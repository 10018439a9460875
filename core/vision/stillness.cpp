#include "core/vision/stillness.h"

#include <opencv2/imgproc.hpp>

namespace amble {
namespace {

constexpr double longestSeconds = 1;
constexpr double mostChange = 6; // of a cell's mean, in levels of 255

/// The means of squares that average noise away, but are narrower than the smallest person whom a detector finds.
cv::Mat cellsOf(cv::Mat picture) {
    constexpr int leastCellSide = 4;
    constexpr int mostCellsAcross = 240;
    for (int side = 1; side < leastCellSide || std::max(picture.cols, picture.rows) > mostCellsAcross; side *= 2) {
        if (std::min(picture.cols, picture.rows) < 2)
            break;
        cv::resize(picture, picture, {}, 0.5, 0.5, cv::INTER_AREA); // only halving has vector code
    }
    return picture;
}

} // namespace

bool Stillness::isStill(const cv::Mat& frame, double time) {
    const cv::Mat cells = cellsOf(frame);
    if (time - m_time < longestSeconds && cv::norm(cells, m_cells, cv::NORM_INF) <= mostChange)
        return true;
    m_cells = cells;
    m_time = time;
    return false;
}

} // namespace amble
