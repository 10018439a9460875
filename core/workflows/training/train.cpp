#include "core/workflows/training/train.h"

#include "core/base/error.h"
#include "core/evaluate/filter.h"
#include "core/learn/ops/device.h"
#include "core/learn/training/speed.h"
#include "core/system/files.h"
#include "core/workflows/extraction/duplicates.h"
#include "core/workflows/extraction/extraction_settings.h"
#include "core/workflows/training/detector_scoring.h"
#include "core/workflows/training/scoring.h"
#include "core/workflows/training/window_split.h"

#include <ranges>
#include <set>

namespace amble {
namespace {

/// LibTorch has one random generator and one pool of threads for the whole program.
std::unique_lock<std::timed_mutex> takeTorch(Progress& progress) {
    static std::timed_mutex mutex;
    std::unique_lock lock(mutex, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(50)))
        progress.check();
    return lock;
}

void keepOnly(const Filter& filter, Snapshot& snapshot) {
    std::erase_if(snapshot.walks, [&](const SnapshotWalk& walk) { return !filter.passes(walk.labels); });
    const auto videos = snapshot.items().videos | std::ranges::to<std::set>();
    std::erase_if(snapshot.videos, [&](const auto& video) { return !videos.contains(video.first); });
}

/// Assigns each walk its side, and notes the split in the run.
void splitWalks(const Project& project, Snapshot& snapshot, Run& run, Progress& progress) {
    SplitItems items = snapshot.items();
    makeSplit(items, run.split).requireUsable(run.split); // before the search for copies, which takes a while
    const int copies = run.split.grouping == Grouping::Honest
                           ? groupDuplicates(findDuplicates(project, snapshot, progress), items.videos)
                           : 0;
    const Split split = makeSplit(items, run.split);
    split.requireUsable(run.split);
    run.classes = split.classes;
    run.remarks = split.remarks(run.split);
    if (copies > 0)
        run.remarks.push_back({Remark::Kind::Duplicates, copies});
    std::set<int> withWalks;
    std::set<std::string> extractedWith;
    for (std::size_t i = 0; i < snapshot.walks.size(); ++i) {
        snapshot.walks[i].side = split.sides[i];
        const VideoRecord& video = snapshot.videos.at(snapshot.walks[i].id.video);
        withWalks.insert(video.id);
        extractedWith.insert(video.silhouettes ? "imported silhouettes" : video.extractedWith);
    }
    extractedWith.erase("");
    run.extractedWith.assign(extractedWith.begin(), extractedWith.end());
    if (const auto bare = snapshot.videos.size() - withWalks.size(); bare > 0)
        run.remarks.push_back({Remark::Kind::VideosWithoutWalks, int(bare)});
    if (run.split.grouping == Grouping::LeakyWindows)
        run.remarks = {{Remark::Kind::WindowsLeak}};
}

TrainingJob jobOf(const Run& run, const Snapshot& snapshot, const Recipe& recipe, const WalkSequences& sequences,
                  const WindowSplit& windows, const ProcessGroup& processes) {
    TrainingJob job{.options = recipe.training,
                    .augmentation = recipe.augmentation,
                    .sequences = [&sequences](int walk) { return sequences.load(walk); },
                    .training = windows.training,
                    .validation = windows.validation,
                    .boxes = trueBoxes(snapshot, sequences, run),
                    .processes = processes};
    job.options.seed = run.split.seed;
    job.options.mostSteps = run.mostSteps;
    return job;
}

Run fit(Run run, const Snapshot& snapshot, const Recipe& recipe, const WalkSequences& sequences, Progress& progress,
        const RunListener& listener, const ProcessGroup& processes) {
    const auto lock = run.lock();
    const auto torch = takeTorch(progress);
    run.split.leastClasses = recipe.detects() ? 1 : 2;
    const Stopwatch clock;
    const double secondsBefore = run.seconds;
    const WindowSplit windows = splitWindows(snapshot, sequences, run);
    Model model = recipe.makeModel(int(run.classes.size()), run.split.seed, run.device);
    recipe.startFromWeights(model);
    run.parameters = model.parameterCount();
    run.save();
    const auto announce = [&](const std::vector<CurvePoint>& curve) {
        run.curve = curve;
        run.seconds = secondsBefore + clock.seconds();
        if (listener)
            listener(run);
    };
    announce(run.curve); // before anything can fail for want of another process, so that the run can be named
    static_cast<void>(processes.broadcast(toText(run.folder)));
    static_cast<void>(processes.broadcast(sequences.fingerprint()));

    TrainingJob job = jobOf(run, snapshot, recipe, sequences, windows, processes);
    job.checkpoint = exists(run.checkpointFile()) ? readFile(run.checkpointFile()) : "";
    job.checkpointName = toText(run.checkpointFile());
    job.onCheckpoint = [&](const std::string& bytes, const std::vector<CurvePoint>& curve) {
        writeFile(run.checkpointFile(), bytes);
        announce(curve);
        run.save();
    };
    job.onCurve = announce;
    const TrainingResult result = train(model, job, progress);
    run.samplesPerSecond = result.samplesPerSecond > 0 ? result.samplesPerSecond : run.samplesPerSecond;

    if (recipe.detects())
        scoreDetector(model, snapshot, sequences, windows, run, progress);
    else
        scoreWalks(model, recipe, snapshot, sequences, windows, run, progress);
    writeFile(recipe.detects() ? run.detectorFile() : run.weightsFile(), model.weights());
    run.finished = true;
    announce(result.curve);
    run.save();
    remove(run.checkpointFile());
    return run;
}

} // namespace

