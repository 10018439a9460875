#include "core/vision/regions/colour_crops.h"

#include "core/vision/imaging/crop.h"
#include "core/vision/regions/even_steps.h"

#include <opencv2/imgproc.hpp>

namespace amble {
namespace {

class ColourCrops final : public Representation {
public:
    explicit ColourCrops(const CropOptions& options) : m_options(options) {}

    [[nodiscard]] RegionFormat format() const override {
        return {.size = {m_options.side, m_options.side}, .channels = 3, .needsColour = true};
    }

    [[nodiscard]] Draft plan(const Track& walk, const VideoInfo& info) const override {
        return planEvenSteps(walk, info, m_options.stepsPerSecond, false);
    }

    cv::Mat compute(const Step& step, const Pictures& pictures) override {
        const cv::Size size = format().size;
        cv::Mat picture;
        cv::cvtColor(withChannels(crop(pictures.now, bodyView(step.box, m_options.margin, size), size), 3), picture,
                     cv::COLOR_BGR2RGB);
        picture.convertTo(picture, CV_32F, 1.0 / 255);
        if (m_options.boxFilter) {
            cv::blur(picture, picture, {3, 3}, {-1, -1}, cv::BORDER_REPLICATE);
            cv::transform(picture, picture, cv::Matx33f(2, 1, 0, 1, 1, 1, 0, 1, 2) * (1.F / 3));
        }
        return picture;
    }

    void finish(Draft& draft) const override { mirrorRightward(draft, false); }

private:
    CropOptions m_options;
};

} // namespace

std::unique_ptr<Representation> makeColourCrops(const CropOptions& options) {
    return std::make_unique<ColourCrops>(options);
}

} // namespace amble
