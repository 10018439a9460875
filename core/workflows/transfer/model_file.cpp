#include "core/workflows/transfer/model_file.h"

#include "core/base/error.h"
#include "core/learn/metric/matcher_onnx.h"
#include "core/system/files.h"
#include "core/workflows/recognition/embedder.h"
#include "core/workflows/runs/run_outputs.h"
#include "core/workflows/runs/snapshot.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace amble {

namespace {

constexpr int formatVersion = 1;
constexpr std::uintmax_t largestFile = std::uintmax_t(2) << 30U;

TensorView asTensor(std::string_view bytes) {
    return {"U8", {std::ssize(bytes)}, bytes};
}

/// The run's weights for a network of the least number of classes, with zeros wherever that number matters.
std::string weightsWithoutClasses(const Run& run, const Recipe& recipe) {
    const std::string own = run.loadModel(recipe, "cpu").weights();
    const std::string least = recipe.makeModel(Run::leastClasses, 0, "cpu").weights();
    const std::string more = recipe.makeModel(Run::leastClasses + 1, 0, "cpu").weights();
    Safetensors file = Safetensors::decode(own, run.name);
    const Safetensors other = Safetensors::decode(more, run.name);
    const std::string zeros(least.size(), '\0');
    for (const auto& [name, tensor] : Safetensors::decode(least, run.name).tensors)
        if (tensor.shape != other.tensors.at(name).shape)
            file.tensors[name] = {tensor.type, tensor.shape,
                                  std::string_view(zeros).substr(0, tensor.bytes.size())};
    return file.encode();
}

/// Without the user's own words and paths.
std::string plainRecipe(Recipe recipe) {
    recipe.tables.at("").set("summary", "");
    recipe.tables.at("training").set("start", "");
    if (recipe.tables.at("network").values().contains("weights"))
        recipe.tables.at("network").set("weights", "");
    return recipe.text();
}

} // namespace

void exportModel(const Run& run, const Path& file) {
    const Embedder embedder(run);
    const Calibration& calibration = embedder.run.calibration;
    const std::string summary = nlohmann::json{
        {"format", formatVersion},
        {"recipe", std::ranges::contains(Recipe::names(), run.recipe) ? run.recipe : "custom"},
        {"settings", plainRecipe(embedder.recipe)},
        {"cues", run.cues},
        {"people", calibration.people},
        {"mean", calibration.mean},
        {"deviation",
         calibration.deviation}}.dump();
    const std::string weights = weightsWithoutClasses(run, embedder.recipe);
    const std::string matcher = embedder.recipe.matches() ? readFile(run.matcherFile()) : "";
    writeFile(file, Safetensors{{{"amble.model", asTensor(summary)},
                                 {"weights", asTensor(weights)},
                                 {"matcher", asTensor(matcher)}}}
                        .encode());
}

ModelToImport::ModelToImport(const Path& file) {
    const std::string name = toText(file);
    requireFileSize(file, largestFile, "models");
    const std::string bytes = readFile(file);
    Safetensors contents = Safetensors::decode(bytes, name);
    if (!contents.tensors.contains("amble.model"))
        throw Error(Fault::BadInput, "{} is not a model that Amble has exported.", name);
    try {
        const auto summary = nlohmann::json::parse(contents.tensors["amble.model"].bytes);
        if (const int version = summary.at("format"); version > formatVersion)
            throw Error(Fault::BadInput, "{} has format version {}, and this Amble reads up to {}. Update Amble.",
                        name, version, formatVersion);
        run = {.name = toText(file.stem()),
               .recipe = summary.at("recipe"),
               .split = {.testShare = 0},
               .finished = true,
               .cues = summary.at("cues"),
               .calibration = {summary.at("people"), summary.at("mean"), summary.at("deviation")}};
        recipe = summary.at("settings");
    } catch (const nlohmann::json::exception& failure) {
        throw Error(Fault::BadInput, "{} is damaged: {}", name, failure.what());
    }
    weights = contents.tensors["weights"].bytes;
    matcher = contents.tensors["matcher"].bytes;

    const Recipe checked(name, parseTables(recipe, name));
    Model model = checked.makeModel(Run::leastClasses, 0, "cpu");
    model.loadWeights(weights, name);
    run.parameters = model.parameterCount();
    if (checked.matches())
        static_cast<void>(Matcher(matcher, name));
}

Run ModelToImport::addTo(const Project& project) && {
    run.claimFolder(project);
    writeFile(run.recipeFile(), recipe);
    writeFile(run.weightsFile(), weights);
    if (!matcher.empty())
        writeFile(run.matcherFile(), matcher);
    Snapshot().save(run.folder);
    RunOutputs::save(run, {}, {});
    run.save();
    return std::move(run);
}

void exportOnnx(const Run& run, const Path& file) {
    run.requireFinished();
    const Recipe recipe = run.loadRecipe();
    std::string bytes = run.loadModel(recipe, "cpu").onnx();
    if (bytes.empty())
        throw Error(Fault::Usage,
                    "The run {} cannot be written as ONNX. Those of the recipes default, thorough and starter can.",
                    run.name);
    if (recipe.matches())
        bytes = OnnxMatcher(Matcher(readFile(run.matcherFile()), toText(run.matcherFile()))).addTo(bytes);
    writeFile(file, bytes);
}

} // namespace amble
