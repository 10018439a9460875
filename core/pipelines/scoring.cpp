#include "core/pipelines/scoring.h"

#include "core/evaluate/metrics.h"

namespace amble {

WindowOutput meanOf(const std::vector<WindowOutput>& windows) {
    WindowOutput mean;
    for (const auto part : {&WindowOutput::embedding, &WindowOutput::scores}) {
        std::vector<float>& sum = mean.*part;
        for (const WindowOutput& window : windows) {
            sum.resize((window.*part).size());
            std::ranges::transform(sum, window.*part, sum.begin(),
                                   [&](float total, float value) { return total + value / float(windows.size()); });
        }
        if (std::ranges::any_of(sum, [](float value) { return std::isnan(value); }))
            return {};
    }
    return mean;
}

RunOutputs scoreWalks(const Model& model, const WalkClips& clips, const WindowSplit& split, Run& run,
                      Progress& progress) {
    RunOutputs outputs;
    double tested = 0;
    double right = 0;
    progress.begin("Scoring", std::ssize(split.tested));
    for (int walk = 0; walk < std::ssize(split.tested); ++walk) {
        const bool isTested = !split.tested[walk].empty();
        const std::vector<Window> windows = isTested ? split.tested[walk] : clips.windows(walk, -1);
        const auto results = windows.empty() ? std::vector<WindowOutput>() : model.score(clips.load(walk), windows);
        for (const WindowOutput& result : results)
            if (isTested && !result.scores.empty()) {
                tested += 1;
                right += windows[0].label >= 0 && Probe{windows[0].label, result.scores}.rank() == 1 ? 1 : 0;
            }
        WindowOutput mean = meanOf(results);
        outputs.embeddings.push_back(std::move(mean.embedding));
        outputs.scores.push_back(std::move(mean.scores));
        progress.advance();
    }
    run.windowAccuracy = tested > 0 ? right / tested : NAN;
    return outputs;
}

} // namespace amble