Recipe recipeFor(Project& project, const TrainOptions& options) {
    return Recipe::load(options.recipe, options.settings, ExtractionSettings::of(project).inherited());
}

Run runTraining(Project& project, const TrainOptions& options, Progress& progress, const RunListener& listener,
                const ProcessGroup& processes) {
    const Stopwatch clock;
    Recipe recipe = recipeFor(project, options);
    recipe.requireModels();
    Run run{.name = trimmed(options.name),
            .recipe = recipe.name,
            .contender = options.contender,
            .split = options.split,
            .mostSteps = options.mostSteps,
            .device = chooseDevice(options.device),
            .galleryWhere = options.galleryWhere};
    run.split.target = lowerAscii(trimmed(run.split.target));
    run.split.leastClasses = recipe.detects() ? 1 : 2;
    run.split.validationShare = recipe.training.validationShare;
    Snapshot snapshot = Snapshot::of(project);
    run.dataFingerprint = snapshot.fingerprint();
    const Filter only(options.onlyWhere);
    only.requireKnown(snapshot.items().labels);
    if (!only.empty())
        keepOnly(only, snapshot);
    if (recipe.detects() && run.split.target == "person") {
        // It learns people as such, and so is tested on people whom it has not seen.
        run.split.target = "object";
        for (SnapshotWalk& walk : snapshot.walks)
            walk.labels["object"] = "person";
    }
    splitWalks(project, snapshot, run, progress);
    recipe.adaptTo(std::ranges::count(snapshot.walks, Side::Train, &SnapshotWalk::side));
    for (const std::string& made : run.extractedWith)
        if (!recipe.detector.empty() && !made.starts_with(recipe.detector + " "))
            throw Error(Fault::Usage, "The recipe {} needs boxes from {}. Extract with that detector first.",
                        recipe.name, recipe.detector);
    if (recipe.tables.at("network").values().contains("weights") && !recipe.pretrainedFile())
        run.remarks.push_back({Remark::Kind::FromScratch});
    for (const std::string& remark : describe(run.remarks))
        progress.note(remark);

    const WalkSequences sequences(project, snapshot, recipe, progress);
    // This fails now, before there is a folder, if the walks are too short.
    const WindowSplit windows = splitWindows(snapshot, sequences, run);
    // Where windows are split at random, they decide which walks are tested.
    for (std::size_t walk = 0; walk < windows.tested.size(); ++walk)
        if (Side& side = snapshot.walks[walk].side; !windows.tested[walk].empty())
            side = Side::Test;
        else if (side == Side::Test && !sequences.windows(int(walk), -1).empty())
            side = Side::Train;
    run.claimFolder(project);
    writeFile(run.recipeFile(), recipe.text());
    snapshot.save(run.folder);
    run.seconds = clock.seconds();
    return fit(std::move(run), snapshot, recipe, sequences, progress, listener, processes);
}

