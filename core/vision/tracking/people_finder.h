#pragma once

#include "core/base/progress.h"
#include "core/base/track.h"
#include "core/vision/detection/detector.h"
#include "core/vision/segmentation/footage.h"
#include "core/vision/tracking/tracker.h"

#include <span>

namespace amble {

/// The people in one frame, within the picture's bounds.
std::vector<Detection> detectInFrame(Footage& footage, int frame, Detector& detector, float threshold);

/// What a tracker with this threshold needs of one frame, weak boxes included.
std::vector<Observation> observationsIn(const Scene& scene, int frame, Detector& detector, float threshold);

/// The least time from one detection to the next. Frames come at their own times, so it allows a tenth less than
/// the rate says.
constexpr double secondsBetweenDetections(double perSecond) {
    return 0.9 / perSecond;
}

/// Detects people up to about `perSecond` times a second, less where nothing moves, and tracks them, with up to a
/// thread for each of `workers`, which are instances of one detector. It advances `progress` by one for every frame
/// of the video.
std::vector<Track> findPeople(Footage& footage, std::span<const std::unique_ptr<Detector>> workers, float threshold,
                              double perSecond, Progress& progress);

} // namespace amble
