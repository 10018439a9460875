#include "core/classic/gallery_adapter.h"

#include <algorithm>
#include <cmath>

namespace amble {

namespace {

constexpr double shrinkage = 1; // times the mean variance

cv::Mat rowOf(const std::vector<float>& vector) {
    return cv::Mat(vector, true).reshape(1, {1, int(vector.size())});
}

} // namespace

GalleryAdapter::GalleryAdapter(const std::vector<Vectors>& people) {
    cv::Mat residuals;
    for (const Vectors& walks : people) {
        const cv::Mat mean = walks.size() > 1 ? rowOf(meanOf(walks)) : cv::Mat();
        for (std::size_t i = 0; i < walks.size() && !mean.empty(); ++i)
            residuals.push_back(cv::Mat(rowOf(walks[i]) - mean));
    }
    if (residuals.empty())
        return;
    // There are far fewer walks than features, so the directions come from the walks' products with each other.
    cv::Mat_<float> variances;
    cv::Mat mixes;
    cv::eigen(residuals * residuals.t(), variances, mixes);
    const int count = cv::countNonZero(variances > std::max(1e-4 * variances(0), 1e-8));
    if (count == 0)
        return;
    const double floor = shrinkage * cv::mean(variances.rowRange(0, count))[0];
    m_directions = mixes.rowRange(0, count) * residuals;
    for (int i = 0; i < count; ++i) {
        m_directions.row(i) /= std::sqrt(variances(i));
        m_removed.push_back(float(1 - 1 / std::sqrt(1 + variances(i) / floor)));
    }
}

std::vector<float> GalleryAdapter::operator()(std::vector<float> embedding) const {
    const std::vector<float> before = embedding;
    for (int i = 0; i < m_directions.rows && std::ssize(embedding) == m_directions.cols; ++i) {
        const std::span direction(m_directions.ptr<float>(i), embedding.size());
        addTo(embedding, direction, -m_removed.at<float>(i) * dot(before, direction));
    }
    return withLength(std::move(embedding));
}

} // namespace amble
