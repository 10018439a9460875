// Maps are cut into tiles of 4 × 4. Each tile and its rim is transformed into 36 values, in which a convolution is
// 36 matrix products over the channels. Those are LibTorch's; only the transforms are written here.

#include "core/learn/ops/winograd.h"

#include <ATen/Parallel.h>
#include <ATen/TensorIterator.h>
#include <ATen/autocast_mode.h>
#include <ATen/native/CPUBlas.h>
#include <torch/autograd.h>

namespace amble {
namespace {

template <std::size_t Rows, std::size_t Columns>
using Matrix = std::array<std::array<float, Columns>, Rows>;

// The polynomials are evaluated at 0, ±a, ±b and infinity. These round less than half as much as the usual 1 and 2.
constexpr float a = 0.625F;
constexpr float b = 1.5F;
constexpr float aa = a * a;
constexpr float bb = b * b;

// clang-format off
/// From a tile with its rim.
constexpr Matrix<6, 6> spread{{{aa * bb,       0, -aa - bb,        0, 1, 0},
                               {      0, -a * bb,      -bb,        a, 1, 0},
                               {      0,  a * bb,      -bb,       -a, 1, 0},
                               {      0, -aa * b,      -aa,        b, 1, 0},
                               {      0,  aa * b,      -aa,       -b, 1, 0},
                               {      0, aa * bb,        0, -aa - bb, 0, 1}}};
/// Back to a tile.
constexpr Matrix<4, 6> gather{{{1,      1,       1,      1,       1, 0},
                               {0,      a,      -a,      b,      -b, 0},
                               {0,     aa,      aa,     bb,      bb, 0},
                               {0, aa * a, -aa * a, bb * b, -bb * b, 1}}};
// clang-format on
/// From a tile without its rim, for the weights' gradient.
constexpr auto gatherTransposed = [] {
    Matrix<6, 4> result{};
    for (std::size_t i = 0; i < 6; ++i)
        for (std::size_t j = 0; j < 4; ++j)
            result[i][j] = gather[j][i];
    return result;
}();

/// 36 × 9: from a kernel.
Tensor kernelTransform() {
    const float atA = 2 * aa * (aa - bb);
    const float atB = 2 * bb * (bb - aa);
    const Tensor powers =
        torch::tensor({1.F, 0.F, 0.F, 1.F, a, aa, 1.F, -a, aa, 1.F, b, bb, 1.F, -b, bb, 0.F, 0.F, 1.F});
    const Tensor oneAxis = powers.view({6, 3}) / torch::tensor({aa * bb, atA, atA, atB, atB, 1.F}).view({6, 1});
    return torch::kron(oneAxis, oneAxis);
}

/// Unrolled, so that the matrix's zeros and ones cost nothing.
template <std::size_t Count>
C10_ALWAYS_INLINE float combined(const std::array<float, Count>& factors, const std::array<float, Count>& values) {
    float sum = -0.F;
#pragma GCC unroll 6
    for (std::size_t k = 0; k < Count; ++k)
        if (factors[k] != 0)
            sum += factors[k] * values[k];
    return sum;
}

using Places = std::array<float*, 36>;

/// to = M · from · Mᵀ + bias, for each channel. The pointers are to the channels of each place, row by row.
template <const auto& M>
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
[[gnu::target_clones("arch=x86-64-v3", "default")]]
#endif
void transformTile(const Places& from, const Places& to, const float* bias, int channels) {
    constexpr std::size_t rows = M.size();
    constexpr std::size_t columns = M[0].size();
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC ivdep
#endif
    for (int channel = 0; channel < channels; ++channel) {
        Matrix<rows, columns> half;
#pragma GCC unroll 6
        for (std::size_t x = 0; x < columns; ++x) {
            std::array<float, columns> column;
#pragma GCC unroll 6
            for (std::size_t y = 0; y < columns; ++y)
                column[y] = from[y * columns + x][channel];
#pragma GCC unroll 6
            for (std::size_t y = 0; y < rows; ++y)
                half[y][x] = combined(M[y], column);
        }
#pragma GCC unroll 6
        for (std::size_t y = 0; y < rows; ++y)
#pragma GCC unroll 6
            for (std::size_t x = 0; x < rows; ++x)
                to[y * rows + x][channel] = combined(M[x], half[y]) + (rows == 4 ? bias[channel] : -0.F);
    }
}

std::int64_t tilesAlong(const Tensor& maps, int axis) {
    return (maps.size(axis) + 3) / 4;
}

/// One thread's room for the transforms of a few tiles, which stay in its cache.
struct Tiles {
    /// The gaps keep a tile's 36 rows from competing for the same cache lines.
    Tiles(std::int64_t count, std::int64_t channels)
        : values(torch::empty({count, 36, channels + 16}).narrow(2, 0, channels).transpose(0, 1)) {}