Run resumeTraining(Project& project, Run run, const std::string& device, Progress& progress,
                   const RunListener& listener, const ProcessGroup& processes) {
    if (run.finished)
        throw Error(Fault::Usage, "The run {} is finished.", run.name);
    run.device = chooseDevice(device);
    const Recipe recipe = run.loadRecipe();
    const Snapshot snapshot = Snapshot::load(run.folder, true);
    if (std::ranges::contains(snapshot.walks, Side::Forgotten, &SnapshotWalk::side))
        throw Error(Fault::Usage, "Someone in the run {} has been forgotten since it began. Start a new run.",
                    run.name);
    const WalkSequences sequences(project, snapshot, recipe, progress);
    return fit(std::move(run), snapshot, recipe, sequences, progress, listener, processes);
}

void helpTraining(Project& project, const std::string& device, const ProcessGroup& processes, Progress& progress) {
    Run run = Run::load(toPath(processes.broadcast(std::string())));
    const Recipe recipe = run.loadRecipe();
    run.split.leastClasses = recipe.detects() ? 1 : 2;
    const Snapshot snapshot = Snapshot::load(run.folder, true);
    const WalkSequences sequences(project, snapshot, recipe, progress);
    if (processes.broadcast(sequences.fingerprint()) != sequences.fingerprint())
        throw Error(Fault::BadInput, "This process cannot read the same videos as the job's first one.");
    Model model = recipe.makeModel(int(run.classes.size()), run.split.seed, chooseDevice(device));
    helpTrain(model, jobOf(run, snapshot, recipe, sequences, splitWindows(snapshot, sequences, run), processes));
}

TrainingEstimate estimateTraining(Project& project, const TrainOptions& options, Progress& progress) {
    Recipe recipe = recipeFor(project, options);
    const Catalogue catalogue = project.catalogue();
    std::vector<int> frames;
    for (const WalkId id : catalogue.walks())
        if (!catalogue.walk(id).excluded)
            frames.push_back(catalogue.walk(id).frames.count());
    const Split split = makeSplit(splitItemsOf(catalogue), options.split);
    split.requireUsable(options.split);
    recipe.adaptTo(std::ranges::count(split.sides, Side::Train));
    std::size_t windows = 0;
    std::size_t trainingWindows = 0;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const std::size_t count = recipe.windowing.cut(0, frames[i], 0).size();
        windows += count;
        trainingWindows += split.sides[i] == Side::Train ? count : 0;
    }

    recipe.requireModels();
    const auto torch = takeTorch(progress);
    const int classes = std::max(2, int(split.classes.size()));
    Model model = recipe.makeModel(classes, 0, chooseDevice(options.device));
    TrainingJob job{recipe.training, recipe.augmentation};
    const bool quick =
        model.scoringThreads() > 1 || recipe.matches(); // its network is small, so a fuller trial costs little
    job.options.batch = std::min(job.options.batch, quick ? 64 : 16);
    job.options.batchParts = 1;
    constexpr int typicalSteps = 75;
    const NetworkSpeed speed = measureSpeed(
        model, std::min(recipe.windowing.length, typicalSteps), job,
        {.steps = 5, .windows = quick ? 8 : 4, .scorings = quick ? 3 : 1, .classes = classes}, progress);

    TrainingOptions real = recipe.training;
    real.mostSteps = options.mostSteps;
    const int steps = real.stepsFor(trainingWindows);
    const double secondsToTrain = speed.training > 0 ? double(steps) * real.batch / speed.training : 0;
    const double epochs = double(steps) / real.stepsPerEpoch(trainingWindows);
    const int threads = walksAtOnce(model, recipe);
    // A matcher describes each window three more times, and its fits cost about as much again.
    const double secondsToScore = double(windows) / speed.scoring / threads * (recipe.matches() ? 5 : 1);
    return {secondsToTrain + secondsToScore, steps, epochs, epochs > real.epochs};
}

} // namespace amble
