#pragma once

#include "core/base/settings.h"
#include "core/vision/detection/detector.h"
#include "core/vision/flow/flow.h"
#include "core/vision/regions/representation.h"
#include "core/vision/segmentation/segmenter.h"

namespace amble {

/// A named way to make a part. Each thread makes its own instance.
template <typename Part>
struct Method {
    std::string name;
    std::vector<std::string> models; ///< What it needs installed.
    std::function<std::unique_ptr<Part>()> make;

    /// For a representation: the settings that it was read from.
    Settings settings;

    /// One for each of `count` threads.
    [[nodiscard]] std::vector<std::unique_ptr<Part>> makeMany(int count) const {
        std::vector<std::unique_ptr<Part>> all(count);
        std::ranges::generate(all, make);
        return all;
    }
};

const std::vector<Method<Detector>>& detectors();
const std::vector<Method<FlowMethod>>& flowMethods();
const std::vector<Method<Segmenter>>& segmenters();

/// Read the method that the setting `detector` or `flow` names. The default detector is the first that is
/// installed.
Method<Detector> readDetector(Settings& settings, std::vector<Method<Detector>> more = {});
const Method<FlowMethod>& readFlow(Settings& settings);
/// Reads `mask`, the source of silhouettes. "auto" is the background, with the network where that fails; with
/// `preferNetwork`, the network alone. Without the network's file, it is the background.
Method<Segmenter> readMask(Settings& settings, bool preferNetwork = false);
/// Reads `margin`: the room above and below a box in a region, as a share of its height.
double readMargin(Settings& settings);

/// Reads a recipe's [representation] table. The method's name spells out every setting, and keys the cache.
Method<Representation> readRepresentation(Settings& settings);

/// The same with another source of silhouettes or flow method, where it has one and the name is not empty.
Method<Representation> withMethods(const Method<Representation>& representation, const std::string& mask,
                                   const std::string& flow);
/// Replaces the kind "auto": by body flow, or for imported silhouettes, whose flow tells nothing more, by those at
/// half size. Where it is left, it is read as body flow. Aligned flow is replaced likewise for imported
/// silhouettes.
void resolveRepresentation(Settings& settings, bool onlySilhouettes);

} // namespace amble
