#pragma once

#include "core/media/video.h"
#include "core/vision/detection/detector.h"
#include "core/vision/tracking/stepping.h"

#include <array>
#include <functional>
#include <span>

namespace amble {

/// The colours of a person's clothes. They tell neighbours apart while tracking; they are never stored, and
/// recognition never sees them.
using Appearance = std::array<float, 18>;
Appearance appearanceOf(const cv::Mat& colour, const Box& box);
/// 0 for the same colours, and 1 where they alone rule out one person.
float appearanceCost(const Appearance& a, const Appearance& b);

struct Observation {
    int frame = 0;
    Detection detection;
    Appearance appearance{};
    int id = 0; ///< For the caller.
    LegPatch legs;
    float legChange = -1; ///< See LegSample. It is set when the observation joins a tracklet.
};

constexpr double longestOcclusionSeconds = 3;

/// One person's detections, in order.
using Tracklet = std::vector<Observation>;

/// How a tracklet starts or ends.
struct Endpoint {
    double time = 0;
    Box box;
    cv::Point2f velocity; ///< Pixels a second.
    Appearance appearance{};

    [[nodiscard]] cv::Point2f centreAt(double when) const {
        return cv::Point2f(box.centreX(), box.centreY()) + velocity * (when - time);
    }
};
Endpoint endpointOf(const Tracklet& tracklet, bool last, const VideoInfo& info);

struct AssignmentCost {
    float cost = 0;
    int from = 0;
    int to = 0;
};
/// Greedy assignment: calls `accept` for the cheapest pairs first, using each side once.
void assignGreedily(std::vector<AssignmentCost> matches, const std::function<void(int from, int to)>& accept);

/// Whether the tracklet has gone unseen for too long to be continued at a frame.
bool isLost(const Tracklet& tracklet, int frame, const VideoInfo& info);
/// Appends one frame's observations to the tracklets that they continue. Returns the others that score `threshold`.
std::vector<Observation> extendTracklets(const std::vector<Tracklet*>& tracklets, std::span<const Observation> seen,
                                         const VideoInfo& info, float threshold);
/// Under 1 where the two may be one person, who was hidden in between.
float linkCost(const Endpoint& before, const Endpoint& after, const VideoInfo& info);
/// Appends the observations' boxes to the track, smoothed with those of their whole tracklet.
void appendSmoothed(Track& track, std::span<const Observation> observations, const Tracklet& tracklet,
                    const VideoInfo& info);

/// Whether the tracklet is long and sure enough to be a person.
bool isConfirmed(const Tracklet& tracklet, const VideoInfo& info, float threshold);

} // namespace amble
