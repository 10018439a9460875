#include "core/vision/tracking/tracklet.h"

#include "core/base/statistics.h"
#include "core/vision/imaging/crop.h"

#include <map>
#include <numeric>

#include <opencv2/core.hpp>

namespace amble {
namespace {

constexpr double lostAfterSeconds = 0.45;
constexpr double appearanceSeconds = 2; // longer than two people take to pass each other
constexpr double leastTrackSeconds = 0.5;

float sizeChange(const Box& a, const Box& b) {
    return std::abs(std::log(a.height / b.height));
}

/// Under 1 where the observation may continue the tracklet.
float stepCost(const Endpoint& end, bool paceKnown, const Observation& seen, double now) {
    const Box& box = seen.detection.box;
    const cv::Point2f miss = cv::Point2f(box.centreX(), box.centreY()) - end.centreAt(now);
    const auto reach = float(0.25 + (paceKnown ? 0.5 : 1.5) * (now - end.time));
    return float(cv::norm(miss)) / std::max(box.height, end.box.height) / reach * 0.7F +
           0.7F * sizeChange(box, end.box) + appearanceCost(end.appearance, seen.appearance);
}

void append(Tracklet& tracklet, Observation seen, const VideoInfo& info) {
    constexpr double lagSeconds = 0.2; // about half a step, over which legs change most
    const auto before = std::ranges::find_if(tracklet.rbegin(), tracklet.rend(), [&](const Observation& old) {
        return info.duration({old.frame, seen.frame}) >= lagSeconds;
    });
    if (before != tracklet.rend() && !before->legs.grey.empty() && !seen.legs.grey.empty())
        seen.legChange = legChange(before->legs, seen.legs);
    tracklet.push_back(std::move(seen));
}

} // namespace

float appearanceCost(const Appearance& a, const Appearance& b) {
    constexpr float anotherPerson = 70; // the mean difference in levels that alone rules a link out
    const auto apart = [](float x, float y) { return std::abs(x - y); };
    return float(std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus(), apart)) / float(a.size()) /
           anotherPerson;
}

Endpoint endpointOf(const Tracklet& tracklet, bool last, const VideoInfo& info) {
    Endpoint end{.time = info.times[(last ? tracklet.back() : tracklet.front()).frame]};
    std::vector<TimedBox> near;
    for (std::size_t i = 0; i < tracklet.size(); ++i) {
        const Observation& seen = tracklet[last ? tracklet.size() - 1 - i : i];
        if (i > 2 && std::abs(info.times[seen.frame] - end.time) > appearanceSeconds)
            break;
        near.push_back({info.times[seen.frame], seen.detection.box, seen.detection.score});
        for (std::size_t k = 0; k < end.appearance.size(); ++k)
            end.appearance[k] += (seen.appearance[k] - end.appearance[k]) / float(i + 1);
    }
    const BoxFit fit = fitBox(near, end.time, 0.4, 1);
    end.box = fit.box;
    end.velocity = {fit.velocityX, fit.velocityY};
    return end;
}

void assignGreedily(std::vector<AssignmentCost> matches, const std::function<void(int from, int to)>& accept) {
    std::ranges::stable_sort(matches, {}, &AssignmentCost::cost);
    std::map<int, bool> fromUsed;
    std::map<int, bool> toUsed;
    for (const auto& [cost, from, to] : matches)
        if (!fromUsed[from] && !toUsed[to]) {
            fromUsed[from] = toUsed[to] = true;
            accept(from, to);
        }
}

bool isLost(const Tracklet& tracklet, int frame, const VideoInfo& info) {
    return info.duration({tracklet.back().frame, frame}) > std::max(lostAfterSeconds, 2.5 / info.rate);
}

