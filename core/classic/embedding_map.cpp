#include "core/classic/embedding_map.h"

#include "core/base/parallel.h"

namespace amble {
namespace {

/// For each pair, the chance that one picks the other as its neighbour. They add up to 1.
cv::Mat_<float> affinities(const cv::Mat_<float>& similarities) {
    const double entropy = std::log(std::clamp(similarities.rows / 4.0, 1.5, 20.0)); // the log of the perplexity
    cv::Mat_<float> chances(similarities.size());
    parallelFor(similarities.rows, coreCount(), [&](std::size_t place, int) {
        const auto i = int(place);
        cv::Mat_<float> logits = similarities.row(i).clone();
        logits(i) = -2;
        logits -= *std::max_element(logits[0], logits[0] + logits.cols);
        cv::Mat_<float> row = chances.row(i);
        double logSharpness = 3;
        for (int halving = 0; halving < 12; ++halving) {
            const double sharpness = std::exp(logSharpness);
            cv::exp(cv::max(logits * sharpness, -50), row);
            row(i) = 0;
            const double sum = cv::sum(row)[0];
            row /= sum;
            logSharpness +=
                (std::log(sum) - sharpness * row.dot(logits) > entropy ? 3.0 : -3.0) / (1U << unsigned(halving));
        }
    });
    return cv::Mat((chances + chances.t()) / (2 * chances.rows));
}

} // namespace

std::vector<cv::Point2f> mapEmbeddings(const Vectors& embeddings, Progress& progress) {
    const int count = int(embeddings.size());
    if (count < 3)
        return std::vector<cv::Point2f>(count, {0.5F, 0.5F});
    cv::Mat_<float> similarities(count, count);
    parallelFor(count, coreCount(), [&](std::size_t i, int) {
        progress.check();
        for (std::size_t j = 0; j <= i; ++j)
            similarities(int(i), int(j)) = similarities(int(j), int(i)) = similarity(embeddings[i], embeddings[j]);
    });
    const cv::Mat_<float> wanted = affinities(similarities);

    std::vector<cv::Point2f> points(count);
    cv::RNG(1).fill(points, cv::RNG::NORMAL, 0, 0.01);
    std::vector<cv::Point2f> velocities(count);
    std::vector<cv::Point2f> pulls(count);
    std::vector<cv::Point2f> pushes(count);
    constexpr int steps = 400;
    for (int step = 0; step < steps; ++step) {
        progress.check();
        float total = 0;
        for (int i = 0; i < count; ++i) {
            pulls[i] = pushes[i] = {};
            for (int j = 0; j < count; ++j) {
                const cv::Point2f apart = points[j] - points[i];
                const float near = 1 / (1 + apart.dot(apart));
                pulls[i] += apart * (wanted(i, j) * near);
                pushes[i] -= apart * (near * near);
                total += i == j ? 0 : near;
            }
        }
        const float exaggeration = step < steps / 4 ? 4 : 1; // lets groups form before they spread out
        for (int i = 0; i < count; ++i)
            points[i] += velocities[i] =
                0.8F * velocities[i] + (exaggeration * pulls[i] + pushes[i] / total) * (float(count) / 4);
    }
    const cv::Mat axes = cv::Mat(points).reshape(1, {count, 2});
    for (int axis = 0; axis < 2; ++axis)
        cv::normalize(axes.col(axis).clone(), axes.col(axis), 0, 1, cv::NORM_MINMAX);
    return points;
}

} // namespace amble
