#include "core/vision/imaging/blur.h"

#include "core/vision/imaging/crop.h"

#include <opencv2/imgproc.hpp>

namespace amble {

void blurPeople(cv::Mat& picture, std::span<const Box> boxes) {
    std::vector<Box> done;
    for (const Box& box : boxes) {
        // One person has many boxes, and the room around one covers those that are nearly the same.
        if (std::ranges::any_of(done, [&](const Box& other) { return iou(box, other) > 0.85F; }))
            continue;
        done.push_back(box);
        // A box that is wide for its height holds part of a body, or one that leans.
        const float stature = std::max(box.height, 2 * box.width);
        const float room = 0.22F * stature;
        const cv::Rect covered =
            pixelsOf({box.x - room, box.y - room, box.width + 2 * room, box.height + 2 * room}, picture.size());
        if (covered.empty())
            continue;
        const float cell = std::max(4.F, stature / 9); // about a head
        cv::Mat coarse;
        cv::resize(picture(covered), coarse,
                   {cvCeil(float(covered.width) / cell), cvCeil(float(covered.height) / cell)}, 0, 0,
                   cv::INTER_AREA);
        cv::resize(coarse, picture(covered), covered.size());
    }
}

} // namespace amble
