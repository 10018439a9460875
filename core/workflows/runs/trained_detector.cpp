#include "core/workflows/runs/trained_detector.h"

#include "core/base/hash.h"
#include "core/base/phrase.h"
#include "core/evaluate/detection_metrics.h"
#include "core/system/files.h"
#include "core/vision/imaging/crop.h"
#include "core/vision/regions/whole_frames.h"

#include <fmt/format.h>

#include <set>

namespace amble {
namespace {

class TrainedDetector final : public Detector {
public:
    TrainedDetector(const Run& run, const Recipe& recipe)
        : m_model(recipe.tables.at("network"), recipe.input(), recipe.windowing, int(run.classes.size()), 0,
                  "cpu") {
        m_model.loadWeights(readFile(run.detectorFile()), toText(run.detectorFile()));
    }

    std::vector<Detection> detect(const Scene& scene, float threshold) override {
        const InputShape& input = m_model.input();
        const cv::Mat picture = wholeFrame(scene.colour, {input.width, input.height});
        const Sequence sequence{{"F32",
                                 {1, input.height, input.width, 3},
                                 bytesOf<uchar>({picture.data, picture.total() * picture.elemSize()})}};
        std::vector<Detection> found;
        for (const LabelledBox& each : m_model.detect(sequence, 0, threshold))
            found.push_back({rescaled(each.box, {1, 1}, scene.colour.size()), each.score});
        return found;
    }

private:
    Model m_model;
};

} // namespace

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
            rows.push_back({run.classes[label], fmt::format("{:.2f}", score.averagePrecision),
                            fmt::format("{:.2f}", score.meanIou), std::to_string(score.boxes)});
        }
    run.meanAveragePrecision = sum / std::max(1.0, double(rows.size()) - 1);
}

std::vector<Method<Detector>> trainedDetectors(const Project& project) {
    std::vector<Method<Detector>> methods;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(project.modelsFolder(), absent))
        if (const Path& folder = entry.path(); exists(Run{.folder = folder}.detectorFile()))
            methods.push_back({toText(folder.filename()), {}, [folder] {
                                   const Run run = Run::load(folder);
                                   return std::make_unique<TrainedDetector>(run, run.loadRecipe());
                               }});
    return methods;
}

} // namespace amble