std::vector<Observation> extendTracklets(const std::vector<Tracklet*>& tracklets, std::span<const Observation> seen,
                                         const VideoInfo& info, float threshold) {
    std::vector<AssignmentCost> matches;
    for (int tracklet = 0; tracklet < std::ssize(tracklets); ++tracklet) {
        const Endpoint end = endpointOf(*tracklets[tracklet], true, info);
        for (int i = 0; i < std::ssize(seen); ++i)
            if (const float cost =
                    stepCost(end, tracklets[tracklet]->size() > 2, seen[i], info.times[seen[i].frame]);
                cost < 1)
                matches.push_back({cost + (seen[i].detection.score < threshold ? 0.3F : 0), tracklet, i});
    }
    std::vector<bool> taken(seen.size());
    assignGreedily(std::move(matches), [&](int tracklet, int i) {
        append(*tracklets[tracklet], seen[i], info);
        taken[i] = true;
    });
    std::vector<Observation> fresh;
    for (std::size_t i = 0; i < seen.size(); ++i)
        if (!taken[i] && seen[i].detection.score >= threshold)
            fresh.push_back(seen[i]);
    return fresh;
}

float linkCost(const Endpoint& before, const Endpoint& after, const VideoInfo& info) {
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
           0.6F * sizeChange(before.box, after.box) + appearanceCost(before.appearance, after.appearance);
}

void appendSmoothed(Track& track, std::span<const Observation> observations, const Tracklet& tracklet,
                    const VideoInfo& info) {
    std::vector<TimedBox> boxes(tracklet.size());
    std::ranges::transform(tracklet, boxes.begin(), [&](const Observation& seen) {
        return TimedBox{info.times[seen.frame], seen.detection.box, seen.detection.score};
    });
    std::vector<LegSample> samples(tracklet.size());
    std::ranges::transform(tracklet, boxes, samples.begin(), [](const Observation& seen, const TimedBox& box) {
        return LegSample{box, seen.legChange};
    });
    for (const Observation& seen : observations) {
        const double time = info.times[seen.frame];
        const int first = track.boxes.empty() ? seen.frame : track.frames().last + 1;
        track.put(seen.frame, {fitBox(boxes, time, 0.2, 0.4).box, seen.detection.score, Origin::Detected});
        const Legs legs = legsAt(samples, time);
        for (int frame = first; frame <= seen.frame; ++frame)
            track.at(frame).legs = legs;
    }
}

bool isConfirmed(const Tracklet& tracklet, const VideoInfo& info, float threshold) {
    if (tracklet.empty() || info.duration({tracklet.front().frame, tracklet.back().frame}) < leastTrackSeconds)
        return false;
    std::vector<float> scores(tracklet.size());
    std::ranges::transform(tracklet, scores.begin(), [](const Observation& seen) { return seen.detection.score; });
    // Posts and signs score weakly for minutes on end; a person who scores as weakly at least goes somewhere.
    const Box& first = tracklet.front().detection.box;
    const bool moves =
        std::ranges::any_of(tracklet, [&](const Observation& seen) { return iou(seen.detection.box, first) == 0; });
    return quantile(scores, 0.75) >= (moves ? threshold : (1 + threshold) / 2);
}

Appearance appearanceOf(const cv::Mat& colour, const Box& box) {
    constexpr int bands = 6;
    Appearance appearance{};
    for (int band = 0; band < bands; ++band) {
        const Box part{box.x + 0.3F * box.width, box.y + box.height * (0.1F + 0.12F * float(band)),
                       0.4F * box.width, 0.12F * box.height};
        if (const cv::Rect pixels = pixelsOf(part, colour.size()); !pixels.empty()) {
            // Brightness swings with the light; the two colour differences are steadier, and weigh more.
            const cv::Scalar mean = cv::mean(colour(pixels));
            const std::array values{float(mean[0] + mean[1] + mean[2]) / 3, 3 * float(mean[2] - mean[1]),
                                    3 * float(mean[0] - mean[1])};
            std::ranges::copy(values, appearance.begin() + std::ptrdiff_t(3) * band);
        }
    }
    return appearance;
}

} // namespace amble
