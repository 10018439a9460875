#pragma once

#include "core/base/text.h"

#include <opencv2/core.hpp>

#include <functional>
#include <memory>

namespace amble {

/// Encodes BGR pictures into the container that the file's extension names: as H.264 where FFmpeg has x264, and
/// else as MPEG-4. The file appears, or is replaced, only when it is finished.
class VideoWriter {
public:
    /// Both sides of `size` are even.
    VideoWriter(const Path& file, cv::Size size, double fps);
    /// The picture shows from frame `number` until the next one. Numbers rise.
    void add(const cv::Mat& picture, int number);
    void finish();

private:
    class Encoder;
    std::shared_ptr<Encoder> m_encoder;
};

/// Writes `picture(0)` to `picture(frames - 1)`.
void writeVideo(const Path& file, int frames, double fps, const std::function<cv::Mat(int)>& picture);

} // namespace amble
