#include "core/workflows/training/starter_training.h"

#include "core/base/parallel.h"
#include "core/base/phrase.h"
#include "core/base/vectors.h"
#include "core/learn/ops/device.h"
#include "core/learn/training/trainer.h"
#include "core/methods/resources.h"
#include "core/synthetic/rendered_walk.h"

namespace amble {

namespace {

constexpr int walksEach = 8;
constexpr int mostToWhiten = 1200;
constexpr int mostToCalibrate = 300;
/// Flow is slow to compute, so the network's stream for it gets this many times fewer people and steps.
constexpr int fewerWithFlow = 4;

/// Exactly `steps` steps: the last is repeated where cleaning has left fewer.
Sequence sequenceOf(const RenderedWalk& walk, int steps, bool flow) {
    struct Owner {
        Regions regions;
        std::vector<std::int64_t> order;
    };
    const auto owner = std::make_shared<Owner>(walk.regions(steps, flow));
    owner->order = owner->regions.order();
    owner->order.resize(steps, owner->order.back());
    return {owner->regions.values(), owner, owner->order};
}

/// Trains on the people with these numbers. Each walk is rendered when it is first drawn, and only its templates
/// are kept.
void trainOn(Model& model, const Recipe& recipe, cv::Range people, int steps, Progress& progress) {
    const int length = recipe.windowing.length;
    TrainingJob job{.options = recipe.training,
                    .augmentation = recipe.augmentation,
                    .sequences =
                        [&](int walk) {
                            return sequenceOf(RenderedWalk::of(walk / walksEach, walk), length, model.input().flow);
                        },
                    .preparedMemory = std::size_t(6) << 30U};
    job.options.leastSteps = steps;
    for (int walk = people.start * walksEach; walk < people.end * walksEach; ++walk)
        job.training.push_back({walk, 0, length, walk / walksEach - people.start});
    train(model, job, progress);
}

/// Real people are more alike to the model than rendered ones. So each rendered walker meets the hardest stranger
/// that can be made: one who has their build or their gait, in the same clothes, before the same camera.
Calibration calibrate(const Model& trained, Overrides settings, int firstPerson, int pairs) {
    settings["network.mirrored"] = true;
    const Recipe recipe = Recipe::load(Recipe::starterName, settings);
    Model model = recipe.makeModel(0, 0, "cpu");
    model.loadWeights(trained.weights(), Recipe::starterName);
    const int steps = recipe.windowing.length;
    const auto embed = [&](const RenderedWalk& walk) {
        return model.score(sequenceOf(walk, steps, true), std::array{Window{.length = steps}})[0].embedding;
    };
    std::vector<float> scores(pairs);
    parallelFor(scores.size(), coreCount(), [&](std::size_t i, int) {
        const RenderedWalk walk = RenderedWalk::of(firstPerson + 2 * i, 0);
        RenderedWalk stranger = walk;
        const RenderedWalk other = RenderedWalk::of(firstPerson + 2 * i + 1, 0);
        if (i % 2 == 0)
            stranger.gait = other.gait;
        else
            stranger.build = other.build;
        scores[i] = similarity(embed(walk), embed(stranger));
    });
    return Calibration::ofScores(scores, 2 * pairs);
}

} // namespace

std::string trainStarter(const StarterOptions& options, Progress& progress) {
    Overrides settings = options.settings;
    settings.emplace("network.mirrored", false);
    const Recipe recipe = Recipe::load(Recipe::starterName, settings);
    const std::string device = chooseDevice(options.device);
    const int fewer = std::max(2, options.people / fewerWithFlow);
    Model whole = recipe.makeModel(0, 0, device);
    trainOn(whole, recipe, {0, fewer}, std::max(1, options.steps / fewerWithFlow), progress);

    InputShape masksOnly = whole.input();
    masksOnly.flow = false;
    Model shape(recipe.tables.at("network"), masksOnly, recipe.windowing, 0, 0, device,
                recipe.training.mixedPrecision);
    shape.adopt(whole.weights(), Recipe::starterName);
    trainOn(shape, recipe, {fewer, fewer + options.people}, options.steps, progress);
    whole.adopt(shape.weights(), Recipe::starterName);

    std::vector<Window> others;
    for (int person = fewer + options.people; std::ssize(others) < std::min(mostToWhiten, options.people); ++person)
        others.push_back({person, 0, recipe.windowing.length});
    whole.whiten([&](int person) { return sequenceOf(RenderedWalk::of(person, 0), recipe.windowing.length, true); },
                 others);
    const Calibration calibration = calibrate(whole, settings, fewer + options.people + mostToWhiten,
                                              std::min(mostToCalibrate, options.people));
    return whole.compactWeights({{"people", std::to_string(calibration.people)},
                                 {"mean", std::format("{}", calibration.mean)},
                                 {"deviation", std::format("{}", calibration.deviation)}});
}

Calibration starterCalibration() {
    const std::string bytes = starterWeights();
    const auto metadata = Safetensors::decode(bytes, Recipe::starterName).metadata;
    return {std::stoi(metadata.at("people")), std::stod(metadata.at("mean")), std::stod(metadata.at("deviation"))};
}

} // namespace amble
