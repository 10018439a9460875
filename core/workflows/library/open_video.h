#pragma once

#include "core/project/project.h"
#include "core/vision/segmentation/footage.h"
#include "core/workflows/library/sources.h"

#include <span>

namespace amble {

/// Where a project's video may be: beside the project as it was, or at its old absolute path.
std::vector<Path> placesOf(const Project& project, const VideoRecord& video);
/// Where it is now. It is an error if the video is gone or its content has changed.
Path locateVideo(const Project& project, const VideoRecord& video);

std::unique_ptr<Video> openVideo(const Project& project, const VideoRecord& video, int decoderThreads = 1);
Footage openFootage(const Project& project, const VideoRecord& video, int decoderThreads = 1);

/// As WalkQuality takes it: empty for imported silhouettes.
inline cv::Size pictureSizeOf(const VideoRecord& video) {
    return video.silhouettes ? cv::Size() : cv::Size(video.width, video.height);
}

/// Shares the processors among videos: several side by side, or all on one.
struct Lanes {
    explicit Lanes(std::size_t videos);

    /// One lane's part of a list with an item for every thread.
    template <typename T>
    [[nodiscard]] std::span<const T> share(const std::vector<T>& items, int lane) const {
        return std::span(items).subspan(std::size_t(lane) * threadsEach, threadsEach);
    }

    int count;
    int threadsEach;
};

/// Runs `work` on one video of a batch. A fault of that video is returned as a message that names it, so that the
/// batch can go on; a fault that would hit every video, such as a full disk, is thrown.
std::optional<std::string> tryOnVideo(const std::string& name, const std::function<void()>& work);

/// A source's name, place and hash.
VideoRecord recordOf(const Project& project, const Source& source);
/// Adds what takes opening it. Only a folder or a pickle can hold silhouettes.
void describeFrames(VideoRecord& record, Video& video);

} // namespace amble
