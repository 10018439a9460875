#include "core/learn/ops/gait_cycle.h"

#include <numbers>

namespace amble {
namespace {

constexpr double radiansPerStepAndHertz = 2 * std::numbers::pi / 25;

/// The rows between two shares of the height.
Tensor band(const Tensor& pictures, double top, double bottom) {
    const auto rows = double(pictures.size(1));
    return pictures.slice(1, std::lround(top * rows), std::lround(bottom * rows));
}

/// The silhouette, and inside it the flow relative to the torso's, in units of the walking speed; at half size.
/// It comes with that speed.
std::pair<Tensor, double> relativeMotion(const Tensor& window) {
    if (window.size(3) == 1)
        return {torch::constant_pad_nd(window, {2, 0}), 0};
    const Tensor mask = window.select(3, 2);
    const Tensor small =
        torch::stack({halved(window.select(3, 0) * mask), halved(window.select(3, 1) * mask), halved(mask)}, 3);
    const Tensor torso = band(small, 0.125, 0.5).sum(0).sum(0).sum(0);
    const float area = torso[2].item<float>() + 1e-3F;
    const float forward = torso[0].item<float>() / area;
    const float upward = torso[1].item<float>() / area;
    // Someone who walks at the camera has next to no speed across it. Vertical flow is the smaller, so it counts
    // twice.
    const float unit = 1 / std::max(forward, 0.3F);
    const Tensor mix =
        torch::tensor({{unit, 0.F, 0.F}, {0.F, 2 * unit, 0.F}, {-forward * unit, -2 * upward * unit, 1.F}});
    return {torch::matmul(small, mix), forward};
}

} // namespace

// LibTorch's pooling takes three times as long on pictures with so few channels.
Tensor halved(const Tensor& pictures) {
    const Tensor blocks = pictures.unfold(1, 2, 2).unfold(2, 2, 2);
    const auto corner = [&](int y, int x) { return blocks.select(4, x).select(3, y); };
    return (corner(0, 0) + corner(0, 1)).add_(corner(1, 0)).add_(corner(1, 1)).div_(4);
}

double stepFrequency(const Tensor& signal) {
    const Tensor centred = signal - signal.mean(0);
    const Tensor hertz = torch::arange(1.1, 2.8, 0.01, signal.options());
    const Tensor angles =
        torch::outer(hertz, torch::arange(signal.size(0), signal.options())) * radiansPerStepAndHertz;
    // The power at each frequency, summed over all values, needs only the products of steps with each other.
    const Tensor products = torch::mm(centred, centred.t());
    const auto power = [&](const Tensor& wave) { return (torch::mm(wave, products) * wave).sum(1); };
    return hertz[(power(angles.cos()) + power(angles.sin())).argmax()].item<double>();
}

Cycle describeCycle(const Tensor& window) {
    const auto [motion, speed] = relativeMotion(window);
    const double hertz = stepFrequency(band(motion, 0.56, 1).flatten(1));
    const Tensor angles = torch::arange(motion.size(0), motion.options()) * (hertz * radiansPerStepAndHertz);
    const auto fit = [&](const Tensor& pictures, double phase) {
        const Tensor a = angles - phase;
        const Tensor basis = torch::stack(
            {torch::ones_like(a), a.cos(), a.sin(), (2 * a).cos(), (2 * a).sin(), (a / 2).cos(), (a / 2).sin()});
        // Ridge regression: a window need not hold a whole number of cycles, or even one.
        const Tensor normal = torch::mm(basis, basis.t()) + 0.5 * torch::eye(basis.size(0), basis.options());
        return torch::mm(torch::linalg_solve(normal, basis), pictures.reshape({pictures.size(0), -1}));
    };

    const auto columns = double(motion.size(2));
    const Tensor fromCentre = (torch::arange(motion.size(2), motion.options()) - (columns - 1) / 2).abs() / columns;
    const Tensor stance =
        (band(motion, 0.625, 0.9).select(3, 2) * (fromCentre.clamp_max(0.23) - 0.115)).sum({1, 2});
    const Tensor wave = fit(stance, 0);
    const Tensor terms = fit(motion, std::atan2(wave[2].item<double>(), wave[1].item<double>()));
    return {torch::cat({terms.narrow(0, 0, 5), torch::hypot(terms[5], terms[6]).unsqueeze(0)})
                .view({cycleTerms, motion.size(1), motion.size(2), 3}),
            hertz, speed};
}

} // namespace amble
