#include "core/learn/training/trainer.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/statistics.h"
#include "core/learn/networks/network.h"
#include "core/learn/ops/device.h"
#include "core/learn/training/stepper.h"

#include <c10/util/ScopeExit.h>

namespace amble {
namespace {

constexpr double checkpointSeconds = 30;
constexpr int curvePoints = 200;
constexpr int validations = 25;
constexpr std::size_t mostValidationWindows = 1024;
constexpr int warmUpSteps = 3;

/// Sums of what steps have measured.
struct Tally {
    double loss = 0;
    double accuracy = 0;
    double count = 0;

    void add(const Measure& measure) {
        loss += measure.loss;
        accuracy += measure.accuracy;
        ++count;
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

/// What the leader has the process group do next.
struct Order {
    std::int64_t step = -1; ///< None ends the training.
    double rate = 0;
};

Order broadcast(const ProcessGroup& processes, const Order& order) {
    const Tensor values = torch::tensor({double(order.step), order.rate}, torch::kDouble);
    processes.broadcast(values);
    return {values[0].item<std::int64_t>(), values[1].item<double>()};
}

class Trainer {
public:
    Trainer(Model& model, const TrainingJob& job)
        : m_network(model.network()), m_job(job), m_options(job.options), m_stepper(model, job),
          m_steps(m_stepper.steps()), m_epochSteps(m_options.stepsPerEpoch(job.training.size())) {
        if (m_options.patience > 0)
            for (const auto& [name, tensor] : stateOf(m_network))
                m_best["best." + name] = tensor.detach().clone();
    }

    TrainingResult run(Progress& progress) {
        if (!m_job.checkpoint.empty())
            restore();
        for (const auto& [name, tensor] : m_stepper.state())
            m_job.processes.broadcast(tensor);
        progress.begin(phrase("Training"), m_steps, m_at.step);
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
        broadcast(m_job.processes, {});
        save(); // what follows training can be long, and being stopped there must not cost it
        finish();
        const std::ptrdiff_t skipped = m_seconds.size() > warmUpSteps ? warmUpSteps : 0;
        return {m_curve, int(m_at.step), speedOf({m_seconds.begin() + skipped, m_seconds.end()})};
    }

private:
    [[nodiscard]] double speedOf(const std::vector<double>& seconds) const {
        return seconds.empty() ? 0 : m_options.batch / median(seconds);
    }

    void step(double rate) {
        const Stopwatch clock;
        broadcast(m_job.processes, {m_at.step, rate});
        const Measure measure = m_stepper.step(m_at.step++, rate);
        m_at.sincePoint.add(measure);
        m_at.sinceEpoch.add(measure);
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
            !m_job.validation.empty() && m_at.step <= m_stepper.rejoinStep() &&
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
        std::vector<Window> all = m_job.validation;
        Random(m_options.seed).shuffle(all);
        all.resize(std::min(all.size(), mostValidationWindows));
        const Measure measure = m_stepper.validate(all, m_at.step);
        point.validationLoss = measure.loss;
        point.validationAccuracy = measure.accuracy;
        ++m_at.sinceBest;
        if (m_options.patience > 0 && point.validationLoss < m_at.bestLoss) {
            m_at.bestLoss = point.validationLoss;
            m_at.sinceBest = 0;
            for (const auto& [name, tensor] : stateOf(m_network))
                m_best.at("best." + name).copy_(tensor);
        }
    }

    void finish() {
        const torch::NoGradGuard noGrad;
        if (m_at.bestLoss < HUGE_VAL)
            for (const auto& [name, tensor] : stateOf(m_network))
                tensor.copy_(m_best.at("best." + name));
        m_stepper.finish(m_at.step);
    }

    [[nodiscard]] NamedTensors tensors() const {
        NamedTensors all = m_stepper.state();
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

    Network& m_network;
    const TrainingJob& m_job;
    const TrainingOptions& m_options;
    Stepper m_stepper;
    int m_steps;
    int m_epochSteps;

    Position m_at;
    NamedTensors m_best;
    std::vector<CurvePoint> m_curve;
    std::vector<double> m_epochLosses;
    std::vector<double> m_seconds;
};

/// Does nothing for a network that has nothing to learn, and explains LibTorch's failures.
void whereThereIsLearning(const Model& model, const TrainingJob& job, const std::function<void()>& work) {
    if (std::ranges::none_of(model.network().parameters(),
                             [](const Tensor& parameter) { return parameter.requires_grad(); }))
        return;
    // Steps of a small network gain from threads in large batches, or once its classifier has thousands of classes.
    constexpr int largeBatch = 64;
    constexpr std::int64_t manyParameters = 2'000'000;
    const bool small = model.network().isSmall();
    useThreads(!small || model.parameterCount() > manyParameters || job.options.batch >= largeBatch);
    const auto restore = c10::make_scope_exit([&] { useThreads(!small); });
    try {
        work();
    } catch (const c10::Error& failure) {
        const std::string cause = failure.what_without_backtrace();
        const bool memory =
            dynamic_cast<const c10::OutOfMemoryError*>(&failure) || cause.contains("allocate memory");
        throw Error(Fault::Training, "{} The last good checkpoint is kept.",
                    memory ? phrase("The {} ran out of memory. Try a batch smaller than {}.", model.device(),
                                    job.options.batch)
                           : phrase("LibTorch failed: {}", cause));
    }
}

} // namespace

TrainingResult train(Model& model, const TrainingJob& job, Progress& progress) {
    TrainingResult result;
    whereThereIsLearning(model, job, [&] { result = Trainer(model, job).run(progress); });
    return result;
}

void helpTrain(Model& model, const TrainingJob& job) {
    whereThereIsLearning(model, job, [&] {
        Stepper stepper(model, job);
        for (const auto& [name, tensor] : stepper.state())
            job.processes.broadcast(tensor);
        for (Order order = broadcast(job.processes, {}); order.step >= 0; order = broadcast(job.processes, {}))
            stepper.step(order.step, order.rate);
    });
}

} // namespace amble
