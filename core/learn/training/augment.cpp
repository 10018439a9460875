#include "core/learn/training/augment.h"

#include "core/learn/data/tensors.h"

#include <numbers>

namespace amble {

Tensor augment(const Tensor& batch, const Augmentation& most, Random& random) {
    if (batch.dim() != 5 || most.zoom + most.squeeze + most.shift + most.turn + most.gain + most.erase == 0)
        return batch;
    const auto [count, height, width, channels] =
        std::array{batch.size(0), batch.size(2), batch.size(3), batch.size(4)};
    const auto within = [&](float limit) { return random.between(-limit, limit); };
    const float aspect = float(height) / float(width);

    std::vector<float> transforms;
    std::vector<float> gains;
    Tensor kept = torch::ones({count, 1, height, width, 1});
    for (std::int64_t i = 0; i < count; ++i) {
        // These map output to input, so a factor over 1 narrows. Turning away narrows more often than it widens.
        const bool warps = most.warpChance == 1 || random.between(0, 1) < most.warpChance;
        const auto warp = [&](float limit) { return warps ? within(limit) : 0; };
        const float tall = 1 + warp(most.zoom);
        const float wide = tall * std::exp(warp(most.squeeze) + (warps ? 0.3F * most.squeeze : 0));
        const float angle = warp(most.turn) * std::numbers::pi_v<float> / 180;
        transforms.insert(transforms.end(),
                          {wide * std::cos(angle), -aspect * std::sin(angle), 2 * warp(most.shift) * aspect,
                           std::sin(angle) / aspect, tall * std::cos(angle), 2 * warp(most.shift)});
        for (std::int64_t channel = 0; channel < channels; ++channel)
            gains.push_back(std::exp(within(most.gain)));
        if (random.between(0, 1) < most.erase) {
            const auto rows = int(float(height) * random.between(0.125F, 0.375F));
            const auto columns = int(float(width) * random.between(0.18F, 0.55F));
            const int top = random.below(int(height) - rows + 1);
            const int left = random.below(int(width) - columns + 1);
            kept[i][0].narrow(0, top, rows).narrow(1, left, columns).zero_();
        }
    }
    const Tensor factors = sentTo(kept * torch::tensor(gains).view({count, 1, 1, 1, channels}), batch.device());
    const std::array<std::int64_t, 5> byPlanes{0, 1, 4, 2, 3};
    return (warped(batch, transforms).permute(byPlanes) * factors.permute(byPlanes).contiguous())
        .permute({0, 1, 3, 4, 2});
}

Tensor warped(const Tensor& batch, const std::vector<float>& maps) {
    const Tensor planes = batch.permute({0, 1, 4, 2, 3}).flatten(1, 2);
    const Tensor grid = torch::affine_grid_generator(sentTo(torch::tensor(maps).view({-1, 2, 3}), batch.device()),
                                                     planes.sizes(), false);
    return torch::grid_sampler(planes, grid, 0, 0, false)
        .unflatten(1, {batch.size(1), -1})
        .permute({0, 1, 3, 4, 2});
}

} // namespace amble
