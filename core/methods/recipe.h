#pragma once

#include "core/classic/classic_stage.h"

#include "core/learn/inference/model.h"
#include "core/learn/metric/matcher.h"
#include "core/learn/training/training_options.h"
#include "core/methods/registry.h"
#include "core/methods/toml_tables.h"

namespace amble {

using Overrides = std::map<std::string, Setting>;

/// A whole method as settings: what the network sees, the network, and how it is trained.
class Recipe {
public:
    static constexpr auto defaultName = "default";
    static constexpr auto starterName = "starter";
    /// Among inherited settings: whether the project holds nothing but imported silhouettes.
    static constexpr auto onlySilhouettes = "only_silhouettes";
    /// Those that are built in.
    static std::vector<std::string> names();

    /// Reads a built-in recipe or a .toml file. `overrides` are keyed as "table.setting". `inherited` fills in
    /// the representation's `flow` and `margin` where the recipe is silent.
    static Recipe load(const std::string& nameOrFile, const Overrides& overrides = {},
                       const Overrides& inherited = {});
    /// Checks every value, and fills in the defaults.
    Recipe(std::string recipeName, Tables given, const Overrides& inherited = {});

    /// TOML with every setting spelt out.
    [[nodiscard]] std::string text() const { return formatTables(tables); }
    [[nodiscard]] InputShape input() const;
    /// Its network, untrained.
    [[nodiscard]] Model makeModel(int classes, std::uint64_t seed, const std::string& device) const;
    /// Gives the model the weights that the recipe starts from. The starter model's are passed over where a network
    /// is to be trained that they do not fit.
    void startFromWeights(Model& model) const;
    /// Whether it trains a detector.
    [[nodiscard]] bool detects() const { return textOf(tables.at("network"), "kind") == "yolo-squeezenet"; }
    /// Whether it has a matcher, which reads only body flow, or silhouettes of 32 × 22.
    [[nodiscard]] bool matches() const;
    /// Turns the matcher off where there are so many walks that the network does better alone.
    void adaptTo(std::size_t trainingWalks);
    /// The models that it needs installed.
    [[nodiscard]] std::vector<std::string> models() const;
    /// Throws, saying how to get it, if one is not.
    void requireModels() const;
    /// The network's pretrained weights: the file that the recipe names, or its backbone's. None for a network that
    /// starts from scratch.
    [[nodiscard]] std::optional<Path> pretrainedFile() const;

    std::string name;
    Tables tables;
    std::string summary;
    /// The detector that must have made the boxes; empty for any.
    std::string detector;
    Method<Representation> representation;
    Windowing windowing;
    TrainingOptions training;
    Augmentation augmentation;
    MatcherOptions matcher;
    ClassicStage classic;
};

} // namespace amble
