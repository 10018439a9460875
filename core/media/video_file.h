#pragma once

#include "core/media/video.h"

namespace amble {

std::unique_ptr<Video> openVideoFile(const Path& file, const OpenOptions& options);

} // namespace amble
