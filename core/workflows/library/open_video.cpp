#include "core/workflows/library/open_video.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/media/silhouette_pickle.h"
#include "core/vision/segmentation/silhouette.h"

#include <opencv2/core.hpp>

namespace amble {
namespace {

std::function<std::unique_ptr<Video>()> opener(const Project& project, const VideoRecord& video,
                                               int decoderThreads) {
    const OpenOptions options{FrameRate{video.fps, video.rateSource},
                              project.cacheFolder(video) / "index.safetensors", decoderThreads};
    return [path = locateVideo(project, video), options] { return openVideo(path, options); };
}

} // namespace

std::vector<Path> placesOf(const Project& project, const VideoRecord& video) {
    return {(project.folder() / toPath(video.relativePath)).lexically_normal(), toPath(video.absolutePath)};
}

Path locateVideo(const Project& project, const VideoRecord& video) {
    Path changed;
    for (const Path& path : placesOf(project, video)) {
        if (std::error_code unreachable; !exists(path, unreachable))
            continue;
        if (stampOf(path) == video.stamp || hashOf(path) == video.hash)
            return path;
        changed = path;
    }
    if (!changed.empty())
        throw Error(Fault::BadInput, "{} has changed since it was imported. Import it again.", toText(changed));
    throw Error(Fault::Missing, "{} is gone. Import it from its new place, and it keeps its tracks and labels.",
                video.absolutePath);
}

std::unique_ptr<Video> openVideo(const Project& project, const VideoRecord& video, int decoderThreads) {
    return opener(project, video, decoderThreads)();
}

Footage openFootage(const Project& project, const VideoRecord& video, int decoderThreads) {
    return Footage(opener(project, video, decoderThreads), video.silhouettes,
                   project.cacheFolder(video) / "background");
}

Lanes::Lanes(std::size_t videos)
    : count(int(std::clamp<std::size_t>(videos, 1, coreCount()))), threadsEach(coreCount() / count) {}

std::optional<std::string> tryOnVideo(const std::string& name, const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const Error& failure) {
        if (failure.fault() != Fault::BadInput && failure.fault() != Fault::Missing)
            throw;
        const std::string message = failure.what();
        return !message.contains(name) ? name + ": " + message : message;
    } catch (const cv::Exception& failure) {
        return phrase("{}: OpenCV failed in {}: {}", name, failure.func, failure.err);
    } catch (const std::filesystem::filesystem_error& failure) {
        return std::format("{}: {}.", name, failure.code().message());
    }
}

VideoRecord recordOf(const Project& project, const Source& source) {
    // Hashing reads everything, so what cannot be used is refused first.
    if (holdsImages(source.path))
        openVideo(source.path, {FrameRate()});
    else
        requireVideoFile(source.path);
    return {.name = source.name,
            .hash = hashOf(source.path),
            .relativePath = toText(source.path.lexically_proximate(project.folder())),
            .absolutePath = toText(source.path),
            .stamp = stampOf(source.path)};
}

void describeFrames(VideoRecord& record, Video& video) {
    const VideoInfo& info = video.info();
    record.frames = info.frames();
    record.width = info.width;
    record.height = info.height;
    record.rateSource = info.rateSource;
    record.fps = info.rate;
    record.silhouettes =
        isPickle(toPath(record.absolutePath)) || (!record.isVideoFile() && holdsSilhouettes(video));
}

} // namespace amble
