#include "core/vision/regions/aligned_silhouettes.h"

#include "core/vision/imaging/crop.h"
#include "core/vision/regions/even_steps.h"
#include "core/vision/segmentation/silhouette.h"

#include <opencv2/core.hpp>

namespace amble {
namespace {

constexpr float margin = 0.1F;
constexpr double leastFill = 0.02;

class AlignedSilhouettes final : public Representation {
public:
    AlignedSilhouettes(std::unique_ptr<Segmenter> segmenter, cv::Size size)
        : m_segmenter(std::move(segmenter)), m_size(size) {}

    [[nodiscard]] RegionFormat format() const override {
        return {.size = m_size,
                .channels = 1,
                .needsColour = m_segmenter->needsColour(),
                .needsBackground = m_segmenter->needsBackground(),
                .maskChannel = 0};
    }

    [[nodiscard]] Draft plan(const Track& walk, const VideoInfo& info) const override {
        Draft draft = planEvenSteps(walk, info, 25, false);
        // A sequence that comes aligned was cut by its makers, so its last frame counts too.
        if (const int last = walk.frames().last; walk.at(last).box == alignedBox({info.width, info.height})) {
            draft.dropped.erase(last);
            draft.steps.push_back(stepOf(walk, info, last, last));
        }
        return draft;
    }

    cv::Mat compute(const Step& step, const Pictures& pictures) override {
        return alignedSilhouette(*m_segmenter, pictures, step.box, m_size).mask;
    }

    void finish(Draft& draft) const override {
        draft.drop(Drop::Empty, [](const Step& step) { return cv::mean(step.picture)[0] < leastFill; });
        mirrorRightward(draft, false);
    }

private:
    std::unique_ptr<Segmenter> m_segmenter;
    cv::Size m_size;
};

} // namespace

AlignedSilhouette alignedSilhouette(Segmenter& segmenter, const Pictures& pictures, const Box& box, cv::Size size) {
    if (const Box view = bodyView(box, 0, size); pictures.silhouettes && box == alignedBox(pictures.now.size()))
        return {segmenter.silhouette(pictures, view, size), view};
    const int rows = cvRound(float(size.height) * (1 + 2 * margin));
    const cv::Size grid(rows * 11 / 16, rows);
    const Box around = bodyView(box, margin, grid);
    const cv::Mat mask = segmenter.silhouette(pictures, around, grid);
    const auto body = bodyBox(mask > 0.5);
    if (!body || body->height < float(rows) / 4)
        return {cv::Mat::zeros(size, CV_32F), bodyView(box, 0, size)};
    const Box view = bodyView(*body, 0, size);
    const float pixel = around.height / float(rows);
    return {crop(mask, view, size, false),
            {around.x + view.x * pixel, around.y + view.y * pixel, view.width * pixel, view.height * pixel}};
}

std::unique_ptr<Representation> makeAlignedSilhouettes(std::unique_ptr<Segmenter> segmenter, cv::Size size) {
    return std::make_unique<AlignedSilhouettes>(std::move(segmenter), size);
}

} // namespace amble
