#include "core/learn/trainer.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/statistics.h"
#include "core/learn/augment.h"
#include "core/learn/batches.h"
#include "core/learn/device.h"
#include "core/learn/objective.h"
#include "core/learn/optimiser.h"
#include "core/learn/precision.h"
#include "core/learn/sampler.h"

namespace amble {
namespace {

constexpr std::size_t preparedMemory = std::size_t(1) << 30U;
constexpr double checkpointSeconds = 30;
constexpr int curvePoints = 200;
constexpr int validations = 25;
constexpr std::size_t mostValidationWindows = 1024;
constexpr int warmUpSteps = 3;
constexpr int statisticsBatches = 20;

/// Sums of what steps have measured.
struct Tally {
    double loss = 0;
    double accuracy = 0;
    double count = 0;

    void add(const Judgement& judgement, double weight) {
        loss += judgement.loss.item<double>() * weight;
        accuracy += judgement.accuracy.item<double>() * weight;
        count += weight;
    }
};

/// All that a checkpoint holds beside tensors and lists. It and CurvePoint are stored byte for byte, so a change
/// to either needs a new format version.
struct Position {
    std::int64_t step = 0;
    Tally sincePoint;
    Tally sinceEpoch;
    double bestLoss = HUGE_VAL;
    std::int64_t sinceBest = 0;
};

template <typename T>
Tensor bytesTensor(std::span<const T> values) {
    const std::string_view bytes = bytesOf(values);
    return borrowed({"U8", {std::ssize(bytes)}, bytes});
}

class Trainer {
public:
    Trainer(Model& model, const TrainingJob& job)
        : m_model(model), m_network(model.network()), m_job(job), m_options(job.options),
          m_batches(model, job.clips, preparedMemory), m_objective(job.options),
          m_optimiser(m_network, job.options), m_steps(m_options.stepsFor(job.training.size())),
          m_epochSteps(m_options.stepsPerEpoch(job.training.size())), m_rejoinStep(int(m_options.rejoin * m_steps)),
          m_bfloat16(m_options.mixedPrecision && hasBfloat16(model.device())), m_alone(job.training, m_options),
          m_rejoined(joined(job.training, job.validation), m_options) {
        for (const auto& module : m_network.modules())
            if (auto* norm = module->as<torch::nn::BatchNorm2d>(); norm && norm->weight.requires_grad())
                m_norms[norm] = norm->options.momentum().value_or(0);
        if (m_options.patience > 0)
            for (const auto& [name, tensor] : stateOf(m_network))
                m_best["best." + name] = tensor.detach().clone();
    }

    TrainingResult run(Progress& progress) {
        if (!m_job.checkpoint.empty())
            restore();
        progress.begin("Training", m_steps, m_at.step);
        Stopwatch sinceCheckpoint;
        while (m_at.step < m_steps && (m_options.patience == 0 || m_at.sinceBest < m_options.patience)) {
            const auto rate = m_options.rateAt(int(m_at.step), m_steps, m_epochLosses);
            if (!rate)
                break;
            step(*rate);
            record(*rate);
            try {
                progress.advance();
            } catch (const Stopped&) {
                save();
                throw;
            }
            if (sinceCheckpoint.seconds() > checkpointSeconds) {
                save();
                sinceCheckpoint = {};
            }
        }
        save(); // what follows training can be long, and being stopped there must not cost it
        finish();
        const std::ptrdiff_t skipped = m_seconds.size() > warmUpSteps ? warmUpSteps : 0;
        return {m_curve, int(m_at.step), speedOf({m_seconds.begin() + skipped, m_seconds.end()})};
    }

private:
    static std::vector<Window> joined(std::vector<Window> windows, const std::vector<Window>& more) {
        windows.insert(windows.end(), more.begin(), more.end());
        return windows;
    }

    [[nodiscard]] double speedOf(const std::vector<double>& seconds) const {
        return seconds.empty() ? 0 : m_batchSize / median(seconds);
    }

