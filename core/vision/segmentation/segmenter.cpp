#include "core/vision/segmentation/segmenter.h"

#include "core/vision/imaging/crop.h"
#include "core/vision/runtime/mask_network.h"
#include "core/vision/segmentation/background.h"

#include <opencv2/imgproc.hpp>

namespace amble {
namespace {

constexpr double faintContrast = 0.7; // a soft silhouette rises from 0 to 1 between these
constexpr double fullContrast = 2;

cv::Mat softSilhouette(const Pictures& pictures, const Box& view, cv::Size size) {
    const cv::Mat grey = greyCrop(pictures.now, view, size);
    const cv::Mat behind =
        crop(pictures.background, rescaled(view, pictures.now.size(), pictures.background.size()), size);
    // A body is narrow; whatever is broader than a third of the view's height is shadow or a change of light.
    cv::Mat mask;
    cv::morphologyEx(foregroundContrast(grey, behind), mask, cv::MORPH_TOPHAT,
                     cv::Mat::ones(1, size.height / 6 * 2 + 1, CV_8U));
    mask = (mask - faintContrast) / (fullContrast - faintContrast);
    cv::min(cv::max(mask, 0), 1, mask);
    return mask;
}

class BackgroundSegmenter final : public Segmenter {
public:
    [[nodiscard]] bool needsColour() const override { return false; }

private:
    cv::Mat segment(const Pictures& pictures, const Box& view, cv::Size size) override {
        return softSilhouette(pictures, view, size);
    }
};

class GraphCutSegmenter final : public Segmenter {
    cv::Mat segment(const Pictures& pictures, const Box& view, cv::Size size) override {
        const cv::Mat likely = softSilhouette(pictures, view, size) > 0.5;
        cv::Mat near;
        cv::Mat core;
        cv::dilate(likely, near, cv::Mat::ones(size.height / 16 * 2 + 1, size.height / 32 * 2 + 1, CV_8U));
        cv::erode(likely, core, cv::Mat());
        cv::Mat labels(size, CV_8U, cv::Scalar(cv::GC_BGD));
        labels.setTo(cv::GC_PR_BGD, near).setTo(cv::GC_PR_FGD, likely).setTo(cv::GC_FGD, core);
        // The cut fits five Gaussians to each side, from random starts.
        constexpr int leastPixels = 20;
        if (const int inside = cv::countNonZero(likely);
            inside >= leastPixels && size.area() - inside >= leastPixels) {
            cv::Mat behind;
            cv::Mat body;
            cv::theRNG() = cv::RNG();
            cv::grabCut(withChannels(crop(pictures.now, view, size), 3), labels, {}, behind, body, 1,
                        cv::GC_INIT_WITH_MASK);
        }
        cv::Mat mask;
        cv::Mat((labels == cv::GC_FGD) | (labels == cv::GC_PR_FGD)).convertTo(mask, CV_32F, 1.0 / 255);
        return mask;
    }
};

/// An 8-bit mask without the neighbours: the blobs whose centres lie over `reach` pixels beside its own.
cv::Mat centralBody(const cv::Mat& mask, double reach) {
    cv::Mat labels;
    cv::Mat_<int> blobs;
    cv::Mat_<double> centres;
    cv::Mat body = mask;
    const int count = cv::connectedComponentsWithStats(mask, labels, blobs, centres);
    for (int i = 1; i < count; ++i)
        if (std::abs(centres(i, 0) - mask.cols / 2.0) > reach)
            body.setTo(0, labels == i);
    return body;
}

/// Whether a mask that is centred on a person, with a little room around them, holds one whole body and little
/// else.
bool looksLikeBody(const cv::Mat& soft) {
    const cv::Mat mask = soft > 0.5;
    const auto fill = [&](double left, double right, double top, double bottom) {
        const auto column = [&](double offset) {
            return std::clamp(cvRound(mask.cols / 2.0 + offset * mask.rows), 0, mask.cols);
        };
        return cv::mean(mask(cv::Range(cvRound(top * mask.rows), cvRound(bottom * mask.rows)),
                             cv::Range(column(left), column(right))))[0] /
               255;
    };
    // A neighbour shows on one side of the head, and a background that has moved on both.
    const auto [least, most] = std::minmax({fill(-0.32, -0.2, 0, 0.35), fill(0.2, 0.32, 0, 0.35)});
    return least < 0.05 && most < 0.35 && fill(-0.1, 0.1, 0.22, 0.5) > 0.3 && fill(-0.2, 0.2, 0.55, 0.85) > 0.1;
}

class NetworkSegmenter final : public Segmenter {
public:
    explicit NetworkSegmenter(const Path& file) : m_net(readMaskNetwork(file)) {}
    [[nodiscard]] bool needsBackground() const override { return false; }

private:
    cv::Mat segment(const Pictures& pictures, const Box& view, cv::Size size) override {
        constexpr int side = maskInputSide;
        const Box square = Box::around(view.centreX(), view.centreY(), 1.15F * view.height, 1.15F * view.height);

        const cv::Mat input = withChannels(crop(pictures.now, square, {side, side}, false), 3);
        const cv::Size area = maskOutputArea.size();
        const cv::Mat logits =
            m_net.run(blobOf({&input, 1}, {side, side})).front().reshape(1, {area.height, area.width});
        cv::Mat mask;
        centralBody(logits > 0, 0.2 * side).convertTo(mask, CV_32F, 1.0 / 255);
        const float scale = side / square.height;
        return crop(
            mask,
            Box::around(float(area.width) / 2, float(area.height) / 2, view.width * scale, view.height * scale),
            size, false);
    }

    Dnn m_net;
};

class AutomaticSegmenter final : public Segmenter {
public:
    explicit AutomaticSegmenter(Path file) : m_file(std::move(file)) {}

private:
    cv::Mat segment(const Pictures& pictures, const Box& view, cv::Size size) override {
        if (cv::Mat mask = softSilhouette(pictures, view, size); looksLikeBody(mask))
            return mask;
        if (!m_network) // it takes a while to load, and a good video never needs it
            m_network = makeNetworkSegmenter(m_file);
        return m_network->silhouette(pictures, view, size);
    }

    Path m_file;
    std::unique_ptr<Segmenter> m_network;
};

} // namespace

cv::Mat Segmenter::silhouette(const Pictures& pictures, const Box& view, cv::Size size) {
    if (!pictures.silhouettes)
        return segment(pictures, view, size);
    cv::Mat mask;
    withChannels(crop(pictures.now, view, size, false), 1).convertTo(mask, CV_32F, 1.0 / 255);
    return mask;
}

std::unique_ptr<Segmenter> makeBackgroundSegmenter() {
    return std::make_unique<BackgroundSegmenter>();
}

std::unique_ptr<Segmenter> makeAutomaticSegmenter(const Path& tflite) {
    return std::make_unique<AutomaticSegmenter>(tflite);
}

std::unique_ptr<Segmenter> makeGraphCutSegmenter() {
    return std::make_unique<GraphCutSegmenter>();
}

std::unique_ptr<Segmenter> makeNetworkSegmenter(const Path& tflite) {
    return std::make_unique<NetworkSegmenter>(tflite);
}

} // namespace amble
