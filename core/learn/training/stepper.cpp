#include "core/learn/training/stepper.h"

#include "core/base/error.h"
#include "core/learn/ops/precision.h"
#include "core/learn/training/augment.h"

namespace amble {
namespace {

constexpr int finalBatches = 20;
constexpr int validationBatches = 4;

/// Has the module, if it is a batch norm that learns, keep the plain mean of the batches' statistics, counting from
/// batch 0. LibTorch does that itself without a momentum, but then waits for the GPU in every later pass.
template <typename Norm>
void averageStatistics(torch::nn::Module& module, int batch) {
    if (auto* norm = module.as<Norm>(); norm && norm->weight.requires_grad()) {
        if (batch == 0)
            norm->reset_running_stats();
        norm->options.momentum(1.0 / (batch + 1));
    }
}

std::vector<Window> joined(std::vector<Window> windows, const std::vector<Window>& more) {
    windows.insert(windows.end(), more.begin(), more.end());
    return windows;
}

} // namespace

Stepper::Stepper(Model& model, const TrainingJob& job)
    : m_model(model), m_network(model.network()), m_job(job), m_options(job.options),
      m_batches(model, job.sequences, job.preparedMemory), m_objective(job.options),
      m_optimiser(m_network, job.options), m_steps(m_options.stepsFor(job.training.size())),
      m_rejoinStep(int(m_options.rejoin * m_steps)), m_alone(job.training, m_options),
      m_rejoined(joined(job.training, job.validation), m_options) {}

NamedTensors Stepper::state() const {
    NamedTensors all = stateOf(m_network);
    all.insert(m_optimiser.state().begin(), m_optimiser.state().end());
    return all;
}

std::vector<Window> Stepper::sampled(std::vector<Window> windows, std::int64_t step) const {
    if (m_options.sampledSteps == 0)
        return windows;
    Random random(m_options.seed + 1, step);
    for (Window& window : windows) {
        window.sampled = m_options.sampledSteps;
        window.draw = random.bits() | 1U;
    }
    return windows;
}

std::vector<Window> Stepper::windowsOf(std::int64_t step) {
    return sampled((step < m_rejoinStep || m_options.rejoin == 1 ? m_alone : m_rejoined).batch(step), step);
}

std::span<const Window> Stepper::partOf(const std::vector<Window>& batch, int part) const {
    // The windows of one class stay together, or a metric loss would miss their pairs.
    const std::size_t group = std::max(1, m_options.windowsPerClass);
    const auto startOf = [&](int number) {
        return number == m_options.batchParts ? batch.size()
                                              : batch.size() / group * number / m_options.batchParts * group;
    };
    return std::span(batch).subspan(startOf(part), startOf(part + 1) - startOf(part));
}

Random Stepper::seed(std::int64_t step, int part) const {
    Random random(m_options.seed, step + (std::uint64_t(part) << 40U));
    torch::manual_seed(random.bits() >> 1U);
    return random;
}

LossAndAccuracy Stepper::judge(std::span<const Window> windows, const Tensor& inputs) {
    const Tensor labels = m_batches.labels(windows);
    NetworkOutput output;
    {
        const MixedPrecision precision(m_model.device(), m_model.usesBfloat16());
        output = m_network.forward(inputs);
    }
    if (!output.boxes.defined())
        return m_objective.judge(output, labels);
    std::vector<std::vector<LabelledBox>> truth(windows.size());
    if (m_job.boxes)
        std::ranges::transform(windows, truth.begin(), m_job.boxes);
    return Objective::judgeBoxes(output.boxes, truth);
}

Measure Stepper::step(std::int64_t step, double rate) {
    const ProcessGroup& processes = m_job.processes;
    const std::vector<Window> batch = windowsOf(step);
    m_network.train();

    Tensor means = torch::zeros({2}, deviceNamed(m_model.device()));

    for (int part = processes.rank(); part < m_options.batchParts; part += processes.size()) {
        Random random = seed(step, part);
        const auto windows = partOf(batch, part);
        const LossAndAccuracy result =
            judge(windows, augment(m_batches.inputs(windows), m_job.augmentation, random));
        if (!result.loss.requires_grad())
            throw Error(Fault::Usage, "This network has no classifier, so it needs a training.metric_loss.");
        const double weight = double(windows.size()) / double(batch.size());
        (result.loss * weight).backward();
        means += weight * torch::stack({result.loss.detach().to(means), result.accuracy.to(means)});
    }
    if (processes.rank() < m_options.batchParts)
        m_batches.fetch(partOf(windowsOf(step + 1), processes.rank())); // while a GPU is still working on this step

    std::vector<Tensor> gradients = m_optimiser.takeGradients();
    gradients.push_back(means);
    processes.allReduce(gradients);
    gradients.pop_back();
    m_optimiser.step(gradients, rate);
    const std::vector<float> measured = valuesOf(means); // last, since it waits for a GPU
    if (!std::isfinite(measured[0]))
        throw Error(
            Fault::Training,
            "The loss is not a number at step {}. The last good checkpoint is kept. Try a lower rate than {}.",
            step + 1, m_options.rate);
    return {measured[0], measured[1]};
}

Measure Stepper::validate(std::span<const Window> windows, std::int64_t stepsTaken) {
    const torch::NoGradGuard noGrad;
    measureStatistics(stepsTaken, validationBatches);
    const std::size_t atOnce = m_options.batch / m_options.batchParts;
    Measure measure;
    for (std::size_t first = 0; first < windows.size(); first += atOnce) {
        const auto part = windows.subspan(first, std::min(atOnce, windows.size() - first));
        const std::vector<Window> some = sampled({part.begin(), part.end()}, 0);
        const LossAndAccuracy result = judge(some, m_batches.inputs(some));
        const double weight = double(some.size()) / double(windows.size());
        measure.loss += weight * result.loss.item<double>();
        measure.accuracy += weight * result.accuracy.item<double>();
    }
    return measure;
}

void Stepper::finish(std::int64_t stepsTaken) {
    measureStatistics(stepsTaken, finalBatches);
}

void Stepper::measureStatistics(std::int64_t stepsTaken, int mostBatches) {
    const torch::NoGradGuard noGrad;
    const int batches = std::min(mostBatches, (int(stepsTaken) + 3) / 4);
    m_network.train();
    for (int i = 0; i < batches; ++i) {
        for (const auto& module : m_network.modules()) {
            averageStatistics<torch::nn::BatchNorm1d>(*module, i);
            averageStatistics<torch::nn::BatchNorm2d>(*module, i);
            averageStatistics<torch::nn::BatchNorm3d>(*module, i);
        }
        // The batches just trained on: later ones may hold validation windows.
        const std::int64_t step = stepsTaken - 1 - i;
        static_cast<void>(seed(step, 0));
        const std::vector<Window> batch = windowsOf(step);
        judge(partOf(batch, 0), m_batches.inputs(partOf(batch, 0)));
    }
    m_network.eval();
}

} // namespace amble
