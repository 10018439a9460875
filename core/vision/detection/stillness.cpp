#include "core/vision/detection/stillness.h"

#include <opencv2/imgproc.hpp>

namespace amble {
namespace {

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
    cv::Mat difference;
    cv::absdiff(cells, m_cells.empty() ? cells : m_cells, difference);
    cv::Mat alike;
    cv::inRange(difference, cv::Scalar::all(0), cv::Scalar::all(mostChange), alike);
    const cv::Mat changes = ~alike;
    if (time - m_time < searchLastsSeconds && !cv::hasNonZero(changes))
        return true;
    m_cells = cells;
    m_changes = changes;
    m_time = time;
    return false;
}

} // namespace amble
