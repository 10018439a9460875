#pragma once

#include "core/methods/recipe.h"
#include "core/methods/registry.h"
#include "core/project/project.h"

namespace amble {

/// How a project finds people and computes their flow.
struct ExtractionSettings {
    /// Checks the values and fills in those that are not given.
    ExtractionSettings(Settings given, const Project& project);
    /// The project's own, with `overrides` on top.
    static ExtractionSettings of(Project& project, const std::map<std::string, Setting>& overrides = {});
    void saveTo(Project& project) const;

    /// Spells out the settings that tracks and walks depend on.
    [[nodiscard]] std::string trackingSignature() const;
    /// The default representation, under this flow method and margin.
    [[nodiscard]] Method<Representation> representation() const;
    /// What a recipe takes from the project: see Recipe::load().
    [[nodiscard]] Overrides inherited() const;

    Settings values;
    Method<Detector> detector;
    float threshold;
    double detectionsPerSecond;
    float leastSpeed;
    const Method<FlowMethod>* flow;
    double margin;
    Method<Segmenter> mask;
    bool onlySilhouettes = false; ///< The project holds nothing else.
};

/// Changes the project's `mask` or `flow`, and leaves its other settings as they were given. It is an error if the
/// method's model is missing.
void storeMethod(Project& project, const std::string& setting, const std::string& name);

} // namespace amble
