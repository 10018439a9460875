#pragma once

#include "core/base/text.h"
#include "core/base/track.h"

#include <opencv2/core/mat.hpp>

#include <memory>
#include <optional>

namespace amble {

/// Input past these limits is refused.
constexpr int maxFrameSide = 16384;
constexpr int maxFrameCount = 20'000'000;
constexpr int maxHours = 100;
constexpr std::uintmax_t maxVideoBytes = std::uintmax_t(1) << 40U;
constexpr std::uintmax_t maxImageBytes = std::uintmax_t(1) << 30U;
constexpr double minFrameRate = 0.1;
constexpr double maxFrameRate = 2000;

struct VideoInfo {
    /// Of the picture as it is shown: upright, with square pixels.
    int width = 0;
    int height = 0;
    /// When each frame shows, in seconds from the first. They rise strictly.
    std::vector<double> times;
    /// Frames a second; the mean, where they are uneven.
    double rate = 0;
    /// Where the rate came from: for a video file "file" or "corrected"; else "given", "seqinfo.ini", "layout" or
    /// "assumed".
    std::string rateSource = "file";
    /// Why only part of the file can be read, if so.
    std::string damage;

    [[nodiscard]] int frames() const { return int(times.size()); }
    [[nodiscard]] double duration(FrameRange range) const { return times.at(range.last) - times.at(range.first); }
    /// The frame nearest to a time.
    [[nodiscard]] int frameAt(double seconds) const;
};

/// Exact frames, counted from 0. One thread may use it at a time; reading in order is fastest.
class Video {
public:
    Video() = default;
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    virtual ~Video() = default;

    [[nodiscard]] virtual const VideoInfo& info() const = 0;
    /// 8-bit BGR, in memory of its own.
    virtual cv::Mat colour(int frame) = 0;
    /// 8-bit, full range, in memory of its own.
    virtual cv::Mat grey(int frame) = 0;
    /// The first frame that is decoded anyway on the way to `frame`.
    [[nodiscard]] virtual int keyframeBefore(int frame) const { return frame; }
};

struct FrameRate {
    double fps = 25;
    std::string source = "assumed";

    /// Whether the user has stated it.
    [[nodiscard]] bool isGiven() const { return source == "given" || source == "corrected"; }
};

struct OpenOptions {
    /// For a folder of images or a pickle, in place of its seqinfo.ini or the assumed rate. A video file
    /// keeps its own times, unless the rate isGiven(): they are then stretched to it.
    std::optional<FrameRate> rate;
    /// Where a video file's frame index is cached; empty for nowhere.
    Path indexFile;
    int decoderThreads = 1;
    /// A video file with no more pixels than this in all keeps its frames, since extraction goes through it twice.
    double mostKeptPixels = 32e6;
};

/// Opens a video file, a folder of images or a pickle of silhouettes. It reads local files only.
std::unique_ptr<Video> openVideo(const Path& path, const OpenOptions& options = {});

/// Throws, with the system's cause, unless there is something at the path.
void requireExisting(const Path& path);
/// Throws if the file's size or header shows that it is no video within the limits. It reads little of it.
void requireVideoFile(const Path& file);
/// Throws unless `frame` is one of the video's.
void requireFrame(const VideoInfo& info, int frame, const Path& path);
void requireFrameCount(std::int64_t frames, const Path& path);
void requireSize(int width, int height, const Path& path);

/// Saves an image in the format that the file's extension names.
void writeImage(const Path& file, const cv::Mat& image);

} // namespace amble
