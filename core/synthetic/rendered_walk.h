#pragma once

#include "core/synthetic/body_model.h"
#include "core/vision/regions/regions.h"

namespace amble {

/// Where a walker is filmed from, and how the silhouettes go wrong.
struct Filming {
    static Filming random(Random& random);

    double fps = 25;
    cv::Vec3f camera; ///< From the ground under the middle of the walk.
    cv::Vec3f aim;    ///< The point at the picture's centre.
    float roll = 0;
    float softness = 0;  ///< The blur of the mask, in its pixels.
    float level = 0;     ///< Where that is cut.
    float roughness = 0; ///< Of the mask's outline.
    float holes = 0;     ///< Background subtraction loses patches of the body.
    float shadow = 0;    ///< And takes shadows for feet.
    float post = 0;      ///< The width of something that the walker passes behind.
};

/// One walk of a rendered person. All of it follows from the two numbers.
struct RenderedWalk {
    /// Most walks of a person are in their usual clothes, some with a coat or a bag, and some on another day.
    static RenderedWalk of(std::uint64_t person, std::uint64_t walk);

    /// The regions of aligned flow for about `steps` steps, by the code that real videos go through. Without `flow`
    /// it is zero, which takes a third of the time.
    [[nodiscard]] Regions regions(int steps, bool flow) const;

    Build build;
    Outfit outfit;
    Gait gait;
    Filming filming;
    std::uint64_t seed = 0; ///< For colours, the first phase and noise.
};

} // namespace amble
