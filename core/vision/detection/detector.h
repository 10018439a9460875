#pragma once

#include "core/base/box.h"

#include <opencv2/core/mat.hpp>

#include <span>
#include <vector>

namespace amble {

struct Detection {
    Box box;
    float score = 0;
};

/// What a detector is shown.
struct Scene {
    cv::Mat colour;
    cv::Mat background; ///< Grey and perhaps smaller; set only for detectors that need it.
    cv::Mat changes;    ///< Where it differs from the scene searched before it, on a coarser grid.
};

/// Finds people in one frame. An instance serves one thread and keeps nothing from frame to frame.
class Detector {
public:
    Detector() = default;
    Detector(const Detector&) = delete;
    Detector& operator=(const Detector&) = delete;
    virtual ~Detector() = default;

    /// Boxes that score at least `threshold`, best first.
    virtual std::vector<Detection> detect(const Scene& scene, float threshold) = 0;
    /// The same for each of up to batchSize() scenes of one size.
    virtual std::vector<std::vector<Detection>> detectEach(std::span<const Scene> scenes, float threshold);
    /// How many scenes it is best given at once.
    [[nodiscard]] virtual int batchSize() const { return 1; }
    /// The size to which it scales a picture, or none if its work does not shrink with the picture.
    [[nodiscard]] virtual cv::Size sizeSeen(cv::Size /*picture*/) const { return {}; }
    [[nodiscard]] virtual bool needsBackground() const { return false; }
};

constexpr float usualNmsIou = 0.45F;
/// Keeps the best of each group of boxes that overlap by more than `mostIou`, best first.
std::vector<Detection> suppressNonMaxima(const std::vector<Detection>& detections, float mostIou = usualNmsIou);

} // namespace amble
