#pragma once

#include "core/media/video.h"

#include <functional>

namespace amble {

/// The scene without its people: for each stretch of about half a minute, the median of frames spread over it.
class Backgrounds {
public:
    /// `open` gives a reader of its own when one is needed. Results are kept in files that start with `cacheStem`,
    /// unless that is empty.
    Backgrounds(const VideoInfo& info, std::function<std::unique_ptr<Video>()> open, Path cacheStem = {});

    /// Grey, and at most 960 pixels on its longer side.
    cv::Mat at(int frame);
    /// Takes the samples up to `frame` from a reader that is on its way there, which spares at() decoding the video
    /// once more. It keeps what they give for the first twenty minutes.
    void gather(Video& reader, int frame);

private:
    [[nodiscard]] Path fileOf(int stretch) const;
    [[nodiscard]] int sampleFrame(const Video& reader, int stretch, std::size_t sample) const;
    cv::Mat compute(int stretch);

    int m_frames;
    int m_stretches;
    std::function<std::unique_ptr<Video>()> m_open;
    Path m_cacheStem;
    std::unique_ptr<Video> m_video;
    int m_stretch = -1;
    cv::Mat m_picture;
    std::vector<cv::Mat> m_gathered; ///< For the first stretches; empty for those that were cached.
    std::vector<cv::Mat> m_samples;  ///< Of the next.
};

/// The same for frames that come one by one. It samples them quickly at first, and then ever more slowly.
class RunningBackground {
public:
    /// The background once it has seen this frame.
    cv::Mat after(const cv::Mat& frame, double time);

private:
    std::vector<cv::Mat> m_samples;
    int m_taken = 0;
    double m_due = -HUGE_VAL;
    cv::Mat m_picture;
};

/// How far each pixel of `grey` lies from a background of the same size, as floats, after allowing for a change of
/// exposure. The unit is the least difference that stands clear of the picture's noise.
cv::Mat foregroundContrast(const cv::Mat& grey, const cv::Mat& background);

} // namespace amble
