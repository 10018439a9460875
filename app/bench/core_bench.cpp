#include "app/bench/bench.h"
#include "core/base/progress.h"
#include "core/base/random.h"
#include "core/base/vectors.h"
#include "core/learn/ops/device.h"
#include "core/learn/training/speed.h"
#include "core/workflows/extraction/extract.h"
#include "core/workflows/library/import.h"
#include "core/workflows/reports/evaluation.h"
#include "core/workflows/training/train.h"

#include <QCoreApplication>
#include <QProcess>

namespace amble::bench {
namespace {

double medianMilliseconds(const std::function<void()>& work) {
    return 1000 * medianSeconds(15, work);
}

} // namespace

void measureSearch(QJsonObject& results) {
    constexpr std::size_t length = 1344; // of the side-view recipe's embeddings of videos
    Random random(0);
    std::vector<float> people(100'000 * length);
    std::ranges::generate(people, [&] { return random.between(-1, 1); });
    results["search_100000_people_ms"] =
        medianMilliseconds([&] { largestProducts(people, std::span(people).last(length), 5); });
}

void measureStart(QJsonObject& results) {
    const auto time = [](const char* program, const QStringList& arguments) {
        return medianMilliseconds([&] {
            QProcess process;
            process.start(QCoreApplication::applicationDirPath() + program, arguments);
            process.waitForFinished();
        });
    };
    results["start_command_line_ms"] = time("/amble", {"--version"});
    results["start_window_ms"] = time("/amble-gui", {"-platform", "offscreen", "--quit-when-shown"});
}

void measurePipeline(const ImportOptions& videos, const std::string& testWhere, const Path& scratch,
                     QJsonObject& results) {
    Progress progress;
    const Stopwatch clock;
    Project project(scratch / "pipeline", Project::Mode::OpenOrCreate);
    runImport(project, planImport(videos, progress), progress);
    const ExtractResult extracted = runExtract(project, {}, progress);
    results["pipeline_extracted_seconds"] = clock.seconds();
    results["pipeline_frames"] = qint64(extracted.frames);
    results["pipeline_walks"] = extracted.walks;
    if (testWhere.empty())
        return;
    const TrainOptions options{.split = {.testWhere = testWhere}};
    const Run run = runTraining(project, options, progress);
    results["pipeline_rank1"] = Evaluation(run, {}, progress).metrics.rank1.value;
    results["pipeline_evaluated_seconds"] = clock.seconds();
    results["pipeline_training_seconds"] = run.seconds;
    results["pipeline_training_estimate_seconds"] = estimateTraining(project, options, progress).seconds;
}

void measureNetwork(QJsonObject& results) {
    const Recipe recipe = Recipe::load("wrn-ex3d-v3");
    Model model = recipe.makeModel(15, 0, chooseDevice("auto"));
    Progress progress;
    const NetworkSpeed speed = measureSpeed(model, recipe.windowing.length, {recipe.training, recipe.augmentation},
                                            {.steps = 9, .windows = 128, .scorings = 5}, progress);
    results["network_training_windows_per_second"] = speed.training;
    results["network_scoring_windows_per_second"] = speed.scoring;
}

void measureEmbedding(QJsonObject& results) {
    constexpr int frames = 82; // the mean length of CASIA-B's sequences
    const auto time = [&](const char* name) {
        const Recipe recipe = Recipe::load(name, {}, {{Recipe::onlySilhouettes, true}});
        const Model model = recipe.makeModel(74, 0, "cpu");
        const Sequence walk = madeUpSequence(recipe.input(), frames);
        const std::vector<Window> windows = recipe.windowing.cut(0, frames, 0);
        return medianMilliseconds([&] { static_cast<void>(model.score(walk, windows)); });
    };
    const double small = time(Recipe::defaultName);
    const double large = time("gaitbase");
    results["embedding_default_ms"] = small;
    results["embedding_gaitbase_ms"] = large;
    results["embedding_speedup"] = large / small;
}

} // namespace amble::bench
