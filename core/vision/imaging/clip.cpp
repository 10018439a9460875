#include "core/vision/imaging/clip.h"

#include "core/vision/imaging/crop.h"

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

namespace amble {

constexpr float clipMargin = 0.08F;

std::vector<int> clipFrames(const Track& walk, const VideoInfo& info) {
    const double whole = info.duration(walk.frames());
    const double seconds = std::min(0.65 * whole, longestClipSeconds);
    const double start = info.times[walk.first] + (whole - seconds) / 2;
    std::vector<int> frames;
    for (int i = 0; i <= seconds * clipPicturesPerSecond; ++i)
        frames.push_back(info.frameAt(start + double(i) / clipPicturesPerSecond));
    return frames;
}

cv::Mat clipPicture(const cv::Mat& frame, const Box& box) {
    return crop(frame, bodyView(box, clipMargin), {clipWidth, clipHeight}, false);
}

std::string encodeClip(const std::vector<cv::Mat>& pictures) {
    cv::Mat strip;
    cv::vconcat(pictures, strip);
    std::vector<uchar> bytes;
    if (!strip.empty())
        cv::imencode(".jpg", strip, bytes, {cv::IMWRITE_JPEG_QUALITY, 70});
    return {bytes.begin(), bytes.end()};
}

std::vector<cv::Mat> decodeClip(std::string bytes) {
    const cv::Mat strip = bytes.empty()
                              ? cv::Mat()
                              : cv::imdecode(cv::Mat(1, int(bytes.size()), CV_8U, bytes.data()), cv::IMREAD_COLOR);
    std::vector<cv::Mat> pictures;
    for (int top = 0; top + clipHeight <= strip.rows; top += clipHeight)
        pictures.push_back(strip.rowRange(top, top + clipHeight));
    return pictures;
}

} // namespace amble
