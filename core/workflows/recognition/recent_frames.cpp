#include "core/workflows/recognition/recent_frames.h"

#include "core/vision/imaging/crop.h"
#include "core/vision/segmentation/silhouette.h"

#include <opencv2/imgproc.hpp>

#include <utility>

namespace amble {
namespace {

constexpr double heldSeconds = 1.6;      // of pictures: until a new track has settled and shown that it walks
constexpr double rememberedSeconds = 15; // of frames' times and numbers

} // namespace

cv::Mat RecentFrames::add(const LiveFrame& frame) {
    cv::Mat picture = frame.picture;
    if (m_info.times.empty())
        m_info = {.width = picture.cols, .height = picture.rows, .rate = FrameRate().fps};
    else
        m_info.rate = 1 / std::lerp(1 / m_info.rate, std::min(1.0, frame.time - m_info.times.back()), 0.2);
    if (const cv::Size size(m_info.width, m_info.height); picture.size() != size)
        cv::resize(frame.picture, picture, size); // a camera can come back in another mode

    const cv::Mat plain = m_colour && !silhouettes() ? picture : withChannels(picture, 1);
    m_pictures[m_info.frames()] = silhouettes() ? maskOf(plain) : plain;
    m_info.times.push_back(frame.time);
    m_numbers.push_back(frame.number);
    m_pictures.erase(m_pictures.begin(), m_pictures.lower_bound(m_info.frameAt(frame.time - heldSeconds)));
    if (!silhouettes())
        m_background = m_recording ? m_recording->backgrounds.at(frame.number) : m_running.after(plain, frame.time);
    return picture;
}

int RecentFrames::dropOld(int needed) {
    if (m_info.times.back() - m_info.times.front() < 2 * rememberedSeconds)
        return 0;
    const int count = std::min(m_info.frameAt(m_info.times.back() - rememberedSeconds), needed);
    m_info.times.erase(m_info.times.begin(), m_info.times.begin() + count);
    m_numbers.erase(m_numbers.begin(), m_numbers.begin() + count);
    for (const auto& [frame, picture] : std::exchange(m_pictures, {}))
        m_pictures[frame - count] = picture;
    return count;
}

std::optional<Pictures> RecentFrames::pictures(int frame, int next) const {
    if (!m_pictures.contains(frame))
        return {};
    return Pictures{m_pictures.at(frame), m_pictures.at(next), m_background, silhouettes()};
}

} // namespace amble
