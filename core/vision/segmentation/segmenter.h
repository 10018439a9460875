#pragma once

#include "core/media/video.h"

namespace amble {

/// A frame and the next, from which a silhouette or flow is computed.
struct Pictures {
    cv::Mat now;
    cv::Mat next;
    cv::Mat background;       ///< Grey and perhaps smaller, where it is needed.
    bool silhouettes = false; ///< The frames are masks of 0 and 255.
};

/// Tells a person from the background. An instance serves one thread.
class Segmenter {
public:
    Segmenter() = default;
    Segmenter(const Segmenter&) = delete;
    Segmenter& operator=(const Segmenter&) = delete;
    virtual ~Segmenter() = default;

    /// The silhouette under `view`, which is centred on the person, as floats from 0 to 1 on a grid of `size`.
    /// Imported silhouettes are taken as they are.
    cv::Mat silhouette(const Pictures& pictures, const Box& view, cv::Size size);
    [[nodiscard]] virtual bool needsColour() const { return true; }
    [[nodiscard]] virtual bool needsBackground() const { return true; }

private:
    virtual cv::Mat segment(const Pictures& pictures, const Box& view, cv::Size size) = 0;
};

/// By the difference from the median background. Its silhouettes are soft.
std::unique_ptr<Segmenter> makeBackgroundSegmenter();
/// By a graph cut over colours, started from that difference.
std::unique_ptr<Segmenter> makeGraphCutSegmenter();
/// By the mask of MediaPipe's pose network, which needs no still camera.
std::unique_ptr<Segmenter> makeNetworkSegmenter(const Path& tflite);
/// By the background where that gives a body, and by the network elsewhere.
std::unique_ptr<Segmenter> makeAutomaticSegmenter(const Path& tflite);

} // namespace amble
