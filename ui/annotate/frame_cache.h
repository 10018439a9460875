#pragma once

#include "core/media/video.h"

namespace amble {

/// Decoded frames around the one being looked at, within a fixed amount of memory.
class FrameCache {
public:
    explicit FrameCache(std::unique_ptr<Video> video);

    [[nodiscard]] const VideoInfo& info() const { return m_video->info(); }
    /// Says which frame is being looked at.
    void moveTo(int frame);
    /// BGRA.
    cv::Mat at(int frame);
    /// Decodes one frame that is likely to be wanted soon. False if there is none.
    bool prefetch();

private:
    std::unique_ptr<Video> m_video;
    int m_capacity;
    std::map<int, cv::Mat> m_frames;
    int m_centre = 0;
    bool m_backward = false;
    FrameRange m_refill; ///< Frames behind the centre that are being decoded in order.
};

} // namespace amble
