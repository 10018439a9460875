#pragma once

#include "core/project/project.h"

namespace amble {

/// What videos and frames are called in other tools' files.

/// A different file name for each video, by its id.
std::map<int, std::string> exportNames(const std::vector<VideoRecord>& videos);
/// A folder's frames keep their files' stems, and a video file's are frame_000000 and so on, as in CVAT.
std::vector<std::string> imageStems(const Project& project, const VideoRecord& video);
/// The frame of each stem. For a video file it is the stem's last number; unless `countFrom` is given, the stems
/// must show whether that counts from 0 or from 1. Errors call the stems' file `source`.
std::map<std::string, int> framesOfImages(const Project& project, const VideoRecord& video,
                                          const std::vector<std::string>& stems, std::optional<int> countFrom,
                                          const std::string& source);

} // namespace amble
