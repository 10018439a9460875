#include "core/learn/metric/matcher.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/learn/data/tensors.h"
#include "core/learn/metric/matcher_input.h"
#include "core/learn/networks/network.h"
#include "core/learn/ops/device.h"
#include "core/learn/ops/gait_cycle.h"
#include "core/learn/training/augment.h"

#include <ATen/CPUGeneratorImpl.h>

namespace amble {

/// What the matcher reads from a cycle's description. matcher_onnx.cpp has each in ONNX's terms.
struct Cue {
    std::string name;
    std::int64_t directions; ///< How many it keeps in each strip.
    Tensor (*select)(const Tensor& planes);
};

namespace {

/// For each cue, strips × windows × features.
using CueValues = std::vector<Tensor>;

/// The mean and the maximum of the positive and of the negative values in the front and back halves of the body.
Tensor pooledMotion(const Tensor& planes) {
    const Tensor rectified = torch::cat({planes.slice(1, 3), -planes.slice(1, 3)}, 1).relu_();
    const std::array<std::int64_t, 2> half{2, planes.size(3) / 2};
    return torch::cat({torch::avg_pool2d(rectified, half), torch::max_pool2d(rectified, half) / 2}, 3);
}

std::span<const Cue> cuesFor(bool bySilhouette, bool pooled) {
    static const std::vector<Cue> motion{
        {"motion", 192, [](const Tensor& planes) { return torch::avg_pool2d(planes.slice(1, 3), 2); }},
        {"pooled", 128, pooledMotion}};
    static const std::vector<Cue> silhouette{
        {"outline", 64, [](const Tensor& planes) { return planes.narrow(1, 2, 1); }},
        {"sway", 160, [](const Tensor& planes) { return planes.slice(1, 5, 15, 3); }}};
    return bySilhouette ? std::span(silhouette) : std::span(motion).first(pooled ? 2 : 1);
}

constexpr double shrinkage = 0.3;

/// Takes a stack of descriptions.
CueValues valuesOfCues(const Tensor& cycles, std::span<const Cue> cues) {
    const Tensor planes = stepsAsChannels(cycles.sign() * cycles.abs().pow(0.6));
    CueValues values;
    for (const Cue& cue : cues) {
        const Tensor maps = cue.select(planes);
        const std::int64_t rows = maps.size(2) / (Matcher::parts + 1);
        values.push_back(maps.unfold(2, 2 * rows, rows).permute({2, 0, 1, 3, 4}).flatten(2));
    }
    return values;
}

/// The main directions of each strip's scatter, by subspace iteration from a fixed start.
Tensor mainDirections(const Tensor& scatter, std::int64_t count) {
    Tensor basis = at::randn({scatter.size(1), count}, at::detail::createCPUGenerator(0));
    for (int i = 0; i < 3; ++i)
        basis = std::get<0>(torch::linalg_qr(torch::matmul(scatter, basis)));
    return basis;
}

/// Maps centred values to a space in which the scatter within a person is about the same in every direction.
Tensor whitening(const Tensor& centred, const Tensor& people, std::int64_t directions) {
    const auto count = double(centred.size(1));
    const Tensor sizes = torch::bincount(people).clamp_min(1);
    const Tensor between =
        torch::zeros({centred.size(0), sizes.size(0), centred.size(2)}).index_add(1, people, centred) /
        sizes.sqrt().unsqueeze(1);
    const Tensor total = torch::bmm(centred.mT(), centred) / count;
    const Tensor within = total - torch::bmm(between.mT(), between) / count;
    const auto meanVariance = [](const Tensor& scatter) {
        return scatter.diagonal(0, 1, 2).mean(1).view({-1, 1, 1});
    };
    const Tensor floor = 1e-3 * meanVariance(total) + 1e-8; // for a strip in which nothing varies
    const Tensor basis = mainDirections(total + floor * torch::eye(total.size(1)), directions);
    const Tensor root = torch::linalg_cholesky(torch::bmm(basis.mT(), torch::bmm(within, basis)) +
                                               (shrinkage * meanVariance(within) + floor) * torch::eye(directions));
    return torch::linalg_solve_triangular(root, basis.mT(), false).mT().contiguous();
}

} // namespace

struct CycleSamples::Values {
    std::vector<CueValues> copies; ///< The windows as they are, and then their variations.
};

struct Matcher::Maps {
    std::span<const Cue> cues;
    NamedTensors tensors;

