#include "core/vision/detection/detector.h"

#include <opencv2/dnn/dnn.hpp>

#include <ranges>

namespace amble {

std::vector<std::vector<Detection>> Detector::detectEach(std::span<const Scene> scenes, float threshold) {
    std::vector<std::vector<Detection>> found;
    for (const Scene& scene : scenes)
        found.push_back(detect(scene, threshold));
    return found;
}

std::vector<Detection> suppressNonMaxima(const std::vector<Detection>& detections, float mostIou) {
    std::vector<cv::Rect2d> boxes;
    std::vector<float> scores;
    for (const auto& [box, score] : detections) {
        boxes.emplace_back(box.x, box.y, box.width, box.height);
        scores.push_back(score);
    }
    std::vector<int> best;
    cv::dnn::NMSBoxes(boxes, scores, 0, mostIou, best);
    return best | std::views::transform([&](int index) { return detections[index]; }) |
           std::ranges::to<std::vector>();
}

} // namespace amble
