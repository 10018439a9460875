#include "core/vision/tracking/false_tracks.h"

#include <algorithm>

namespace amble {

namespace {

constexpr double briefSeconds = 1.5; // too brief for a whole stride that can be relied on

bool isDwarfed(const Box& box, const Box& other) {
    return other.height > 4 * box.height ||
           (other.height > 1.5F * box.height && intersection(box, other).area() > 0.7F * box.area());
}

bool isFalse(const Track& track, const std::vector<Track>& all, const VideoInfo& info) {
    if (info.duration(track.frames()) >= briefSeconds)
        return false;
    int dwarfed = 0;
    for (int frame = track.first; frame <= track.frames().last; ++frame)
        dwarfed += std::ranges::any_of(all, [&](const Track& other) {
            return other.frames().contains(frame) && isDwarfed(track.at(frame).box, other.at(frame).box);
        });
    return 3 * dwarfed > 2 * track.frames().count();
}

} // namespace

void dropFalseTracks(std::vector<Track>& tracks, const VideoInfo& info) {
    std::vector<Track> kept;
    for (const Track& track : tracks)
        if (!isFalse(track, tracks, info))
            kept.push_back(track);
    tracks = std::move(kept);
}

} // namespace amble
