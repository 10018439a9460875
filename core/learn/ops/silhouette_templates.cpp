#include "core/learn/ops/silhouette_templates.h"

#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/zeros.h>
#include <cmath>

namespace amble {

namespace {

/// Adds one step to the sums, which are planes of `size` values. The pictures have a border of one pixel and rows
/// of `row` values, so one flat loop serves. It writes nonsense into the border.
[[gnu::target_clones("avx2", "default")]]
void accumulate(const float* __restrict before, const float* __restrict now, const float* __restrict after,
                std::ptrdiff_t row, std::ptrdiff_t size, float* __restrict sums) {
    const auto update = [&](int plane, const auto& next) {
        float* __restrict values = sums + plane * size;
        for (std::ptrdiff_t i = row + 1; i < size - row - 1; ++i)
            values[i] = next(values[i], i);
    };
    update(0, [&](float sum, auto i) { return sum + now[i]; });
    update(1, [&](float most, auto i) { return most > now[i] ? most : now[i]; });
    update(2, [&](float least, auto i) { return least < now[i] ? least : now[i]; });
    update(3, [&](float sum, auto i) { return sum + now[i] * now[i]; });
    for (int plane = 4; const std::ptrdiff_t back : {std::ptrdiff_t(1), row, row + 1, row - 1})
        update(plane++, [&](float sum, auto i) { return sum + std::abs(now[i] - now[i - back]); });
    update(8, [&](float sum, auto i) { return sum + std::abs(after[i] - before[i]); });
    for (int plane = 9; const std::ptrdiff_t along : {std::ptrdiff_t(1), row})
        update(plane++,
               [&](float sum, auto i) { return sum + (after[i] - before[i]) * (now[i - along] - now[i + along]); });
}

} // namespace

Tensor poolSilhouettes(const Tensor& masks) {
    const Tensor padded = at::constant_pad_nd(masks, {1, 1, 1, 1}).contiguous();
    const auto [steps, rows, columns] = std::array{padded.size(0), padded.size(1), padded.size(2)};
    const Tensor sums = at::zeros({silhouetteTemplates, rows, columns});
    sums[2].fill_(1);
    const auto picture = [&](std::int64_t step) {
        return padded.const_data_ptr<float>() + std::clamp<std::int64_t>(step, 0, steps - 1) * rows * columns;
    };
    for (std::int64_t step = 0; step < steps; ++step)
        accumulate(picture(step - 1), picture(step), picture(step + 1), columns, rows * columns,
                   sums.data_ptr<float>());
    sums[0].div_(steps);
    sums.slice(0, 3).div_(steps);
    sums[3].sub_(sums[0].square()).clamp_min_(0).sqrt_();
    return sums.slice(1, 1, -1).slice(2, 1, -1).permute({1, 2, 0}).contiguous();
}

} // namespace amble
