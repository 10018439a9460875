#pragma once

#include "core/base/track.h"
#include "core/media/video.h"
#include "core/vision/regions/regions.h"
#include "core/vision/segmentation/segmenter.h"

#include <functional>

namespace amble {

/// One picture of a walk's regions, made from two frames; they are the same frame where there is no flow.
struct Step {
    int frame = 0;
    int next = 0;
    Box box;
    Box nextBox;
    double seconds = 0;    ///< From `frame` to `next`.
    cv::Mat picture;       ///< Floats, once computed.
    bool finished = false; ///< The picture is from earlier regions, so finish() has already changed it.
};

/// A walk's regions in the making.
struct Draft {
    std::vector<Step> steps;
    std::map<int, Drop> dropped;
    bool mirrored = false;

    /// Moves the steps for which `test` holds to `dropped`.
    void drop(Drop reason, const std::function<bool(const Step&)>& test);
};

/// What a representation needs and makes.
struct RegionFormat {
    cv::Size size;
    int channels = 0;
    bool needsColour = false;
    bool needsBackground = false;
    /// Where the first two channels are flow: the value that means no motion, and the distance from it of a brisk
    /// movement. The scale is zero where there is no flow.
    float flowZero = 0;
    float flowScale = 0;
    int maskChannel = -1;
    /// Whether a finished picture still holds after an edit to other frames of its walk.
    bool reusable = true;
};

/// Turns a walk's boxes and frames into what a network sees. An instance serves one thread.
class Representation {
public:
    Representation() = default;
    Representation(const Representation&) = delete;
    Representation& operator=(const Representation&) = delete;
    virtual ~Representation() = default;

    [[nodiscard]] virtual RegionFormat format() const = 0;
    /// Chooses the steps, in order, from the walk's boxes alone.
    [[nodiscard]] virtual Draft plan(const Track& walk, const VideoInfo& info) const = 0;
    virtual cv::Mat compute(const Step& step, const Pictures& pictures) = 0;
    /// Does what takes the whole walk, once every step has its picture. It may replace pictures, but not write
    /// into them.
    virtual void finish(Draft& /*draft*/) const {}
    /// Finishes the draft, and gives what Regions reads.
    [[nodiscard]] std::string encode(Draft draft) const;
};

Step stepOf(const Track& walk, const VideoInfo& info, int frame, int next);
/// Gives the steps that an edit has not touched their pictures from the regions of the walk as it was. `before` is
/// the plan that those were made from.
void reuseSteps(Draft& draft, const Draft& before, const Regions& regions);
/// How far the box's centre moves.
cv::Point2f shiftOf(const Step& step);

} // namespace amble
