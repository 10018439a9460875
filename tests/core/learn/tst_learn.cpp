#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/learn/data/tensors.h"
#include "core/learn/networks/network.h"
#include "core/learn/ops/gait_cycle.h"
#include "core/learn/ops/precision.h"
#include "core/learn/ops/silhouette_templates.h"
#include "core/learn/training/objective.h"
#include "core/learn/training/optimiser.h"
#include "core/learn/training/sampler.h"
#include "core/learn/training/trainer.h"
#include "core/methods/recipe.h"

// After LibTorch, which has a function named as Qt's macro `slots` is.
#include "tests/support/support.h"

#include <ATen/Parallel.h>

using namespace amble;

namespace {

Model modelOf(const Recipe& recipe, int classes, std::uint64_t seed = 0) {
    return {recipe.tables.at("network"), recipe.input(), recipe.windowing, classes, seed, "cpu"};
}

/// A small Wide ResNet, and two sequences that differ in their mean.
struct Toy {
    explicit Toy(Overrides settings = {}) : recipe(Recipe::load("wrn-ex3d-v3", withDefaults(std::move(settings)))) {
        torch::manual_seed(1);
        const std::array sequences{sequenceOf(torch::rand({30, 60, 38, 2})),
                                   sequenceOf(torch::rand({30, 60, 38, 2}) + 0.3)};
        job.sequences = [sequences](int sequence) { return sequences[sequence]; };
        for (const int sequence : {0, 1}) {
            std::ranges::copy(recipe.windowing.cut(sequence, 20, sequence), std::back_inserter(job.training));
            job.validation.push_back({sequence, 25, 3, sequence});
        }
    }

    static Overrides withDefaults(Overrides settings) {
        settings.insert({{"network.widening", 1},
                         {"windows.length", 3},
                         {"training.batch", 4},
                         {"training.epochs", 10},
                         {"training.rate", 0.003},
                         {"augmentation.zoom", 0.1}});
        return settings;
    }

    Recipe recipe;
    TrainingJob job{recipe.training, recipe.augmentation};
};

/// A silhouette whose legs open and close, with flow to match.
Tensor walking(double hertz, double start, int steps) {
    const Tensor phase = (torch::arange(steps) / 25.0 + start).view({-1, 1, 1}) * (2 * M_PI * hertz);
    const Tensor across = (torch::arange(44) - 21.5).view({1, 1, -1});
    const Tensor legs = (torch::arange(64) > 36).view({1, -1, 1});
    const Tensor mask = torch::sigmoid(5 + legs * 4 * (1 + phase.cos()) - across.abs());
    return torch::stack({0.8 - legs * phase.sin() * across / 20, 0.1 * phase.sin().expand_as(mask), mask}, 3);
}

} // namespace

