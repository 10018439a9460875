#include "core/classic/selectors.h"

#include "core/base/phrase.h"
#include "core/base/random.h"

#include <opencv2/core.hpp>

#include <array>
#include <map>
#include <numeric>

namespace amble {
namespace {

constexpr int ants = 8;
constexpr float evaporation = 0.1F;

/// The columns with the `count` highest values, highest first.
std::vector<int> highest(const std::vector<float>& values, int count) {
    std::vector<int> order(values.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, std::greater(), [&](int i) { return values[i]; });
    order.resize(std::min<std::size_t>(order.size(), count));
    return order;
}

/// Standardised samples to fit on, and others to judge by: each class's second group of every three. Where the
/// groups leave none, every third row.
std::pair<Samples, Samples> innerSplit(Samples samples) {
    samples.features = Scaler(samples.features)(samples.features);
    std::map<int, int> groupsSeen;
    std::map<int, bool> held;
    for (std::size_t i = 0; i < samples.labels.size(); ++i)
        if (!held.contains(samples.groups[i]))
            held[samples.groups[i]] = groupsSeen[samples.labels[i]]++ % 3 == 1;
    const bool grouped = std::ranges::any_of(held, [](const auto& group) { return group.second; });
    std::array<std::vector<int>, 2> rows;
    for (int i = 0; i < samples.features.rows; ++i) {
        const bool isHeld = grouped ? held[samples.groups[i]] : i % 3 == 1;
        rows[isHeld ? 1 : 0].push_back(i);
    }
    return {samples.rows(rows[0]), samples.rows(rows[1])};
}

cv::Mat classMeans(const Samples& samples) {
    cv::Mat means = cv::Mat::zeros(samples.classes, samples.features.cols, CV_32F);
    std::vector<int> counts(samples.classes);
    for (int i = 0; i < samples.features.rows; ++i) {
        cv::Mat mean = means.row(samples.labels[i]);
        mean += (samples.features.row(i) - mean) / ++counts[samples.labels[i]];
    }
    return means;
}

double accuracyOf(const cv::Mat& scores, const std::vector<int>& labels) {
    cv::Mat best;
    cv::reduceArgMax(scores, best, 1);
    return cv::mean(best == columnOf(labels))[0] / 255;
}

} // namespace

Scaler::Scaler(const cv::Mat& training) {
    cv::reduce(training, mean, 0, cv::REDUCE_AVG);
    const cv::Mat centred = training - cv::repeat(mean, training.rows, 1);
    cv::reduce(centred.mul(centred), deviation, 0, cv::REDUCE_AVG);
    // A feature that is nearly constant in training must not swamp the rest when it stirs later.
    cv::sqrt(deviation + (1e-3 * cv::mean(deviation)[0] + 1e-12), deviation);
}

cv::Mat Scaler::operator()(const cv::Mat& features) const {
    return (features - cv::repeat(mean, features.rows, 1)) / cv::repeat(deviation, features.rows, 1);
}

std::vector<int> selectByAntColony(const Samples& samples, int count, int iterations, double refine,
                                   std::uint64_t seed, Progress& progress) {
    const auto [fitted, judged] = innerSplit(samples);
    const cv::Mat means = classMeans(fitted);
    const std::vector<float> visibility = Scaler(means).deviation;
    const auto fitness = [&](const std::vector<int>& subset) {
        cv::Mat distances;
        cv::batchDistance(columnsOf(judged.features, subset), columnsOf(means, subset), distances, CV_32F,
                          cv::noArray(), cv::NORM_L2SQR);
        return accuracyOf(-distances, judged.labels);
    };
    Random random(seed);
    std::vector<float> pheromone(visibility.size(), 1);
    std::vector<int> best = highest(visibility, count);
    double bestFitness = fitness(best);
    progress.begin(phrase("Selecting features"), iterations);
    for (int iteration = 0; iteration < iterations; ++iteration) {
        for (int ant = 0; ant < ants; ++ant) {
            // Keeping the highest of weight / exponential draws in proportion to the weights, without replacement.
            std::vector<float> keys(visibility.size());
            std::ranges::transform(pheromone, visibility, keys.begin(), [&](float trail, float seen) {
                return trail * seen * seen / -std::log(random.between(1e-9F, 0.999F));
            });
            std::vector<int> subset = highest(keys, count);
            if (const double score = fitness(subset); score > bestFitness) {
                bestFitness = score;
                best = std::move(subset);
            }
        }
        for (float& trail : pheromone)
            trail = std::max(0.05F, (1 - evaporation) * trail);
        for (const int feature : best)
            pheromone[feature] += evaporation * float(1 + bestFitness);
        progress.advance();
    }

    const Scaler moments(columnsOf(samples.features, best));
    const std::vector<float> activation = cv::Mat(moments.mean / moments.deviation + moments.deviation);
    std::vector<int> kept = highest(activation, std::max(1, cvRound((1 - refine) * double(best.size()))));
    std::ranges::transform(kept, kept.begin(), [&](int place) { return best[place]; });
    return kept;
}

std::vector<int> selectByKurtosis(const Samples& samples, cv::Range columns, int count, Progress& progress) {
    std::vector<float> kurtosis;
    for (int column = columns.start; column < columns.end; ++column) {
        const cv::Mat pair = samples.features.colRange(column, std::min(column + 2, columns.end));
        cv::Mat squares = pair - cv::mean(pair);
        squares = squares.mul(squares);
        kurtosis.push_back(float(cv::mean(squares.mul(squares))[0] / (std::pow(cv::mean(squares)[0], 2) + 1e-30)));
    }
    const auto [fitted, judged] = innerSplit(samples);
    std::pair<double, std::vector<int>> best(-1, {});
    for (const float sign : {-1.F, 1.F}) {
        std::vector<float> keys(kurtosis.size());
        std::ranges::transform(kurtosis, keys.begin(), [sign](float value) {
            return value == 0 ? -HUGE_VALF : sign * value;
        }); // constants last
        std::vector<int> subset = highest(keys, count);
        std::ranges::transform(subset, subset.begin(), [&](int place) { return columns.start + place; });
        Samples part = fitted;
        part.features = columnsOf(fitted.features, subset);
        if (const double score = accuracyOf(
                classify("linear-svm", part, columnsOf(judged.features, subset), progress), judged.labels);
            score > best.first)
            best = {score, subset};
    }
    return best.second;
}

cv::Mat featureRow(const std::vector<float>& embedding, int logits) {
    cv::Mat row = cv::Mat(embedding, true).reshape(1, {1, int(embedding.size())});
    if (logits > 0 && logits < row.cols) {
        cv::Mat last = row.colRange(row.cols - logits, row.cols);
        last -= cv::mean(last);
    }
    return row;
}

std::vector<int> fuseByCorrelation(const cv::Mat& features, const std::vector<int>& first,
                                   const std::vector<int>& second) {
    const cv::Mat standard = Scaler(features)(features);
    std::vector<int> fused;
    for (std::size_t i = 0; i < std::min(first.size(), second.size()); ++i)
        if (standard.col(first[i]).dot(standard.col(second[i])) > 0)
            fused.insert(fused.end(), {first[i], second[i]});
    return fused.empty() ? first : fused;
}

} // namespace amble
