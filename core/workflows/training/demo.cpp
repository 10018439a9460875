#include "core/workflows/training/demo.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/media/video_writer.h"
#include "core/synthetic/stage.h"
#include "core/system/files.h"
#include "core/workflows/extraction/extract.h"
#include "core/workflows/library/import.h"
#include "core/workflows/training/train.h"

#include <QStandardPaths>

namespace amble {
namespace {

constexpr auto videosFolder = "synthetic-videos";

Stage stageFor(int person, int day, cv::Size size) {
    Random random(person, day);
    std::vector<Pass> passes;
    const std::uint64_t outfit = random.bits();
    for (double start = 0; passes.size() < 2; start += Stage::duration(passes.back(), size) + 0.3) {
        // Nobody walks the same way twice.
        Walker walker = Walker::random(person);
        walker.stepsPerSecond *= random.between(0.94F, 1.06F);
        walker.hipSwing *= random.between(0.95F, 1.05F);
        walker.armSwing *= random.between(0.8F, 1.2F);
        walker.lean += random.between(-0.015F, 0.015F);
        passes.push_back(
            {walker, outfit, start, !passes.empty(), random.between(0.5F, 0.66F), random.between(0.82F, 0.94F)});
    }
    return {size, 25, random.bits(), passes};
}

} // namespace

void renderDemoVideos(const Path& folder, const DemoOptions& options, Progress& progress) {
    const int count = options.people * options.days;
    progress.begin(phrase("Rendering synthetic walkers"), count);
    parallelFor(count, coreCount(), [&](std::size_t i, int) {
        const int person = int(i) / options.days + 1;
        const int day = int(i) % options.days + 1;
        const Stage stage = stageFor(person, day, {options.rows * 4 / 3, options.rows});
        writeVideo(folder / std::format("walker{:02}_day{}.mp4", person, day), stage.frames(), stage.fps(),
                   [&](int frame) { return stage.render(frame).picture; });
        progress.advance();
    });
}

Run runDemo(const Path& folder, const DemoOptions& options, Progress& progress) {
    if (exists(folder) && !is_empty(folder) && !exists(folder / videosFolder))
        throw Error(Fault::Usage, "{} already holds other files. Give the demo a folder of its own.",
                    toText(folder));
    renderDemoVideos(folder / videosFolder, options, progress);
    Project project(folder, Project::Mode::OpenOrCreate);
    const ImportPlan plan =
        planImport({.paths = {folder / videosFolder}, .pattern = "{person}_day{day}"}, progress);
    runImport(project, plan, progress);
    runExtract(project, {.settings = {{"detector", "motion"}}}, progress);
    return runTraining(project,
                       {.split = {.testWhere = std::format("day={}", options.days)},
                        .name = "demo",
                        .mostSteps = options.mostSteps},
                       progress);
}

Path defaultDemoFolder() {
    return fromQt(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) / "amble" / "demo";
}

} // namespace amble
