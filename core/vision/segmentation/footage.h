#pragma once

#include "core/media/video.h"
#include "core/vision/segmentation/background.h"

namespace amble {

/// A video with what the stages of extraction need beside its frames.
struct Footage {
    /// `open` gives a fresh reader each time. `cacheStem` is for the backgrounds.
    explicit Footage(const std::function<std::unique_ptr<Video>()>& open, bool silhouettes = false,
                     Path cacheStem = {})
        : video(open()), backgrounds(video->info(), open, std::move(cacheStem)), silhouettes(silhouettes) {}

    std::unique_ptr<Video> video;
    Backgrounds backgrounds;
    bool silhouettes;
};

} // namespace amble
