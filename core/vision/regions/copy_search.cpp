#include "core/vision/regions/copy_search.h"

#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/base/phrase.h"

#include <opencv2/flann/miniflann.hpp>
#include <opencv2/imgproc.hpp>

#include "core/vision/regions/copy_check.h"
#include "core/vision/runtime/without_ipp.h"
#include <mutex>
#include <ranges>
#include <set>
#include <unordered_map>

namespace amble {
namespace {

/// A descriptor joins this many steps, this far apart.
constexpr int stepsJoined = 4;
constexpr int stepsApart = 4;
constexpr int descriptorSpan = (stepsJoined - 1) * stepsApart + 1;
/// Only every so many are in the tree. A query uses all of its own, so that one meets each of those.
constexpr int indexInterval = 6;
constexpr int neighbours = 6;
constexpr std::size_t mostChecked = 4;

/// A row of unit length for each step at which a descriptor starts.
cv::Mat descriptorsOf(const Regions& regions, int interval) {
    std::vector<cv::Mat> coarse(regions.steps());
    cv::Mat rows;
    for (int first = 0; first + descriptorSpan <= regions.steps(); first += interval) {
        cv::Mat row;
        for (int step = first; step < first + descriptorSpan; step += stepsApart) {
            if (coarse[step].empty()) {
                cv::Mat both;
                cv::resize(regions.picture(step), both, {4, 6}, 0, 0, cv::INTER_AREA);
                cv::extractChannel(both, coarse[step], 0);
            }
            row.push_back(coarse[step]);
        }
        cv::normalize(row, row);
        rows.push_back(row.reshape(1, 1));
    }
    return rows;
}

/// The keys with the most votes, best first.
template <typename Key>
std::vector<Key> mostVoted(const std::map<Key, double>& votes, std::size_t count) {
    std::vector<std::pair<Key, double>> best(std::min(count, votes.size()));
    std::ranges::partial_sort_copy(votes, best, std::greater(), &std::pair<const Key, double>::second,
                                   &std::pair<Key, double>::second);
    return best | std::views::keys | std::ranges::to<std::vector>();
}

/// A hash of each three pictures in a row, by the sums of their rows, which a mirror does not change.
std::set<std::size_t> hashesOf(const Regions& regions) {
    std::vector<std::string> profiles;
    for (int step = 0; step < regions.steps(); ++step) {
        cv::Mat sums;
        cv::reduce(regions.picture(step), sums, 1, cv::REDUCE_SUM);
        sums.convertTo(sums, CV_8U);
        profiles.emplace_back(bytesOf<uchar>({sums.data, sums.total()}));
    }
    std::set<std::size_t> hashes;
    for (const auto& [a, b, c] : profiles | std::views::adjacent<3>)
        hashes.insert(std::hash<std::string>()(std::string(a).append(b).append(c)));
    return hashes;
}

} // namespace

std::vector<WalkPair> findCopiedWalks(const WalkCollection& walks, Progress& progress) {
    const std::size_t count = walks.videos.size();
    progress.begin(phrase("Looking for copies"), 2 * std::int64_t(count));
    std::vector<cv::Mat> indexed(count);
    parallelFor(count, coreCount(), [&](std::size_t walk, int) {
        indexed[walk] = descriptorsOf(walks.regions(int(walk)), indexInterval);
        progress.advance();
    });
    cv::Mat rows;
    std::vector<std::pair<int, int>> places; // each row's walk and step
    for (std::size_t walk = 0; walk < count; ++walk) {
        for (int row = 0; row < indexed[walk].rows; ++row)
            places.emplace_back(walk, row * indexInterval);
        rows.push_back(std::exchange(indexed[walk], {}));
    }
    if (rows.empty())
        return {};
    cv::theRNG() = cv::RNG(); // which draws the trees
    cv::flann::Index index(rows, cv::flann::KDTreeIndexParams(4));

    std::set<WalkPair> pairs;
    std::mutex collecting;
    parallelFor(count, coreCount(), [&](std::size_t number, int) {
        const WithoutIpp withoutIpp;
        progress.advance();
        const auto walk = int(number);
        const Regions regions = walks.regions(walk);
        const cv::Mat queries = descriptorsOf(regions, 1);
        if (queries.empty())
            return;
        cv::Mat_<int> found;
        cv::Mat_<float> squaredDistances;
        index.knnSearch(queries, found, squaredDistances, std::min(neighbours, rows.rows),
                        cv::flann::SearchParams(64));
        std::map<std::pair<int, int>, double> votes; // by walk and offset
        for (int step = 0; step < found.rows; ++step)
            for (int k = 0; k < found.cols; ++k)
                if (const auto [other, otherStep] = places.at(found(step, k));
                    walks.videos[other] != walks.videos[walk])
                    votes[{other, otherStep - step}] += 1 / (0.01 + squaredDistances(step, k));
        for (const auto& [other, offset] : mostVoted(votes, mostChecked)) {
            if (showTheSame({regions, walks.boxes(walk)}, {walks.regions(other), walks.boxes(other)}, offset)) {
                const std::scoped_lock lock(collecting);
                pairs.emplace(std::max(walk, other), std::min(walk, other));
            }
        }
    });
    return {pairs.begin(), pairs.end()};
}

std::vector<WalkPair> findCopiedSilhouettes(const WalkCollection& walks, Progress& progress) {
    constexpr std::size_t leastShared = 8;
    std::vector<std::vector<std::size_t>> hashes(walks.videos.size());
    progress.begin(phrase("Looking for copies"), std::ssize(hashes));
    parallelFor(hashes.size(), coreCount(), [&](std::size_t walk, int) {
        hashes[walk].assign_range(hashesOf(walks.regions(int(walk))));
        progress.advance();
    });
    std::unordered_map<std::size_t, int> firstWith;
    std::vector<WalkPair> pairs;
    for (int walk = 0; walk < std::ssize(hashes); ++walk) {
        std::map<int, std::size_t> shared;
        for (const std::size_t hash : hashes[walk])
            ++shared[firstWith.try_emplace(hash, walk).first->second];
        for (const auto& [other, count] : shared)
            if (walks.videos[other] != walks.videos[walk] && count >= leastShared &&
                2 * count >= std::min(hashes[walk].size(), hashes[other].size()))
                pairs.emplace_back(walk, other);
    }
    return pairs;
}

} // namespace amble
