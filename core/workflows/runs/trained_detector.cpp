#include "core/workflows/runs/trained_detector.h"

#include "core/base/hash.h"
#include "core/base/phrase.h"
#include "core/system/files.h"
#include "core/vision/imaging/crop.h"
#include "core/vision/regions/whole_frames.h"

#include <format>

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
