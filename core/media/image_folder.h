#pragma once

#include "core/media/video.h"

namespace amble {

/// Whether the file is named as an image.
bool isImage(const Path& file);

/// The frames of a folder in order, without hidden files and others that are no images. A MOTChallenge sequence
/// keeps them in the subfolder that its seqinfo.ini names.
std::vector<Path> listFrames(const Path& folder);

std::unique_ptr<Video> openImageFolder(const Path& folder, const std::optional<FrameRate>& rate);

} // namespace amble
