#pragma once

#include "core/project/table.h"
#include "core/workflows/reports/evaluation.h"
#include "core/workflows/training/train.h"

namespace amble {

struct CompareOptions {
    /// What every run shares. With folds in its split, each recipe is trained once for each fold.
    TrainOptions common;
    std::vector<std::string> recipes;
    /// As "windows.length=15,25,30" or "test_share=0.3,0.5": each recipe is trained with each value.
    std::string vary;
};

/// One recipe with one value of the varied setting.
struct Contender {
    std::string name;
    std::vector<Evaluation> folds;

    /// Trains and scores one more fold, under this contender's name.
    void train(Project& project, TrainOptions plan, Progress& progress, const RunListener& listener);

    /// Over the test walks of all folds.
    [[nodiscard]] Rate rankRate(int k) const;
    [[nodiscard]] double windowAccuracy() const;
    [[nodiscard]] double seconds() const;
};

/// Trains every contender on the same split and seed. A recipe that lacks its models is an error before any starts.
std::vector<Contender> runComparison(Project& project, const CompareOptions& options, Progress& progress,
                                     const RunListener& listener = {});
/// Puts the folds of each contender together again.
std::vector<Contender> contendersOf(const std::vector<const Evaluation*>& evaluations);

std::vector<Row> contenderTable(const std::vector<Contender>& contenders);

/// Sets the options' split and gallery to a public data set's usual ones.
void applyProtocol(const std::string& name, TrainOptions& options);

} // namespace amble
