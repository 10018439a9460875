#pragma once

// How sightings are linked, for the tracker of whole videos and the live one.

#include "core/vision/tracking/smoothing.h"
#include "core/vision/tracking/tracker.h"

#include <functional>
#include <span>

namespace amble {

constexpr double longestOcclusionSeconds = 3;

/// One person's sightings, in order.
using Chain = std::vector<Sighting>;

/// How a chain starts or ends.
struct End {
    double time = 0;
    Box box;
    cv::Point2f velocity; ///< Pixels a second.
    Look look{};

    [[nodiscard]] cv::Point2f centreAt(double when) const {
        return cv::Point2f(box.centreX(), box.centreY()) + velocity * (when - time);
    }
};
End endOf(const Chain& chain, bool last, const VideoInfo& info);

struct Pairing {
    float cost = 0;
    int from = 0;
    int to = 0;
};
/// Calls `accept` for pairings, cheapest first, using each side once.
void pairOff(std::vector<Pairing> pairings, const std::function<void(int from, int to)>& accept);

/// Whether the chain has gone unseen for too long to be continued at a frame.
bool isLost(const Chain& chain, int frame, const VideoInfo& info);
/// Appends one frame's sightings to the chains that they continue. Returns the others that score `threshold`.
std::vector<Sighting> extendChains(const std::vector<Chain*>& chains, std::span<const Sighting> seen,
                                   const VideoInfo& info, float threshold);
/// Under 1 where the two may be one person, who was hidden in between.
float bridgeCost(const End& before, const End& after, const VideoInfo& info);
/// Appends the sightings' boxes to the track, steadied by those of their whole chain.
void appendSteadied(Track& track, std::span<const Sighting> sightings, const Chain& chain, const VideoInfo& info);

/// Whether the chain is long and sure enough to be a person.
bool isBelievable(const Chain& chain, const VideoInfo& info, float threshold);

} // namespace amble
