#include "core/vision/tracking/tracklet.h"

#include "core/base/statistics.h"

#include <map>
#include <numeric>

#include <opencv2/core.hpp>

namespace amble {
namespace {

constexpr double lostAfterSeconds = 0.45;
constexpr double lookSeconds = 2; // longer than two people take to pass each other
constexpr double leastTrackSeconds = 0.5;

float lookCost(const Look& a, const Look& b) {
    constexpr float anotherPerson = 70; // the mean difference in levels that alone rules a link out
    const auto apart = [](float x, float y) { return std::abs(x - y); };
    return float(std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus(), apart)) / float(a.size()) /
           anotherPerson;
}

float sizeChange(const Box& a, const Box& b) {
    return std::abs(std::log(a.height / b.height));
}

/// Under 1 where the sighting may continue the chain.
float stepCost(const End& end, bool paceKnown, const Sighting& seen, double now) {
    const Box& box = seen.detection.box;
    const cv::Point2f miss = cv::Point2f(box.centreX(), box.centreY()) - end.centreAt(now);
    const auto reach = float(0.25 + (paceKnown ? 0.5 : 1.5) * (now - end.time));
    return float(cv::norm(miss)) / std::max(box.height, end.box.height) / reach * 0.7F +
           0.7F * sizeChange(box, end.box) + lookCost(end.look, seen.look);
}

} // namespace

End endOf(const Chain& chain, bool last, const VideoInfo& info) {
    End end{.time = info.times[(last ? chain.back() : chain.front()).frame]};
    std::vector<TimedBox> near;
    for (std::size_t i = 0; i < chain.size(); ++i) {
        const Sighting& seen = chain[last ? chain.size() - 1 - i : i];
        if (i > 2 && std::abs(info.times[seen.frame] - end.time) > lookSeconds)
            break;
        near.push_back({info.times[seen.frame], seen.detection.box, seen.detection.score});
        for (std::size_t k = 0; k < end.look.size(); ++k)
            end.look[k] += (seen.look[k] - end.look[k]) / float(i + 1);
    }
    const BoxFit fit = fitBox(near, end.time, 0.4, 1);
    end.box = fit.box;
    end.velocity = {fit.velocityX, fit.velocityY};
    return end;
}

void pairOff(std::vector<Pairing> pairings, const std::function<void(int from, int to)>& accept) {
    std::ranges::stable_sort(pairings, {}, &Pairing::cost);
    std::map<int, bool> fromUsed;
    std::map<int, bool> toUsed;
    for (const auto& [cost, from, to] : pairings)
        if (!fromUsed[from] && !toUsed[to]) {
            fromUsed[from] = toUsed[to] = true;
            accept(from, to);
        }
}

bool isLost(const Chain& chain, int frame, const VideoInfo& info) {
    return info.duration({chain.back().frame, frame}) > std::max(lostAfterSeconds, 2.5 / info.rate);
}

std::vector<Sighting> extendChains(const std::vector<Chain*>& chains, std::span<const Sighting> seen,
                                   const VideoInfo& info, float threshold) {
    std::vector<Pairing> pairings;
    for (int chain = 0; chain < std::ssize(chains); ++chain) {
        const End end = endOf(*chains[chain], true, info);
        for (int i = 0; i < std::ssize(seen); ++i)
            if (const float cost = stepCost(end, chains[chain]->size() > 2, seen[i], info.times[seen[i].frame]);
                cost < 1)
                pairings.push_back({cost + (seen[i].detection.score < threshold ? 0.3F : 0), chain, i});
    }
    std::vector<bool> taken(seen.size());
    pairOff(std::move(pairings), [&](int chain, int i) {
        chains[chain]->push_back(seen[i]);
        taken[i] = true;
    });
    std::vector<Sighting> fresh;
    for (std::size_t i = 0; i < seen.size(); ++i)
        if (!taken[i] && seen[i].detection.score >= threshold)
            fresh.push_back(seen[i]);
    return fresh;
}

float bridgeCost(const End& before, const End& after, const VideoInfo& info) {
    const double gap = std::max(0.0, after.time - before.time);
    const cv::Rect2f picture(0, 0, float(info.width), float(info.height));
    // Someone who was on their way out of the picture was not hidden.
    if (const double middle = before.time + gap / 2;
        !picture.contains(before.centreAt(middle)) || !picture.contains(after.centreAt(middle)))
        return 1;
    const float height = std::max(before.box.height, after.box.height);
    const double miss = (cv::norm(before.centreAt(after.time) - after.centreAt(after.time)) +
                         cv::norm(before.centreAt(before.time) - after.centreAt(before.time))) /
                        2;
    return float(miss / height / (0.6 + 0.6 * gap) + gap / longestOcclusionSeconds * 0.2) +
           0.6F * sizeChange(before.box, after.box) + lookCost(before.look, after.look);
}

void appendSteadied(Track& track, std::span<const Sighting> sightings, const Chain& chain, const VideoInfo& info) {
    std::vector<TimedBox> boxes(chain.size());
    std::ranges::transform(chain, boxes.begin(), [&](const Sighting& seen) {
        return TimedBox{info.times[seen.frame], seen.detection.box, seen.detection.score};
    });
    for (const Sighting& seen : sightings)
        track.put(seen.frame,
                  {fitBox(boxes, info.times[seen.frame], 0.2, 0.4).box, seen.detection.score, Origin::Detected});
}

bool isBelievable(const Chain& chain, const VideoInfo& info, float threshold) {
    if (chain.empty() || info.duration({chain.front().frame, chain.back().frame}) < leastTrackSeconds)
        return false;
    std::vector<float> scores(chain.size());
    std::ranges::transform(chain, scores.begin(), [](const Sighting& seen) { return seen.detection.score; });
    // Posts and signs score weakly for minutes on end; a person who scores as weakly at least goes somewhere.
    const Box& first = chain.front().detection.box;
    const bool moves =
        std::ranges::any_of(chain, [&](const Sighting& seen) { return overlap(seen.detection.box, first) == 0; });
    return quantile(scores, 0.75) >= (moves ? threshold : (1 + threshold) / 2);
}

} // namespace amble
