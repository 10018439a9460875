#pragma once

#include "core/base/box.h"
#include "core/synthetic/walker.h"

#include <opencv2/core/mat.hpp>

#include <optional>

namespace amble {

/// One walker crossing the picture.
struct Pass {
    Walker walker;
    std::uint64_t outfit = 0; ///< The seed of the clothes.
    double start = 0;         ///< When they are just outside the picture, in seconds.
    bool leftward = false;
    float height = 0.6F; ///< As a share of the picture's.
    float ground = 0.9F; ///< How far down the picture their feet are, as a share.
};

/// A frame and the truth about it.
struct Rendering {
    cv::Mat picture;                       ///< BGR.
    cv::Mat owners;                        ///< 8-bit: the number of the pass that each pixel shows, counted from 1.
    cv::Mat flow;                          ///< Each pixel's step to the next frame.
    std::vector<std::optional<Box>> boxes; ///< For each pass, within the picture and counting hidden parts.
};

/// Renders synthetic walkers before a still, textured background. Later passes hide earlier ones.
class Stage {
public:
    Stage(cv::Size size, double fps, std::uint64_t scenery, std::vector<Pass> passes);

    /// Until the last walker has left.
    [[nodiscard]] int frames() const;
    [[nodiscard]] double fps() const { return m_fps; }
    /// How long a pass takes on a stage of this size.
    static double duration(const Pass& pass, cv::Size size);
    [[nodiscard]] Rendering render(int frame) const;

private:
    [[nodiscard]] std::vector<Limb> placed(const Pass& pass, int frame) const;

    cv::Mat m_background;
    double m_fps;
    std::vector<Pass> m_passes;
};

} // namespace amble