    Judgement judge(std::span<const Window> windows, const Tensor& inputs) {
        NetworkOutput output;
        {
            const MixedPrecision precision(m_model.device(), m_bfloat16);
            output = m_network.forward(inputs);
        }
        if (!output.boxes.defined())
            return m_objective.judge(output, m_batches.labels(windows));
        std::vector<std::vector<LabelledBox>> truth(windows.size());
        if (m_job.boxes)
            std::ranges::transform(windows, truth.begin(), m_job.boxes);
        return Objective::judgeBoxes(output.boxes, truth);
    }

    /// Seeds everything that is random in a step, and gives its windows.
    std::vector<Window> begin(std::int64_t step, Random& random) {
        torch::manual_seed(random.bits() >> 1U);
        m_network.train();
        return (step < m_rejoinStep || m_options.rejoin == 1 ? m_alone : m_rejoined).batch(step);
    }

    void step(double rate) {
        const Stopwatch clock;
        Random random(m_options.seed, m_at.step);
        const std::vector<Window> windows = begin(m_at.step, random);
        // Early on the weights move fast, and statistics that trail them would make validation meaningless.
        for (const auto& [norm, momentum] : m_norms)
            norm->options.momentum(std::max(momentum, 20 / (20 + double(m_at.step))));
        const Judgement judgement = judge(windows, augment(m_batches.inputs(windows), m_job.augmentation, random));
        if (!std::isfinite(judgement.loss.item<double>()))
            throw Error(
                Fault::Training,
                "The loss is not a number at step {}. The last good checkpoint is kept. Try a lower rate than {}.",
                m_at.step + 1, m_options.rate);
        if (!judgement.loss.requires_grad())
            throw Error(Fault::Usage, "This network has no classifier, so it needs a training.metric_loss.");
        judgement.loss.backward();
        m_optimiser.step(rate);
        m_at.sincePoint.add(judgement, 1);
        m_at.sinceEpoch.add(judgement, 1);
        ++m_at.step;
        m_batchSize = double(windows.size());
        m_seconds.push_back(clock.seconds());
    }

    void record(double rate) {
        if (m_at.step % m_epochSteps == 0) {
            m_epochLosses.push_back(m_at.sinceEpoch.loss / m_at.sinceEpoch.count);
            m_at.sinceEpoch = {};
        }
        const auto due = [&](int interval) {
            return m_at.step % std::max(1, interval) == 0 || m_at.step == m_steps;
        };
        const bool validates =
            !m_job.validation.empty() && m_at.step <= m_rejoinStep &&
            due(m_options.patience > 0 ? m_epochSteps
                                       : std::max(10, std::min(m_epochSteps, m_steps / validations)));
        if (!validates && !due(std::min(m_epochSteps, m_steps / curvePoints)))
            return;
        const Tally tally = std::exchange(m_at.sincePoint, {});
        const auto recent = std::min<std::ptrdiff_t>(std::ssize(m_seconds), 10);
        CurvePoint point{.step = double(m_at.step),
                         .epoch = double(m_at.step) / m_epochSteps,
                         .loss = tally.loss / tally.count,
                         .accuracy = tally.accuracy / tally.count,
                         .rate = rate,
                         .samplesPerSecond = speedOf({m_seconds.end() - recent, m_seconds.end()})};
        if (validates)
            validate(point);
        m_curve.push_back(point);
        if (m_job.onCurve)
            m_job.onCurve(m_curve);
    }

    void validate(CurvePoint& point) {
        const torch::NoGradGuard noGrad;
        m_network.eval();
        std::vector<Window> all = m_job.validation;
        Random(m_options.seed).shuffle(all);
        all.resize(std::min(all.size(), mostValidationWindows));
        Tally tally;
        for (std::size_t first = 0; first < all.size(); first += m_options.batch) {
            const auto windows =
                std::span(all).subspan(first, std::min<std::size_t>(m_options.batch, all.size() - first));
            tally.add(judge(windows, m_batches.inputs(windows)), double(windows.size()));
        }
        point.validationLoss = tally.loss / tally.count;
        point.validationAccuracy = tally.accuracy / tally.count;
        ++m_at.sinceBest;
        if (m_options.patience > 0 && point.validationLoss < m_at.bestLoss) {
            m_at.bestLoss = point.validationLoss;
            m_at.sinceBest = 0;
            for (const auto& [name, tensor] : stateOf(m_network))
                m_best.at("best." + name).copy_(tensor);
        }
    }

