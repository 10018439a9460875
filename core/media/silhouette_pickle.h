#pragma once

#include "core/media/video.h"

namespace amble {

/// Whether the file is named as a pickle.
bool isPickle(const Path& file);

/// Opens OpenGait's form of one sequence: a pickled NumPy array of frames × height × width bytes. Nothing in the
/// file is executed.
std::unique_ptr<Video> openSilhouettePickle(const Path& file, const FrameRate& rate);

/// The bytes of such a file. `stacked` has the 8-bit frames one below the other.
std::string encodeSilhouettePickle(const cv::Mat& stacked, int frames);

} // namespace amble
