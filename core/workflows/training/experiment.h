#pragma once

#include "core/workflows/training/compare.h"

namespace amble {

/// A paper's experiment, from resources/experiments.toml.
struct Experiment {
    static const std::vector<Experiment>& all();
    /// Throws if there is none.
    static const Experiment& named(const std::string& name);

    /// What a score is the share of.
    enum class Unit : std::uint8_t { Window, Walk, NeighbouringViews };

    /// One way to split and match the walks.
    struct Side {
        Grouping grouping = Grouping::Honest;
        double testShare = 0;
        /// Each is the test side of a run of its own, and their scores are pooled. One that is empty draws
        /// `testShare`.
        std::vector<std::string> testWhere;
        std::string galleryWhere;
    };

    std::string name;
    std::string summary;
    std::string target;
    Unit unit = Unit::Walk;
    std::vector<std::string> recipes;
    /// Filters. Each recipe runs on each of these parts of the data.
    std::vector<std::string> subsets;
    /// The paper's figure for each subset and, within it, each recipe; empty where it has none.
    std::vector<std::string> published;
    Overrides settings;
    /// Either is absent where the experiment has no such split.
    std::optional<Side> asInPaper;
    std::optional<Side> honest;
};

struct ExperimentOptions {
    std::string experiment;
    /// Gives the seed, the device, the most steps, and settings that go over the experiment's.
    TrainOptions common;
    /// If there are any, these in place of the experiment's.
    std::vector<std::string> recipes;
    /// If it is not empty, this Filter in place of the experiment's subsets.
    std::string where;
    bool asInPaper = true;
    bool honest = true;
};

/// One recipe on one subset.
struct ExperimentRow {
    std::string name;
    std::string published;
    std::optional<Contender> asInPaper;
    std::optional<Contender> honest;
};

/// Missing walks or models are an error before any training starts.
std::vector<ExperimentRow> runExperiment(Project& project, const ExperimentOptions& options, Progress& progress,
                                         const RunListener& listener = {});

/// In the experiment's own unit.
double scoreOf(const Experiment& experiment, const Contender& contender);
/// The paper's figures beside ours.
std::vector<Row> experimentTable(const Experiment& experiment, const std::vector<ExperimentRow>& rows);

} // namespace amble
