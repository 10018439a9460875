#pragma once

#include "core/workflows/curation/review.h"

namespace amble {

/// Finds where a track goes on with another person, by the colours of the clothes before and after it meets
/// someone. It reads the video, unless no two tracks meet or the answer for these boxes is cached. No colour is
/// stored.
std::vector<Finding> findIdentitySwitches(const Project& project, const VideoRecord& video,
                                          const Annotation& annotation, Progress& progress);

} // namespace amble