    /// From or to `count` tiles of maps that have their channels last. M says which way.
    template <const auto& M>
    void transform(const Tensor& maps, std::int64_t first, std::int64_t count, const float* bias = nullptr) const {
        constexpr bool toMaps = M.size() == 4;
        constexpr int side = toMaps ? 4 : int(M[0].size());
        const auto channels = int(maps.size(1));
        const std::int64_t height = maps.size(2);
        const std::int64_t width = maps.size(3);
        const std::int64_t across = tilesAlong(maps, 3);
        const std::int64_t down = tilesAlong(maps, 2);
        auto* const pixels = maps.data_ptr<float>();
        auto* const rows = values.data_ptr<float>();
        const std::int64_t rowStep = values.stride(0);
        std::vector<float> outside(channels); // zeros to read, or a place to write what is not wanted
        Places inMaps{};
        Places inTiles{};
        for (std::int64_t tile = first; tile < first + count; ++tile) {
            const std::int64_t map = tile / (across * down);
            const std::int64_t top = tile / across % down * 4 - (side - 4) / 2;
            const std::int64_t left = tile % across * 4 - (side - 4) / 2;
            for (int i = 0; i < side * side; ++i) {
                const std::int64_t y = top + i / side;
                const std::int64_t x = left + i % side;
                const bool inside = y >= 0 && y < height && x >= 0 && x < width;
                inMaps[i] = inside ? pixels + ((map * height + y) * width + x) * channels : outside.data();
            }
            for (int i = 0; i < 36; ++i)
                inTiles[i] = rows + ((tile - first) * 36 + i) * rowStep;
            transformTile<M>(toMaps ? inTiles : inMaps, toMaps ? inMaps : inTiles, bias, channels);
        }
    }

    /// The 36 products, by the kernel that LibTorch has for small matrices: it does not copy them first.
    void multiply(const Tensor& kernels, std::int64_t count, const Tiles& to) const {
        for (int i = 0; i < 36; ++i)
            at::native::cpublas::brgemm(count, kernels.size(2), kernels.size(1), values.stride(1),
                                        kernels.stride(1), to.values.stride(1), false,
                                        values.const_data_ptr<float>() + i * values.stride(0),
                                        kernels.const_data_ptr<float>() + i * kernels.stride(0),
                                        to.values.data_ptr<float>() + i * to.values.stride(0));
    }

    Tensor values; ///< 36 × tiles × channels
};

/// 36 × in × out, from out × in × 3 × 3.
Tensor kernelsOf(const Tensor& weight) {
    return torch::mm(kernelTransform(), weight.permute({2, 3, 1, 0}).reshape({9, -1}))
        .view({36, weight.size(1), -1});
}

/// Calls `work` for each number below `count`, on LibTorch's own threads. at::parallel_for is compiled into its
/// caller, and has one thread there unless that is built with OpenMP.
void onTorchThreads(std::int64_t count, const std::function<void(std::int64_t)>& work) {
    const Tensor numbers = torch::arange(count);
    at::TensorIteratorConfig().add_const_input(numbers).build().for_each(
        [&](char** first, const std::int64_t* /*strides*/, std::int64_t size, std::int64_t /*rows*/) {
            for (std::int64_t i = 0; i < size; ++i)
                work(reinterpret_cast<const std::int64_t*>(*first)[i]);
        },
        1);
}

/// With `partner`, maps of the same size, it also returns the sum over all tiles of their transforms' products.
std::pair<Tensor, Tensor> convolve(const Tensor& maps, const Tensor& kernels, const Tensor& bias,
                                   const Tensor& partner = {}) {
    const std::int64_t in = kernels.size(1);
    const std::int64_t out = kernels.size(2);
    const Tensor result = torch::empty({maps.size(0), out, maps.size(2), maps.size(3)}, maps.options(),
                                       torch::MemoryFormat::ChannelsLast);
    const std::int64_t all = maps.size(0) * tilesAlong(maps, 2) * tilesAlong(maps, 3);
    // Larger kernels must serve more tiles to pay for fetching them.
    const std::int64_t atOnce = std::max(in, out) / 4 + 24;
    const std::int64_t shares = std::min<std::int64_t>(at::get_num_threads(), 1 + all / atOnce);
    const Tensor sums = torch::zeros({shares, partner.defined() ? 36 : 0, in, out});
    onTorchThreads(shares, [&](std::int64_t share) {
        const torch::NoGradGuard noGrad;
        const Tiles before(atOnce, in);
        const Tiles after(atOnce, out);
        const std::int64_t end = all * (share + 1) / shares;
        for (std::int64_t first = all * share / shares; first < end; first += atOnce) {
            const std::int64_t count = std::min(atOnce, end - first);
            before.transform<spread>(maps, first, count);
            before.multiply(kernels, count, after);
            after.transform<gather>(result, first, count, bias.const_data_ptr<float>());
            if (partner.defined()) {
                after.transform<gatherTransposed>(partner, first, count);
                sums[share].baddbmm_(before.values.narrow(1, 0, count).mT(), after.values.narrow(1, 0, count));
            }
        }
    });
    return {result, sums.sum(0)};
}

struct Winograd : torch::autograd::Function<Winograd> {
    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& maps, const Tensor& weight,
                          const Tensor& bias) {
        context->save_for_backward({maps, weight});
        return convolve(maps, kernelsOf(weight), bias).first;
    }

