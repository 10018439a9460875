#pragma once

#include "core/vision/regions/representation.h"

namespace amble {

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

} // namespace amble
