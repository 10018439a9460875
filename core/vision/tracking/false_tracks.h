#pragma once

#include "core/base/track.h"
#include "core/media/video.h"

namespace amble {

/// Takes out of a video's tracks what a detector finds that is no whole person: brief tracks that are specks beside
/// the people in view, or that lie inside someone larger.
void dropFalseTracks(std::vector<Track>& tracks, const VideoInfo& info);

} // namespace amble