    /// The maps' gradient is a convolution too, with the weights turned about. Its tiles serve the weights' as
    /// well.
    static torch::autograd::variable_list backward(torch::autograd::AutogradContext* context,
                                                   torch::autograd::variable_list outer) {
        const auto saved = context->get_saved_variables();
        const Tensor& input = saved[0];
        const Tensor& weight = saved[1];
        const Tensor gradient = outer[0].contiguous(torch::MemoryFormat::ChannelsLast);
        const auto [ofMaps, sums] = convolve(gradient, kernelsOf(weight.flip({2, 3}).transpose(0, 1)),
                                             torch::zeros({weight.size(1)}), input);
        const Tensor turned = torch::mm(kernelTransform().t(), sums.flatten(1)).view({3, 3, weight.size(0), -1});
        return {ofMaps, turned.permute({2, 3, 0, 1}).flip({2, 3}), gradient.sum({0, 2, 3})};
    }
};

} // namespace

Tensor FastConv2d::forward(const Tensor& maps) {
    constexpr int leastChannels = 24; // with fewer, the transforms cost what the products save
    const auto* padding = std::get_if<torch::ExpandingArray<2>>(&options.padding());
    const auto areOnes = [](const torch::ExpandingArray<2>& pair) { return (*pair)[0] == 1 && (*pair)[1] == 1; };
    // In bfloat16, the plain convolution is as fast.
    if (!maps.is_cpu() || at::autocast::is_autocast_enabled(torch::kCPU) || weight.size(2) != 3 ||
        weight.size(3) != 3 || !areOnes(options.stride()) || !areOnes(options.dilation()) ||
        options.groups() != 1 || !padding || !areOnes(*padding) ||
        std::min(weight.size(0), weight.size(1)) < leastChannels)
        return Conv2dImpl::forward(maps);

    TORCH_CHECK(maps.dim() == 4 && maps.size(1) == weight.size(1), "The maps do not fit the convolution");
    const Tensor input = maps.contiguous(torch::MemoryFormat::ChannelsLast);
    const Tensor offsets = bias.defined() ? bias : torch::zeros({weight.size(0)});
    if ((is_training() && weight.requires_grad()) || torch::GradMode::is_enabled())
        return Winograd::apply(input, weight, offsets);
    return convolve(input, keptKernels(), offsets).first;
}

Tensor FastConv2d::keptKernels() {
    const std::scoped_lock lock(m_mutex);
    if (m_version != weight._version()) {
        m_kernels = kernelsOf(weight);
        m_version = weight._version();
    }
    return m_kernels;
}

void FastConv2d::train(bool on) {
    if (on)
        m_version = -1;
    Conv2dImpl::train(on);
}

Convolution convolution(int in, int out, int kernel, std::array<std::int64_t, 2> stride, bool bias) {
    return Convolution(torch::nn::Conv2dOptions(in, out, kernel)
                           .stride(torch::IntArrayRef(stride))
                           .padding(kernel / 2)
                           .bias(bias));
}

} // namespace amble
