#include "core/vision/tracking/walk_cutter.h"

#include "core/vision/tracking/smoothing.h"

namespace amble {
namespace {

constexpr double shortestSeconds = 0.8;
constexpr double longestSeconds = 20;
constexpr double longestPauseSeconds = 0.6;
/// Someone who turns round or shifts their feet steps for less than this.
constexpr double leastSecondsOnTheSpot = 1.5;

/// In body heights a second. Someone who walks at the camera hardly shifts, but grows: from three body heights
/// away, by a third of their speed.
float speedOf(const BoxFit& fit) {
    return std::hypot(fit.velocityX, 2 * fit.velocityY, 3 * fit.growth) / fit.box.height;
}

/// How far the person gets from where the range starts, in body heights: swaying on the spot gets nowhere.
float reachOf(const Track& track, FrameRange range) {
    const Box& start = track.at(range.first).box;
    float reach = 0;
    for (int frame = range.first; frame <= range.last; ++frame) {
        const Box& box = track.at(frame).box;
        reach = std::max(reach, speedOf({blend(start, box, 0.5F), box.centreX() - start.centreX(),
                                         box.centreY() - start.centreY(), box.height - start.height}));
    }
    return reach;
}

double secondsOf(Legs legs, const Track& track, FrameRange range, const VideoInfo& info) {
    return double(std::ranges::count(track.slice(range).boxes, legs, &TrackBox::legs)) / info.rate;
}

} // namespace

std::vector<FrameRange> cutWalks(const Track& track, const VideoInfo& info, float leastSpeed) {
    const std::vector<TimedBox> boxes = timedBoxes(track, info);
    std::vector<FrameRange> moving;
    float lastHeading = 0;
    for (int frame = track.first; frame <= track.frames().last; ++frame) {
        const BoxFit fit = fitBox(boxes, info.times[frame], 0.3, 0.6);
        const Legs legs = track.at(frame).legs;
        // Boxes that jitter look like jumps, so someone who crosses the picture at a walking pace is not jumping.
        const bool crosses = std::abs(fit.velocityX) > 0.45F * fit.box.height;
        const bool unclear = legs == Legs::Unknown || (legs == Legs::Jumping && crosses);
        if (legs != Legs::Stepping && (!unclear || speedOf(fit) < leastSpeed) && leastSpeed > 0)
            continue;
        // A walk has one direction, so turning back starts another.
        const float heading = std::abs(fit.velocityX) > 0.3F * fit.box.height ? fit.velocityX : 0;
        const bool follows = !moving.empty() && (moving.back().last == frame - 1 ||
                                                 info.duration({moving.back().last, frame}) <= longestPauseSeconds);
        if (follows && heading * lastHeading >= 0) {
            moving.back().last = frame;
        } else {
            moving.push_back({frame, frame});
            lastHeading = 0;
        }
        lastHeading = heading != 0 ? heading : lastHeading;
    }

    std::vector<FrameRange> walks;
    for (const FrameRange range : moving) {
        const double seconds = info.duration(range);
        if (seconds < shortestSeconds || (reachOf(track, range) < 3 * leastSpeed &&
                                          secondsOf(Legs::Stepping, track, range, info) < leastSecondsOnTheSpot))
            continue;
        // A step or two between jumps is no walk.
        if (seconds < leastSecondsOnTheSpot &&
            secondsOf(Legs::Jumping, track, {range.first - range.count(), range.last + range.count()}, info) >
                seconds / 2)
            continue;
        const int parts = std::min(range.count(), cvCeil(seconds / longestSeconds));
        const auto edge = [&](int part) { return range.first + int(std::int64_t(range.count()) * part / parts); };
        for (int part = 0; part < parts; ++part)
            walks.push_back({edge(part), edge(part + 1) - 1});
    }
    return walks;
}

} // namespace amble
