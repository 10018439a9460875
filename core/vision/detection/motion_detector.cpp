// Finds upright shapes that differ from the background. It needs no weights, but it needs a still camera, and it
// takes people who overlap for one.

#include "core/vision/detection/detector.h"
#include "core/vision/imaging/crop.h"
#include "core/vision/segmentation/background.h"

#include <opencv2/geometry.hpp>
#include <opencv2/imgproc.hpp>

namespace amble {
namespace {

constexpr int workingSide = 384;
constexpr int leastHeight = 16; // working pixels

cv::Mat morphed(const cv::Mat& mask, cv::MorphTypes operation, cv::Size size) {
    cv::Mat result;
    cv::morphologyEx(mask, result, operation, cv::getStructuringElement(cv::MORPH_RECT, size));
    return result;
}

/// The columns around the fullest one that are at least a quarter as full: a body without its shadow on the ground.
cv::Range bodyColumns(const cv::Mat& mask) {
    cv::Mat_<float> fill;
    cv::reduce(mask, fill, 0, cv::REDUCE_SUM, CV_32F);
    cv::Point fullest;
    cv::minMaxLoc(fill, nullptr, nullptr, nullptr, &fullest);
    const int peak = fullest.x;
    cv::Range columns(peak, peak + 1);
    while (columns.start > 0 && fill(columns.start - 1) > fill(peak) / 4)
        --columns.start;
    while (columns.end < mask.cols && fill(columns.end) > fill(peak) / 4)
        ++columns.end;
    return columns;
}

/// The upright part of each blob. Its score is how sharp its outline is: a shadow on a wall has a soft one.
std::vector<Detection> partsOf(const cv::Mat& mask, const cv::Mat& sharpness) {
    cv::Mat labels;
    cv::Mat_<int> blobs;
    cv::Mat centres;
    const int count = cv::connectedComponentsWithStats(mask, labels, blobs, centres);
    std::vector<Detection> parts;
    for (int i = 1; i < count; ++i) {
        const cv::Rect blob(blobs(i, 0), blobs(i, 1), blobs(i, 2), blobs(i, 3));
        if (blob.height < leastHeight / 2)
            continue;
        const cv::Mat own = labels(blob) == i;
        const cv::Range columns = bodyColumns(own);
        const cv::Rect body = cv::boundingRect(own.colRange(columns)) + cv::Point(columns.start, 0);
        cv::Mat sharpestInRow;
        cv::reduce(sharpness(blob)(body), sharpestInRow, 1, cv::REDUCE_MAX);
        const auto outline = float(cv::mean(sharpestInRow)[0]);
        parts.push_back({boxOf(body + blob.tl()), std::clamp((outline - 0.7F) / 1.8F, 0.F, 1.F)});
    }
    std::erase_if(parts, [](const Detection& part) { return part.score == 0; });
    return parts;
}

/// Joins parts that stand one above the other, as legs and a head do where a shirt matches the background.
std::vector<Detection> bodiesOf(std::vector<Detection> parts) {
    std::ranges::stable_sort(parts, std::greater(),
                             [](const Detection& part) { return part.box.height * part.score; });
    std::vector<Detection> bodies;
    for (const Detection& part : parts) {
        const auto body = std::ranges::find_if(bodies, [&](const Detection& larger) {
            const Box& box = larger.box;
            const float gap = std::max(part.box.y - box.bottom(), box.y - part.box.bottom());
            return gap < 0.4F * box.height &&
                   std::abs(part.box.centreX() - box.centreX()) < std::max(0.3F * box.height, box.width / 2);
        });
        if (body == bodies.end()) {
            bodies.push_back(part);
        } else if (part.box.width < body->box.height) {
            const float top = std::min(body->box.y, part.box.y);
            body->box.height = std::max(body->box.bottom(), part.box.bottom()) - top;
            body->box.y = top;
        }
    }
    return bodies;
}

class MotionDetector final : public Detector {
public:
    [[nodiscard]] bool needsBackground() const override { return true; }

    std::vector<Detection> detect(const Scene& scene, float threshold) override {
        if (scene.background.data != m_source.data) {
            m_source = scene.background;
            m_background = shrunk(m_source, workingSide);
        }
        cv::Mat grey;
        cv::cvtColor(scene.colour, grey, cv::COLOR_BGR2GRAY);
        cv::resize(grey, grey, m_background.size(), 0, 0, cv::INTER_AREA);
        const cv::Mat contrast = foregroundContrast(grey, m_background);
        // Soft shadows and changes of light are broad; a body stands out from what lies beside it.
        const cv::Mat narrow = morphed(contrast, cv::MORPH_TOPHAT, {grey.rows / 4 * 2 + 1, 1});
        const cv::Mat mask = morphed(morphed(narrow > 1, cv::MORPH_OPEN, {1, 3}), cv::MORPH_CLOSE, {3, 11});

        std::vector<Detection> found;
        for (auto [box, score] : bodiesOf(partsOf(mask, morphed(contrast, cv::MORPH_GRADIENT, {3, 1})))) {
            if (box.height < leastHeight || box.width > box.height)
                continue;
            score *= std::min(1.F, box.width / box.height / 0.15F) * std::min(1.F, box.height / (2 * leastHeight));
            // Swinging limbs fill too few rows to count as body columns.
            box = Box::around(box.centreX(), box.centreY(), std::max(box.width, 0.38F * box.height), box.height);
            if (score >= threshold)
                found.push_back({rescaled(box, mask.size(), scene.colour.size()), score});
        }
        return suppressNonMaxima(found);
    }

private:
    cv::Mat m_source;
    cv::Mat m_background;
};

} // namespace

std::unique_ptr<Detector> makeMotionDetector() {
    return std::make_unique<MotionDetector>();
}

} // namespace amble