    [[nodiscard]] std::vector<std::vector<float>> embed(const CueValues& values) const {
        namespace functional = torch::nn::functional;
        std::vector<Tensor> mapped;
        for (const Cue& cue : cues)
            mapped.push_back(functional::normalize(
                torch::bmm(values[mapped.size()] - tensors.at(cue.name + ".centre"), tensors.at(cue.name + ".map")),
                functional::NormalizeFuncOptions().dim(2)));
        std::vector<std::vector<float>> rows;
        for (const Tensor& row : functional::normalize(torch::cat(mapped, 2).transpose(0, 1).flatten(1)).unbind())
            rows.push_back(valuesOf(row));
        return rows;
    }
};

MatcherOptions::MatcherOptions(Settings& settings)
    : weight(settings.number("weight", 0, 0, 1)), cues(settings.choice("cues", {"auto", "motion", "silhouette"})),
      pooled(settings.flag("pooled", false)), strideScaling(settings.number("stride_scaling", 0.4, 0, 1)),
      variations(settings.integer("variations", 2, 0, 8)),
      mostWalks(settings.integer("most_walks", 2'000'000, 1, 2'000'000)) {}

CycleSamples::CycleSamples(const SequenceLoader& sequences, std::vector<Window> windows,
                           const MatcherOptions& options, bool imported, std::uint64_t seed, Progress& progress)
    : m_windows(std::move(windows)), m_strideScaling(options.strideScaling),
      m_bySilhouette(options.cues == "auto" ? imported : options.cues == "silhouette"), m_pooled(options.pooled),
      m_values(std::make_shared<Values>()) {
    useThreads(false);
    std::vector<Tensor> cycles(m_windows.size());
    parallelFor(cycles.size(), coreCount(), [&](std::size_t i, int) {
        progress.check();
        cycles[i] = describeForMatcher(sequences(m_windows[i].sequence), m_windows[i], m_strideScaling);
    });
    const Tensor all = torch::stack(std::exchange(cycles, {}));
    Settings changes({}, {{"zoom", 0.05}, {"squeeze", 0.15}, {"shift", 0.025}, {"gain", 0.15}});
    const Augmentation most(changes);
    m_values->copies.resize(m_bySilhouette ? 1 : 1 + options.variations);
    parallelFor(m_values->copies.size(), coreCount(), [&](std::size_t copy, int) {
        Random random(seed, copy);
        m_values->copies[copy] =
            valuesOfCues(copy == 0 ? all : augment(all, most, random), cuesFor(m_bySilhouette, m_pooled));
    });
}

Matcher::Matcher(const CycleSamples& samples, std::span<const int> people)
    : m_maps(std::make_shared<Maps>(cuesFor(samples.m_bySilhouette, samples.m_pooled))) {
    const auto& copies = samples.m_values->copies;
    const Tensor all = torch::tensor(std::vector<std::int64_t>(people.begin(), people.end()));
    const Tensor used = (all >= 0).nonzero().flatten();
    m_maps->tensors["stride_scaling"] = torch::tensor({samples.m_strideScaling});
    const std::span<const Cue> cues = m_maps->cues;
    for (std::size_t i = 0; i < cues.size(); ++i) {
        std::vector<Tensor> chosen(copies.size());
        std::ranges::transform(copies, chosen.begin(),
                               [&](const CueValues& copy) { return copy[i].index_select(1, used); });
        const Tensor centre = chosen.front().mean(1, true);
        const std::string& name = cues[i].name;
        m_maps->tensors[name + ".centre"] = centre;
        m_maps->tensors[name + ".map"] =
            whitening(torch::cat(chosen, 1).sub_(centre), all.index_select(0, used).repeat({std::ssize(copies)}),
                      cues[i].directions)
                .to(torch::kHalf)
                .to(torch::kFloat);
    }
}

Matcher::Matcher(std::string_view bytes, const std::string& name) : m_maps(std::make_shared<Maps>()) {
    useThreads(false);
    const Safetensors file = Safetensors::decode(bytes, name);
    m_maps->cues = cuesFor(file.tensors.contains("outline.map"), file.tensors.contains("pooled.map"));
    const CueValues blank = valuesOfCues(torch::zeros({1, cycleTerms, 32, 22, 3}), m_maps->cues);
    m_maps->tensors["stride_scaling"] = torch::empty({1});
    for (auto values = blank.begin(); const Cue& cue : m_maps->cues) {
        m_maps->tensors[cue.name + ".centre"] = torch::empty(values->sizes());
        m_maps->tensors[cue.name + ".map"] = torch::empty({parts, (values++)->size(2), cue.directions});
    }
    restoreTensors(m_maps->tensors, file, name);
}

std::string Matcher::bytes() const {
    NamedTensors stored = m_maps->tensors;
    for (auto& [name, tensor] : stored)
        if (name.ends_with(".map"))
            tensor = tensor.to(torch::kHalf); // which the fit has rounded them to
    return encodeTensors(stored);
}

std::vector<std::vector<float>> Matcher::embed(const Sequence& sequence, std::span<const Window> windows) const {
    if (windows.empty())
        return {};
    std::vector<Tensor> cycles(windows.size());
    const auto scaling = m_maps->tensors.at("stride_scaling").item<double>();
    std::ranges::transform(windows, cycles.begin(),
                           [&](const Window& window) { return describeForMatcher(sequence, window, scaling); });
    return m_maps->embed(valuesOfCues(torch::stack(cycles), m_maps->cues));
}

std::vector<std::vector<float>> Matcher::embed(const CycleSamples& samples) const {
    return m_maps->embed(samples.m_values->copies.front());
}

} // namespace amble
