#include "core/evaluate/detection_metrics.h"

#include <ranges>
#include <set>

namespace amble {

DetectionScore scoreDetections(const std::vector<JudgedFrame>& frames, int label) {
    DetectionScore score;
    std::vector<std::pair<const LabelledBox*, const JudgedFrame*>> ranked;
    for (const JudgedFrame& frame : frames) {
        score.boxes += int(std::ranges::count(frame.truth, label, &LabelledBox::label));
        for (const LabelledBox& found : frame.found)
            if (found.label == label)
                ranked.emplace_back(&found, &frame);
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.first->score; });

    std::set<const LabelledBox*> claimed;
    std::vector<double> precisionAtHits;
    int seen = 0;
    for (const auto& [found, frame] : ranked) {
        ++seen;
        const auto fit = [&](const LabelledBox& truth) {
            return truth.label == label ? iou(truth.box, found->box) : 0;
        };
        const auto best = std::ranges::max_element(frame->truth, {}, fit);
        if (best != frame->truth.end() && fit(*best) >= 0.5F && claimed.insert(&*best).second) {
            precisionAtHits.push_back(double(claimed.size()) / seen);
            score.meanIou += (fit(*best) - score.meanIou) / double(claimed.size());
        }
    }
    double envelope = 0;
    for (const double precision : precisionAtHits | std::views::reverse) {
        envelope = std::max(envelope, precision);
        score.averagePrecision += envelope / score.boxes;
    }
    return score;
}

} // namespace amble
