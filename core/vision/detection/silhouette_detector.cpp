#include "core/vision/detection/silhouette_detector.h"

#include "core/vision/imaging/crop.h"
#include "core/vision/segmentation/silhouette.h"

namespace amble {

std::unique_ptr<Detector> makeSilhouetteDetector() {
    struct SilhouetteDetector final : Detector {
        std::vector<Detection> detect(const Scene& scene, float /*threshold*/) override {
            const auto box = bodyBox(maskOf(withChannels(scene.colour, 1)));
            return box ? std::vector{Detection{*box, 1}} : std::vector<Detection>();
        }
    };
    return std::make_unique<SilhouetteDetector>();
}

} // namespace amble
