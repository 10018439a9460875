#include "ui/annotate/frame_cache.h"

#include <opencv2/imgproc.hpp>

namespace amble {
namespace {

constexpr double memoryBytes = 640e6;
constexpr int mostAhead = 12;

} // namespace

FrameCache::FrameCache(std::unique_ptr<Video> video)
    : m_video(std::move(video)),
      m_capacity(int(std::clamp(memoryBytes / (4.0 * info().width * info().height), 6.0, 240.0))) {}

void FrameCache::moveTo(int frame) {
    if (std::abs(frame - m_centre) > m_capacity / 2)
        m_refill = {};
    if (frame != m_centre)
        m_backward = frame < m_centre && m_centre - frame < mostAhead;
    m_centre = frame;
}

cv::Mat FrameCache::at(int frame) {
    if (const auto kept = m_frames.find(frame); kept != m_frames.end())
        return kept->second;
    if (std::ssize(m_frames) >= m_capacity) {
        // Frames behind are dearer to get back than frames ahead.
        const bool dropFirst = m_centre - m_frames.begin()->first > 3 * (m_frames.rbegin()->first - m_centre);
        m_frames.erase(dropFirst ? m_frames.begin() : std::prev(m_frames.end()));
    }
    cv::Mat picture;
    cv::cvtColor(m_video->colour(frame), picture, cv::COLOR_BGR2BGRA);
    return m_frames[frame] = picture;
}

bool FrameCache::prefetch() {
    if (m_refill.count() > 0) {
        at(m_refill.first++);
        return true;
    }
    const int last = std::min(info().frames() - 1, m_centre + std::min(mostAhead, m_capacity / 6));
    for (int frame = m_centre + 1; frame <= last && !m_backward; ++frame)
        if (!m_frames.contains(frame)) {
            at(frame);
            return true;
        }
    // Going back means decoding from a keyframe, so a whole stretch is fetched at once, well before it is needed.
    const int reach = m_backward ? m_capacity / 3 : 0;
    for (int frame = m_centre - 1; frame >= std::max(0, m_centre - reach); --frame)
        if (!m_frames.contains(frame)) {
            m_refill = {std::max(m_video->keyframeBefore(frame), frame - reach + 1), frame};
            return true;
        }
    return false;
}

} // namespace amble
