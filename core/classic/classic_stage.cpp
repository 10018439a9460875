#include "core/classic/classic_stage.h"

#include "core/base/error.h"
#include "core/classic/selectors.h"

#include <numeric>

namespace amble {

ClassicStage::ClassicStage(Settings& selectorTable, Settings& classifierTable)
    : selector(selectorTable.choice("kind", {"none", "ant-colony", "kurtosis"})) {
    if (selector != "none") {
        count = selectorTable.integer("count", 600, 1, 100'000);
        sweep = selectorTable.flag("sweep", false);
    }
    if (selector == "ant-colony") {
        iterations = selectorTable.integer("iterations", 100, 0, 100'000);
        refine = selectorTable.number("refine", 0.25, 0, 0.9);
    } else if (selector == "kurtosis") {
        secondLayer = selectorTable.integer("second_layer", 0, 0, 100'000);
    }
    std::vector<std::string> choices{"network", "gallery"};
    choices.insert(choices.end(), classifierNames().begin(), classifierNames().end());
    classifier = classifierTable.choice("method", choices);
    compare = classifierTable.flag("compare", false);
    if (classifier == "gallery") {
        stripDistance = classifierTable.integer("strip_distance", 0, 0, 64);
        adapt = classifierTable.flag("adapt", false);
    }
    if (fits())
        mostWindows = classifierTable.integer("most_windows", 4000, 10, 30'000);
    if (!fits() && (selector != "none" || compare))
        throw Error(Fault::Usage,
                    "Selecting features or comparing classifiers needs a classifier.method such as linear-svm.");
}

std::vector<int> ClassicStage::select(const Samples& training, int wanted, std::uint64_t seed,
                                      Progress& progress) const {
    const int width = training.features.cols;
    if (selector == "none" || wanted >= width) {
        std::vector<int> all(width);
        std::ranges::iota(all, 0);
        return all;
    }
    if (selector == "ant-colony")
        return selectByAntColony(training, wanted, iterations, refine, seed, progress);
    if (secondLayer >= width)
        throw Error(Fault::Usage, "selector.second_layer is {}, but the network gives only {} features.",
                    secondLayer, width);
    std::vector<int> first = selectByKurtosis(training, {0, width - secondLayer}, wanted, progress);
    if (secondLayer == 0)
        return first;
    return fuseByCorrelation(training.features, first,
                             selectByKurtosis(training, {width - secondLayer, width}, wanted, progress));
}

cv::Mat ClassicStage::score(const std::string& name, Samples training, const std::vector<int>& columns,
                            const cv::Mat& queries, Progress& progress) {
    training.features = columnsOf(training.features, columns);
    const Scaler scale(training.features);
    training.features = scale(training.features);
    return classify(name, training, scale(columnsOf(queries, columns)), progress);
}

} // namespace amble
