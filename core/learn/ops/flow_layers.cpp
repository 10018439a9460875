#include "core/learn/ops/flow_layers.h"

#include <ATen/ATen.h>

namespace amble {

at::Tensor correlate(const at::Tensor& first, const at::Tensor& second, int reach, int stride) {
    const at::Tensor padded = at::constant_pad_nd(second, {reach, reach, reach, reach});
    std::vector<at::Tensor> planes;
    for (int y = 0; y <= 2 * reach; y += stride)
        for (int x = 0; x <= 2 * reach; x += stride)
            planes.push_back((first * padded.narrow(2, y, first.size(2)).narrow(3, x, first.size(3))).mean(1));
    return at::stack(planes, 1);
}

at::Tensor warp(const at::Tensor& image, const at::Tensor& flow) {
    // The sampler's coordinates run from -1 to 1 between the centres of the outermost pixels.
    const auto along = [&](int channel, const at::Tensor& pixels) {
        return (pixels + flow.select(1, channel)) * (2.0 / double(pixels.numel() - 1)) - 1;
    };
    const at::Tensor x = along(0, at::arange(image.size(3), flow.options()));
    const at::Tensor y = along(1, at::arange(image.size(2), flow.options()).unsqueeze(1));
    constexpr int bilinear = 0;
    constexpr int clamped = 1;
    return at::grid_sampler(image, at::stack({x, y}, 3), bilinear, clamped, true);
}

} // namespace amble
