#pragma once

#include "core/evaluate/open_set.h"
#include "core/evaluate/split.h"
#include "core/learn/training/trainer.h"
#include "core/methods/recipe.h"
#include "core/project/project.h"
#include "core/project/table.h"

namespace amble {

/// A recipe trained on a split with a seed. It is a folder under the project's models/.
struct Run {
    /// Oldest first. Runs that cannot be read are left out, and named in `problems`.
    static std::vector<Run> all(const Project& project, std::vector<std::string>* problems = nullptr);
    /// The latest run of this name, else the one in a folder of this name. For an empty name, the latest finished.
    static Run find(const Project& project, const std::string& name);
    static Run load(const Path& folder);
    /// The model that ships with Amble, as a run without a folder.
    static Run starter();
    /// A network's classifier has at least this many rows, though an imported run has no classes.
    static constexpr int leastClasses = 2;

    /// Gives the run a new, empty folder, and a name if it has none.
    void claimFolder(const Project& project);
    void save() const;
    /// Keeps other programs from changing the run for as long as it lives.
    [[nodiscard]] std::shared_ptr<void> lock() const;
    void requireFinished() const;
    /// Stands for a name in `forgotten`: a hash that is of use only to someone who gives the name.
    [[nodiscard]] std::string tokenOf(const std::string& person) const;
    [[nodiscard]] bool namesPeople() const { return finished && split.target == "person" && !meanAveragePrecision; }

    [[nodiscard]] Path recipeFile() const { return folder / "recipe.toml"; }
    [[nodiscard]] Path checkpointFile() const { return folder / "checkpoint.safetensors"; }
    [[nodiscard]] Path weightsFile() const { return folder / "weights.safetensors"; }
    [[nodiscard]] Path matcherFile() const { return folder / "matcher.safetensors"; }
    [[nodiscard]] Path outputsFile() const { return folder / "outputs.safetensors"; }
    /// Where a detector keeps its weights instead.
    [[nodiscard]] Path detectorFile() const { return folder / "detector.safetensors"; }
    [[nodiscard]] Recipe loadRecipe() const;
    /// With its trained weights.
    [[nodiscard]] Model loadModel(const Recipe& ownRecipe, const std::string& onDevice) const;
    /// Tells the run from any other that had its folder or name.
    [[nodiscard]] std::string identity() const { return toText(folder.filename()) + " " + started; }

    Path folder;
    std::string name;
    std::string recipe;
    /// In a comparison, the name that its folds share.
    std::string contender;
    std::string started; ///< ISO 8601, in UTC.
    SplitOptions split;
    std::optional<int> mostSteps;
    std::string device;
    std::vector<std::string> extractedWith;
    std::string dataFingerprint;
    std::vector<std::string> classes;
    std::vector<Remark> remarks;
    /// The tokens of forgotten people whom the weights were fitted on.
    std::vector<std::string> forgotten;

    bool finished = false;
    std::vector<CurvePoint> curve;
    std::int64_t parameters = 0;
    double seconds = 0;
    double samplesPerSecond = 0;
    /// The share of the test side's windows that were named rightly, each on its own, as the papers score.
    double windowAccuracy = NAN;
    /// Set for a finished detector, which has no other scores.
    std::optional<double> meanAveragePrecision;
    /// What its matcher goes by: "motion" or "silhouette". It is empty without one.
    std::string cues;
    Calibration calibration;
    /// The gallery that its protocol matches to; empty to ask the classifier.
    std::string galleryWhere;
    /// How it is matched to a gallery: see ClassicStage.
    int stripDistance = 0;
    /// Tables that the recipe asked for, such as one of classifiers, by title.
    std::map<std::string, std::vector<Row>> studies;
};

} // namespace amble
