#pragma once

#include "core/base/track.h"
#include "core/media/video.h"

namespace amble {

/// A few seconds of one person, cropped, to play beside a result.
constexpr int clipPicturesPerSecond = 12;
constexpr int clipWidth = 110;
constexpr int clipHeight = 160;
constexpr double longestClipSeconds = 2.4;

/// The frames to show: those from the middle of the walk, since the picture's edge often cuts its ends.
std::vector<int> clipFrames(const Track& walk, const VideoInfo& info);
cv::Mat clipPicture(const cv::Mat& frame, const Box& box);
/// All of a clip's pictures as one JPEG file, and back. Damaged bytes give no pictures.
std::string encodeClip(const std::vector<cv::Mat>& pictures);
std::vector<cv::Mat> decodeClip(std::string bytes);

} // namespace amble
