#include "core/methods/first_use.h"

#include "core/base/error.h"
#include "core/methods/model_store.h"

#include <QtEnvironmentVariables>

#include <algorithm>

namespace amble {

std::vector<std::string> missingDefaultModels() {
    std::vector<std::string> models{"yolo-fastest", "mediapipe-pose"};
    std::erase_if(models, [](const std::string& model) { return missingFiles({model}).empty(); });
    return models;
}

bool keepsOwnModels() {
    return qEnvironmentVariableIsEmpty("AMBLE_MODELS");
}

std::string costOfMissingModels() {
    const std::vector<std::string> missing = missingDefaultModels();
    std::vector<std::string> lines;
    if (std::ranges::contains(missing, "yolo-fastest"))
        lines.push_back(phrase(
            "Without the detector yolo-fastest, people are found by their motion, which needs a still camera."));
    if (std::ranges::contains(missing, "mediapipe-pose"))
        lines.push_back(phrase("Without the mask network mediapipe-pose, silhouettes need a still camera and a "
                               "plain background, and fewer people are named."));
    if (!lines.empty())
        lines.push_back(phrase("To install what is missing: amble models get {}", join(missing, " ")));
    return join(lines, " ");
}

void fetchDefaultModels(const std::string& mirror, Progress& progress) {
    for (const std::string& model : missingDefaultModels()) {
        try {
            installModel(model, mirror, progress);
            progress.note(phrase("Installed the model {}, from its makers.", model));
        } catch (const Error& failure) {
            progress.note(failure.what());
        }
    }
}

} // namespace amble
