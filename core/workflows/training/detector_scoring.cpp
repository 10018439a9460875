#include "core/workflows/training/detector_scoring.h"

#include "core/base/phrase.h"
#include "core/evaluate/detection_metrics.h"
#include "core/vision/imaging/crop.h"

#include <set>

namespace amble {

BoxLoader trueBoxes(const Snapshot& snapshot, const WalkSequences& sequences, const Run& run) {
    std::multimap<int, const SnapshotWalk*> byVideo;
    for (const SnapshotWalk& walk : snapshot.walks)
        byVideo.emplace(walk.id.video, &walk);
    return [&, byVideo](const Window& window) {
        const VideoRecord& video = snapshot.videos.at(snapshot.walks[window.sequence].id.video);
        const int frame = sequences.frameOf(window);
        std::vector<LabelledBox> boxes;
        for (auto [entry, end] = byVideo.equal_range(video.id); entry != end; ++entry) {
            const SnapshotWalk& walk = *entry->second;
            const auto label = std::ranges::find(run.classes, labelOf(walk.labels, run.split.target));
            if (walk.frames.contains(frame) && label != run.classes.end())
                boxes.push_back({rescaled(walk.boxes.at(frame).box, {video.width, video.height}, {1, 1}),
                                 int(label - run.classes.begin())});
        }
        return boxes;
    };
}

void scoreDetector(const Model& model, const Snapshot& snapshot, const WalkSequences& sequences,
                   const WindowSplit& split, Run& run, Progress& progress) {
    const BoxLoader truth = trueBoxes(snapshot, sequences, run);
    std::vector<JudgedFrame> frames;
    std::set<std::pair<int, int>> seen; // walks that overlap in time share frames
    progress.begin(phrase("Scoring"), std::ssize(split.tested));
    for (const std::vector<Window>& windows : split.tested) {
        for (const Window& window : windows)
            if (seen.emplace(snapshot.walks[window.sequence].id.video, sequences.frameOf(window)).second)
                frames.push_back(
                    {truth(window), model.detect(sequences.load(window.sequence), window.start, 0.01F)});
        progress.advance();
    }
    auto& rows = run.studies[phraseLater("Detection")] = {
        {run.split.target, phraseLater("Average precision"), phraseLater("Mean IoU"), phraseLater("Boxes")}};
    double sum = 0;
    for (int label = 0; label < std::ssize(run.classes); ++label)
        if (const DetectionScore score = scoreDetections(frames, label); score.boxes > 0) {
            sum += score.averagePrecision;
            rows.push_back({run.classes[label], std::format("{:.2f}", score.averagePrecision),
                            std::format("{:.2f}", score.meanIou), std::to_string(score.boxes)});
        }
    run.meanAveragePrecision = sum / std::max(1.0, double(rows.size()) - 1);
}

} // namespace amble