    /// Batch norm's running statistics trail the weights, by far in a short training, so they are measured afresh.
    void finish() {
        const torch::NoGradGuard noGrad;
        if (m_at.bestLoss < HUGE_VAL)
            for (const auto& [name, tensor] : stateOf(m_network))
                tensor.copy_(m_best.at("best." + name));
        const int batches = std::min(statisticsBatches, (int(m_at.step) + 3) / 4);
        for (const auto& [norm, momentum] : m_norms)
            if (batches > 0) {
                norm->reset_running_stats();
                norm->options.momentum(std::nullopt); // a plain mean
            }
        for (int i = 0; i < batches; ++i) {
            Random random(m_options.seed, m_steps + i);
            const std::vector<Window> windows = begin(m_steps + i, random);
            judge(windows, m_batches.inputs(windows));
        }
        m_network.eval();
    }

    [[nodiscard]] NamedTensors tensors() const {
        NamedTensors all = stateOf(m_network);
        all.insert(m_optimiser.state().begin(), m_optimiser.state().end());
        all.insert(m_best.begin(), m_best.end());
        return all;
    }

    void save() const {
        if (!m_job.onCheckpoint)
            return;
        NamedTensors all = tensors();
        if (!std::ranges::all_of(
                all, [](const auto& entry) { return entry.second.isfinite().all().template item<bool>(); }))
            return; // the next step reports it
        all["trainer.position"] = bytesTensor(std::span(&m_at, 1));
        all["trainer.curve"] = bytesTensor<CurvePoint>(m_curve);
        all["trainer.epochs"] = bytesTensor<double>(m_epochLosses);
        m_job.onCheckpoint(encodeTensors(all), m_curve);
    }

    void restore() {
        Safetensors file = Safetensors::decode(m_job.checkpoint, m_job.checkpointName);
        restoreTensors(tensors(), file, m_job.checkpointName);
        const auto position = file.tensors["trainer.position"].copy<Position>();
        if (position.size() != 1)
            throw Error(Fault::BadInput, "{} is not a checkpoint.", m_job.checkpointName);
        m_at = position.front();
        m_curve = file.tensors["trainer.curve"].copy<CurvePoint>();
        m_epochLosses = file.tensors["trainer.epochs"].copy<double>();
    }

    Model& m_model;
    Network& m_network;
    const TrainingJob& m_job;
    const TrainingOptions& m_options;
    Batches m_batches;
    Objective m_objective;
    Optimiser m_optimiser;
    int m_steps;
    int m_epochSteps;
    int m_rejoinStep;
    bool m_bfloat16;
    Sampler m_alone;
    Sampler m_rejoined;

    std::map<torch::nn::BatchNorm2dImpl*, double> m_norms; ///< Those that learn, with their own momentum.
    Position m_at;
    NamedTensors m_best;
    std::vector<CurvePoint> m_curve;
    std::vector<double> m_epochLosses;
    std::vector<double> m_seconds;
    double m_batchSize = 0;
};

} // namespace

TrainingResult train(Model& model, const TrainingJob& job, Progress& progress) {
    if (std::ranges::none_of(model.network().parameters(),
                             [](const Tensor& parameter) { return parameter.requires_grad(); }))
        return {};
    try {
        return Trainer(model, job).run(progress);
    } catch (const c10::Error& failure) {
        const std::string cause = failure.what_without_backtrace();
        const bool memory = dynamic_cast<const c10::OutOfMemoryError*>(&failure) ||
                            cause.find("allocate memory") != std::string::npos;
        throw Error(Fault::Training, "{} The last good checkpoint is kept.",
                    memory ? fmt::format("The {} ran out of memory. Try a batch smaller than {}.", model.device(),
                                         job.options.batch)
                           : "LibTorch failed: " + cause);
    }
}

} // namespace amble