class LearnTest : public QObject {
    Q_OBJECT

private slots:
    void theBestNetworkHasThePapersSize() {
        QCOMPARE(modelOf(Recipe::load("wrn-ex3d-v3"), 305).parameterCount(), 3'173'011);
        const auto count = [](const char* recipe) { return modelOf(Recipe::load(recipe), 305).parameterCount(); };
        // The paper counts 91,136 more weights for its 5×5 kernels, and 26 for learned compaction of 25 frames.
        QCOMPARE(count("wrn-kernel5") - count("wrn-k4"), 91'136);
        QCOMPARE(count("wrn-ex3d-v3") - count("wrn-ex3d-v2"), 26);
    }

    void gaitBaseHasItsPublishedSize() {
        QCOMPARE(modelOf(Recipe::load("gaitbase"), 74).parameterCount(), 7'305'408);
        const Model small = modelOf(Recipe::load("gaitbase", {{"network.width", 4}}), 3);
        const Tensor masks = torch::rand({30, 64, 44, 1});
        const auto embed = [&](const Tensor& values) {
            return torch::tensor(small.score(sequenceOf(values), std::array{Window{.length = 30}})[0].embedding);
        };
        QVERIFY(embed(masks).allclose(embed(masks.flip(0)), 1e-4, 1e-6)); // frames are a set
    }

    void learnedCompactionStartsBlindToWhenAMovementComes() {
        const Recipe recipe = Recipe::load("wrn-ex3d-v3", {{"network.widening", 1}});
        const Tensor steps = torch::full({30, 60, 38, 2}, 0.5);
        steps.narrow(0, 10, 5).uniform_();
        const auto outputs = modelOf(recipe, 2).score(sequenceOf(steps), recipe.windowing.cut(0, 30, 0));
        QVERIFY(torch::tensor(outputs[0].embedding).allclose(torch::tensor(outputs[1].embedding), 1e-3, 1e-5));
    }

    void everyWideResNetRunsAtEachWindowLength() {
        const Sequence sequence = sequenceOf(torch::rand({30, 60, 38, 2}));
        int lengthsUsed = 0;
        for (const char* name :
             {"wrn-k4", "wrn-k8", "wrn-b256", "wrn-kernel5", "wrn-ex3d", "wrn-ex3d-v2", "wrn-ex3d-v3"}) {
            const int length = std::array{15, 25, 30}[lengthsUsed++ % 3];
            const Recipe recipe = Recipe::load(name, {{"windows.length", length}});
            const auto outputs = modelOf(recipe, 7).score(sequence, recipe.windowing.cut(0, 30, 0));
            QCOMPARE(std::ssize(outputs), (30 - length) / 5 + 1);
            QVERIFY(std::abs(torch::tensor(outputs[0].scores).exp().sum().item<float>() - 1) < 1e-4F);
        }
    }

    void c3dAndSqueezeNetTakePretrainedWeights() {
        const Model original = modelOf(Recipe::load("c3d-siamese", {{"network.weights", "w"}}), 2);
        QCOMPARE(original.network().pretrainedTensors().at("fc6.weight").sizes(), torch::IntArrayRef({4096, 8192}));
        for (const auto& [name, key] :
             {std::pair("c3d-siamese", "conv3a.weight"), {"yolov2-squeezenet", "features.3.expand3x3.weight"}}) {
            const Recipe recipe = Recipe::load(name, {{"network.weights", "w"}, {"network.width", 8}});
            const NamedTensors given = modelOf(recipe, 2, 1).network().pretrainedTensors();
            Model model = modelOf(recipe, 5, 2);
            model.loadPretrained(encodeTensors(given), "w");
            QVERIFY(torch::equal(model.network().pretrainedTensors().at(key), given.at(key)));
            const InputShape input = recipe.input();
            const Tensor prepared = model.network().prepare(
                torch::rand({recipe.windowing.length, input.height, input.width, input.channels}));
            const NetworkOutput output = model.network().forward(prepared.unsqueeze(0));
            QVERIFY((recipe.detects() ? output.boxes : output.logits).isfinite().all().item<bool>());
        }
    }

    void scoresDoNotDependOnTheBatch() {
        const Toy toy;
        Model model = modelOf(toy.recipe, 2);
        Progress progress;
        const TrainingResult result = train(model, toy.job, progress);
        QCOMPARE_LT(result.curve.back().loss, result.curve.front().loss / 2);
        const auto windows = toy.recipe.windowing.cut(0, 30, 0);
        const auto together = model.score(toy.job.sequences(0), windows);
        const auto alone = model.score(toy.job.sequences(0), std::span(windows).last(1));
        QVERIFY(torch::allclose(torch::tensor(alone[0].scores), torch::tensor(together.back().scores), 1e-4, 1e-5));

        Model restored = modelOf(toy.recipe, 2, 9);
        restored.loadWeights(model.weights(), "w");
        QCOMPARE(restored.score(toy.job.sequences(0), windows).back().scores, together.back().scores);
        VERIFY_ERROR("w does not fit the network: head.bias",
                     modelOf(toy.recipe, 3).loadWeights(model.weights(), "w"));
    }

    void scoresFollowWeightsThatAreLoadedOrTrainedLater() {
        const Recipe recipe = Recipe::load("default");
        const auto scoresOf = [sequence = sequenceOf(walking(1.8, 0, 36))](const Model& model) {
            return model.score(sequence, std::array{Window{.length = 36}})[0].scores;
        };
        Model trained = modelOf(recipe, 2);
        const std::vector<float> before = scoresOf(trained);
        TrainingJob job{recipe.training, recipe.augmentation,
                        [](int sequence) { return sequenceOf(walking(1.5 + sequence, 0, 36)); }};
        job.training = {{0, 0, 36, 0}, {1, 0, 36, 1}};
        job.options.mostSteps = 3;
        Progress progress;
        train(trained, job, progress);
        Model loaded = modelOf(recipe, 2, 7);
        QVERIFY(scoresOf(loaded) != before && scoresOf(trained) != before);
        loaded.loadWeights(trained.weights(), "w");
        QCOMPARE(scoresOf(loaded), scoresOf(trained));
    }

    void threadsThatScoreAtOnceGetWhatOneGets() {
        const Recipe recipe = Recipe::load("default");
        const Model model = modelOf(recipe, 3);
        const auto embed = [&](std::size_t walk) {
            const Sequence sequence = sequenceOf(walking(1.4 + 0.05 * double(walk), 0, 50));
            return model.score(sequence, recipe.windowing.cut(0, 50, 0)).back().embedding;
        };
        std::vector<std::vector<float>> together(16);
        parallelFor(together.size(), 4, [&](std::size_t walk, int) { together[walk] = embed(walk); });
        for (std::size_t walk = 0; walk < together.size(); ++walk)
            QVERIFY(together[walk] == embed(walk));
        QVERIFY(together.front() != together.back());
    }

    void resumingEndsWhereAnUnbrokenRunDoes() {
        for (const char* optimiser : {"adam", "sgd"}) {
            Toy toy({{"training.optimiser", optimiser}, {"training.patience", 50}});
            const auto finish = [&](std::uint64_t seed) {
                Model model = modelOf(toy.recipe, 2, seed);
                Progress progress;
                train(model, toy.job, progress);
                return model.weights();
            };
            const std::string unbroken = finish(0);
            QVERIFY(finish(1) != unbroken);

            Model model = modelOf(toy.recipe, 2);
            Progress progress;
            TrainingJob job = toy.job;
            job.onCurve = [&](const std::vector<CurvePoint>& curve) {
                if (curve.back().step == 7)
                    progress.stop();
            };
            job.onCheckpoint = [&](const std::string& bytes, const auto&) { toy.job.checkpoint = bytes; };
            QVERIFY_THROWS_EXCEPTION(Stopped, train(model, job, progress));
            QVERIFY(finish(5) == unbroken);
        }
    }

    void validationJudgesTheWeightsAsTheyAre() {
        // A lopsided start for batch norm's statistics must leave no trace in the curve.
        const auto curveFrom = [](double mean) {
            const Toy toy;
            Model model = modelOf(toy.recipe, 2);
            for (const auto& buffer : model.network().named_buffers())
                if (buffer.key().ends_with("running_mean"))
                    buffer.value().fill_(mean);
            Progress progress;
            std::vector<double> losses;
            for (const CurvePoint& point : train(model, toy.job, progress).curve)
                if (!std::isnan(point.validationLoss))
                    losses.push_back(point.validationLoss);
            return losses;
        };
        const std::vector<double> losses = curveFrom(0);
        QVERIFY(losses.size() >= 2);
        QVERIFY(losses.back() < losses.front());
        QCOMPARE(curveFrom(100), losses);
    }

    void partsOfABatchAddUpToTheWhole() {
        // The LSTM has no batch norm that learns, which would see each part alone.
        const auto weights = [](int parts) {
            const Recipe recipe = Recipe::load("conv-bilstm", {{"representation.side", 32},
                                                               {"windows.length", 2},
                                                               {"network.hidden", 8},
                                                               {"network.dropout", 0},
                                                               {"training.batch", 7},
                                                               {"training.batch_parts", parts},
                                                               {"training.optimiser", "sgd"},
                                                               {"training.rate", 0.05},
                                                               {"training.mixed_precision", false}});
            Model model = modelOf(recipe, 2);
            TrainingJob job{recipe.training, recipe.augmentation,
                            [sequence = sequenceOf(torch::rand({8, 32, 32, 3}))](int) { return sequence; }};
            for (int i = 0; i < 7; ++i)
                job.training.push_back({0, i, 2, i % 2});
            job.options.mostSteps = 3;
            Progress progress;
            const Tensor before = stateOf(model.network()).at("head.weight").detach().clone();
            train(model, job, progress);
            return stateOf(model.network()).at("head.weight").detach() - before;
        };
        const Tensor whole = weights(1);
        QCOMPARE_LT(((weights(3) - whole).norm() / whole.norm()).item<double>(), 1e-3);
    }

    void augmentationReachesNetworksOnABackbone() {
        for (const char* name : {"kurtosis-fusion-shallow", "conv-bilstm-shallow"}) {
            const auto weights = [name](double shift) {
                const Recipe recipe = Recipe::load(name, {{"representation.side", 32},
                                                          {"network.depth", 2},
                                                          {"training.batch", 4},
                                                          {"augmentation.zoom", 0},
                                                          {"augmentation.shift", shift}});
                Model model = modelOf(recipe, 2);
                TrainingJob job{recipe.training, recipe.augmentation,
                                [sequence = sequenceOf(torch::rand({8, 32, 32, 3}))](int) { return sequence; }};
                for (int i = 0; i < 4; ++i)
                    job.training.push_back({0, i, recipe.windowing.length, i % 2});
                job.options.mostSteps = 1;
                Progress progress;
                train(model, job, progress);
                return stateOf(model.network()).at("backbone.conv1.weight").detach();
            };
            QVERIFY(weights(0).equal(weights(0)));
            QVERIFY(!weights(0).equal(weights(0.1)));
        }
    }

    void c3dHasTheSameGradientsInBfloat16() {
        const Recipe recipe = Recipe::load(
            "c3d-siamese", {{"network.width", 4}, {"representation.rows", 32}, {"representation.columns", 32}});
        const auto gradient = [&](bool mixed) {
            const Model model = modelOf(recipe, 2);
            const MixedPrecision precision("cpu", mixed);
            model.network().forward(torch::rand({4, 16, 32, 32, 1})).logits.select(1, 0).sum().backward();
            return stateOf(model.network()).at("conv5b.weight").grad();
        };
        const Tensor plain = gradient(false);
        QCOMPARE_LT(((gradient(hasBfloat16("cpu")) - plain).norm() / plain.norm()).item<double>(), 0.3);
    }

    void aBatchHoldsOneSequenceOpenForEachThread() {
        Toy toy({{"training.batch", 2 * coreCount() + 2}});
        const auto open = std::make_shared<int>();
        long most = 0;
        std::mutex counting;
        const Sequence values = toy.job.sequences(0);
        toy.job.sequences = [&](int) {
            const std::scoped_lock lock(counting);
            most = std::max(most, open.use_count());
            return Sequence{values.values, open};
        };
        toy.job.options.mostSteps = 2;
        toy.job.training.clear();
        for (int sequence = 0; sequence < toy.job.options.batch; ++sequence)
            toy.job.training.push_back({sequence, 0, 3, sequence % 2});
        Model model = modelOf(toy.recipe, 2);
        Progress progress;
        train(model, toy.job, progress);
        QCOMPARE_LE(most, at::get_num_threads());
    }

    void aSequenceThatStoresRepeatsOnceScoresAsIfWhole() {
        const Model model = modelOf(Toy().recipe, 2);
        const Tensor pictures = torch::rand({4, 60, 38, 2});
        const std::vector<std::int64_t> order{0, 0, 0, 1, 1, 2, 2, 2, 3, 3};
        Sequence sequence = sequenceOf(pictures);
        sequence.order = order;
        const std::array windows{Window{.start = 2, .length = 3}, Window{.start = 7, .length = 3}};
        const auto whole = model.score(sequenceOf(pictures.index_select(0, torch::tensor(order))), windows);
        QCOMPARE(model.score(sequence, windows)[0].embedding, whole[0].embedding);
        QCOMPARE(model.score(sequence, windows)[1].embedding, whole[1].embedding);
    }

    void aLossThatIsNoNumberEndsTheTraining() {
        Toy toy;
        toy.job.sequences = [](int) { return sequenceOf(torch::full({30, 60, 38, 2}, NAN)); };
        Model model = modelOf(toy.recipe, 2);
        Progress progress;
        VERIFY_ERROR("not a number at step 1", train(model, toy.job, progress));
    }

    void thePapersSchedulesWaitTwentyEpochs() {
        const auto rate = [](const char* schedule, std::size_t flatEpochs) {
            return Recipe::load("wrn-k4", {{"training.schedule", schedule}})
                .training.rateAt(0, 1, std::vector(1 + flatEpochs, 1.0))
                .value_or(0);
        };
        QCOMPARE(rate("plateau", 20), 1e-4);
        QCOMPARE(rate("plateau", 21), 1e-5);
        QCOMPARE(rate("plateau", 104), 1e-8);
        QCOMPARE(rate("plateau", 105), 0);
        QCOMPARE(rate("gradual", 20), 1e-4);
        QCOMPARE(rate("gradual", 25), 0.86e-4);
        QCOMPARE(rate("gradual", 26), 0.86 * 0.86e-4);
    }

    void theCycleIsTheSameFromAnyStartAndAtAnyPace() {
        const Tensor usual = describeCycle(walking(1.8, 0, 40)).terms;
        for (const auto& [hertz, start] : {std::pair(1.8, 0.21), {1.4, 0.4}, {2.4, 0.1}}) {
            QCOMPARE_LT(std::abs(stepFrequency(walking(hertz, start, 40).flatten(1)) - hertz), 0.05);
            QCOMPARE_LT(
                ((describeCycle(walking(hertz, start, 40)).terms - usual).norm() / usual.norm()).item<double>(),
                0.1);
        }
    }

    void templatesMatchTheirDefinitions() {
        torch::manual_seed(4);
        for (const int steps : {1, 2, 9}) {
            const Tensor masks = torch::rand({steps, 7, 5});
            const Tensor padded = torch::constant_pad_nd(masks, {1, 1, 1, 1});
            const auto beside = [&](int down, int right) {
                return padded.narrow(1, 1 + down, 7).narrow(2, 1 + right, 5);
            };
            const auto later = [&](int by) {
                return masks.index_select(0, (torch::arange(steps) + by).clamp(0, steps - 1));
            };
            const auto edge = [&](int down, int right) { return (masks - beside(down, right)).abs().mean(0); };
            const Tensor change = later(1) - later(-1);
            const Tensor expected = torch::stack(
                {masks.mean(0), masks.amax(0), masks.amin(0), masks.std(0, false), edge(0, -1), edge(-1, 0),
                 edge(-1, -1), edge(-1, 1), change.abs().mean(0), (change * (beside(0, -1) - beside(0, 1))).mean(0),
                 (change * (beside(-1, 0) - beside(1, 0))).mean(0)},
                2);
            QVERIFY(torch::allclose(poolSilhouettes(masks), expected, 0, 1e-3));
        }
    }

    void sampledStepsRepeatOnlyOnceAllAreTaken() {
        const Sequence sequence = sequenceOf(torch::arange(20.0).view({20, 1, 1, 1}));
        for (std::uint64_t draw = 1; draw < 20; ++draw)
            for (const int sampled : {6, 15}) {
                const auto steps =
                    valuesOf(stepsOf(sequence, {.start = 5, .length = 10, .sampled = sampled, .draw = draw}));
                const std::set different(steps.begin(), steps.end());
                QCOMPARE(std::ssize(steps), sampled);
                QCOMPARE(std::ssize(different), std::min(sampled, 10));
                QVERIFY(*different.begin() >= 5 && *different.rbegin() < 15);
            }
    }

    void gaitBaseDrawsEightPeopleAndSixteenWalksOfEach() {
        std::vector<Window> windows(std::size_t(10) * 20);
        for (int walk = 0; walk < std::ssize(windows); ++walk)
            windows[walk] = {.sequence = walk, .label = walk % 10};
        Sampler sampler(windows, Recipe::load("gaitbase").training);
        std::map<int, std::set<int>> walks;
        for (const Window& window : sampler.batch(3))
            walks[window.label].insert(window.sequence);
        QCOMPARE(walks.size(), 8U);
        QVERIFY(std::ranges::all_of(walks, [](const auto& person) { return person.second.size() == 16; }));
    }

    void muonMovesEveryDirectionAboutEqually() {
        torch::manual_seed(2);
        using namespace torch::nn;
        for (Sequential layers :
             {Sequential(Conv2d(4, 8, 3)), Sequential(Conv2d(4, 8, 1)), Sequential(Conv3d(4, 8, 3))}) {
            Optimiser optimiser(*layers, Recipe::load("default", {{"training.weight_decay", 0.0}}).training);
            const Tensor weight = layers->parameters().front().detach();
            const Tensor before = weight.clone();
            std::vector<Tensor> gradients = optimiser.takeGradients();
            gradients.front().normal_().select(1, 0).mul_(20);
            optimiser.step(gradients, 1);
            const Tensor strengths = torch::linalg_svdvals((weight - before).flatten(1));
            QCOMPARE_LT((strengths.max() / strengths.min()).item<double>(), 2);
            QCOMPARE_LT(((weight - before) * gradients.front()).sum().item<double>(), 0);
        }
    }

    void metricLossesMatchTheirDefinitions() {
        const Tensor points = torch::tensor({0.F, 1.F, 1.5F, 4.F}).view({4, 1, 1});
        const Tensor labels = torch::tensor({0, 0, 1, 1});
        // The hinges that are not zero: 1 - 0.5, 2.5 - 1.5 and 2.5 - 0.5, each plus the margin.
        QVERIFY(std::abs(tripletLoss(points, labels, 0.2).item<double>() - (0.7 + 1.2 + 2.2) / 3) < 1e-5);
        // Two pairs of one class, at 1 and 2.5; both drawn pairs of different classes lie beyond the margin.
        QVERIFY(std::abs(contrastiveLoss(points, labels, 0.4).item<double>() - (1 + 6.25) / 8) < 1e-5);
    }
};

QTEST_GUILESS_MAIN(LearnTest)
#include "tst_learn.moc"
