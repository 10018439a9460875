#include "core/media/video.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/media/image_folder.h"
#include "core/media/stream.h"
#include "core/media/video_file.h"
#include "core/system/files.h"

#include "core/media/silhouette_pickle.h"
#include <opencv2/imgcodecs.hpp>

namespace amble {

int VideoInfo::frameAt(double seconds) const {
    const int after = std::min(int(std::ranges::lower_bound(times, seconds) - times.begin()), frames() - 1);
    return after > 0 && seconds - times[after - 1] < times[after] - seconds ? after - 1 : after;
}

void requireExisting(const Path& path) {
    if (std::error_code failure; !exists(std::filesystem::status(path, failure)))
        throw Error(Fault::Missing, "Cannot read {}: {}.", toText(path), failure.message());
}

std::unique_ptr<Video> openVideo(const Path& path, const OpenOptions& options) {
    requireExisting(path);
    if (is_directory(path))
        return openImageFolder(path, options.rate);

    if (isPickle(path))
        return openSilhouettePickle(path, options.rate.value_or(FrameRate()));
    return openVideoFile(path, options);
}

void requireVideoFile(const Path& file) {
    const Stream stream(file, 1);
}

void requireFrame(const VideoInfo& info, int frame, const Path& path) {
    if (frame < 0 || frame >= info.frames())
        throw Error(Fault::Usage, "{} has frames 0 to {}; there is no frame {}.", toText(path), info.frames() - 1,
                    frame);
}

void requireFrameCount(std::int64_t frames, const Path& path) {
    if (frames > maxFrameCount)
        throw Error(Fault::BadInput, "{} has more than the limit of {} frames. Cut it into parts.", toText(path),
                    maxFrameCount);
}

void requireSize(int width, int height, const Path& path) {
    if (std::min(width, height) < 1 || std::max(width, height) > maxFrameSide)
        throw Error(Fault::BadInput, "{} has frames of {}×{}; a side must be from 1 to {} pixels.", toText(path),
                    width, height, maxFrameSide);
}

void writeImage(const Path& file, const cv::Mat& image) {
    const std::string extension = toText(file.extension());
    std::vector<uchar> bytes;
    if (!cv::haveImageWriter(extension) || !cv::imencode(extension, image, bytes))
        throw Error(Fault::Usage, "Cannot write {}: end its name with .png or .jpg.", toText(file));
    writeCacheFile(file, bytesOf<uchar>(bytes));
}

} // namespace amble
