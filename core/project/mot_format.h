#pragma once

#include "core/project/project.h"

namespace amble {

/// Writes a MOTChallenge sequence without its images: gt/gt.txt, in which frames count from 1, and seqinfo.ini.
void writeMot(const Path& folder, const VideoRecord& video, const Annotation& annotation);

} // namespace amble
