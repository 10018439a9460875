#include "core/vision/tracking/silhouette_track.h"

#include "core/vision/segmentation/silhouette.h"
#include "core/vision/tracking/smoothing.h"

namespace amble {

Track trackSilhouettes(Video& video) {
    const VideoInfo& info = video.info();
    Track track;
    if (holdsAlignedSilhouettes(video)) {
        for (int frame = 0; frame < info.frames(); ++frame)
            track.put(frame, {alignedBox({info.width, info.height}), 1, Origin::Detected});
        return track;
    }
    std::vector<int> frames;
    std::vector<TimedBox> boxes;
    for (int frame = 0; frame < info.frames(); ++frame)
        if (const auto box = bodyBox(maskOf(video.grey(frame)))) {
            frames.push_back(frame);
            boxes.push_back({info.times[frame], *box});
        }

    for (const int frame : frames)
        track.put(frame, {fitBox(boxes, info.times[frame], 0.08, 0.3).box, 1, Origin::Detected});
    return track;
}

} // namespace amble
