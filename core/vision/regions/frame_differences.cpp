#include "core/vision/regions/frame_differences.h"

#include "core/vision/imaging/crop.h"
#include "core/vision/regions/even_steps.h"

#include <opencv2/core.hpp>

namespace amble {
namespace {

constexpr int columns = 32;
constexpr int rows = 48;

class FrameDifferences final : public Representation {
public:
    [[nodiscard]] RegionFormat format() const override { return {.size = {columns, rows}, .channels = 2}; }

    [[nodiscard]] Draft plan(const Track& walk, const VideoInfo& info) const override {
        return planEvenSteps(walk, info, 25, true);
    }

    cv::Mat compute(const Step& step, const Pictures& pictures) override {
        const auto cropOf = [&](const cv::Mat& frame) {
            return cv::Mat_<float>(crop(frame, viewOfDifferences(step.box), format().size));
        };
        const cv::Mat now = cropOf(pictures.now);
        cv::Mat picture;
        cv::merge(std::vector<cv::Mat>{cropOf(pictures.next) - now, now}, picture);
        return picture;
    }

    void finish(Draft& draft) const override { mirrorRightward(draft, false); }
};

} // namespace

std::unique_ptr<Representation> makeFrameDifferences() {
    return std::make_unique<FrameDifferences>();
}

Box viewOfDifferences(const Box& box) {
    return bodyView(box, 0.08F, {columns, rows});
}

} // namespace amble
