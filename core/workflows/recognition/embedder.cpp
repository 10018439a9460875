#include "core/workflows/recognition/embedder.h"

#include "core/base/error.h"
#include "core/learn/ops/device.h"
#include "core/system/files.h"
#include "core/workflows/runs/run_outputs.h"
#include "core/workflows/training/matching.h"
#include "core/workflows/training/starter_training.h"

namespace amble {
namespace {

Run usable(Run run) {
    run.requireFinished();
    if (!run.namesPeople())
        throw Error(Fault::Usage,
                    "The run {} predicts {}, so it cannot tell people apart. Choose one whose target is person.",
                    run.name, run.split.target);
    return run;
}

} // namespace

Embedder::Embedder(Run finishedRun)
    : run(usable(std::move(finishedRun))), recipe(run.loadRecipe()),
      format(recipe.representation.make()->format()) {
    if (recipe.matches()) {
        m_matcher.emplace(readFile(run.matcherFile()), toText(run.matcherFile()));
        return;
    }
    m_model = run.loadModel(recipe, chooseDevice("auto"));
    if (lowerAscii(recipe.training.start) == Recipe::starterName && recipe.training.stepsFor(1) == 0) {
        run.calibration = starterCalibration();
    } else if (const Snapshot snapshot = Snapshot::load(run.folder, false); !snapshot.walks.empty()) {
        run.calibration = calibrateOnUnseen(run, snapshot, RunOutputs(run, snapshot.walks.size()).embeddings());
    }
}

WalkEmbedding Embedder::embed(const Regions& regions, const Track& boxes, const Source& source,
                              bool lastOnly) const {
    const VideoInfo& info = source.info;
    WalkEmbedding embedding{
        .quality = WalkQuality::of(regions, format.maskChannel, boxes,
                                   source.silhouettes ? cv::Size() : cv::Size(info.width, info.height))};
    std::vector<Window> windows = recipe.windowing.cut(0, regions.steps(), 0);
    if (windows.empty() ||
        info.duration({regions.frames().front(), regions.frames().back()}) + 1.5 / info.rate < leastSeconds)
        return embedding;
    if (lastOnly)
        windows = {{0, regions.steps() - windows[0].length, windows[0].length}};

    const Sequence sequence{.values = regions.values(), .order = regions.order()};
    if (m_matcher) {
        embedding.windows = m_matcher->embed(sequence, windows);
        embedding.parts = Matcher::parts;
    } else if (m_model) {
        const std::scoped_lock lock(m_modelInUse);
        for (WindowOutput& output : m_model->score(sequence, windows)) {
            embedding.windows.push_back(withLength(std::move(output.embedding)));
            embedding.parts = output.parts;
        }
    }
    for (const Window& window : windows)
        embedding.frames.push_back(regions.frames()[window.start + window.length / 2]);
    return embedding;
}

} // namespace amble
