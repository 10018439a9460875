#pragma once

#include "core/evaluate/metrics.h"
#include "core/pipelines/run.h"
#include "core/pipelines/snapshot.h"

namespace amble {

struct EvaluateOptions {
    /// Name each probe after its nearest walks in a gallery, in place of asking the classifier. It is implied by
    /// `galleryWhere`, and by a network that has no classifier.
    bool gallery = false;
    /// A Filter on all the run's walks. Without one, the gallery is the run's protocol's, or else the training
    /// side.
    std::string galleryWhere;
    /// A Filter on the test side.
    std::string probeWhere;
};

/// A class proposed for a probe.
struct Match {
    int label = 0;
    float score = 0;
    int walk = -1; ///< In the snapshot: the gallery walk of that class that is most like the probe.
};

/// A finished run's scores over its test walks.
class Evaluation {
public:
    Evaluation(Run finishedRun, EvaluateOptions options);

    /// The best `count` classes for a probe, best first.
    [[nodiscard]] std::vector<Match> matches(int probe, int count) const;
    /// Rank-k for each value of a label, in natural order.
    [[nodiscard]] std::vector<std::pair<std::string, Rate>> rateBy(const std::string& label, int k) const;

    /// Rank-k of the probes with each value of a label (rows) against the gallery walks with each (columns).
    struct CrossTable {
        std::vector<std::string> rows;
        std::vector<std::string> columns;
        std::vector<std::vector<double>> rates;
        double same = NAN;      ///< The mean where both have one value.
        double different = NAN; ///< The mean elsewhere.
    };
    [[nodiscard]] CrossTable across(const std::string& label, int k) const;

    [[nodiscard]] const SnapshotWalk& walkOf(int probe) const { return snapshot.walks[probeWalks[probe]]; }
    [[nodiscard]] const std::vector<float>& embeddingOf(int walk) const { return m_outputs.embeddings[walk]; }
    [[nodiscard]] std::vector<Labels> probeLabels() const;

    Run run;
    Snapshot snapshot;
    bool byGallery = false;
    std::vector<std::string> classes;
    std::vector<Probe> probes;
    std::vector<int> probeWalks; ///< Each probe's place in the snapshot.
    Metrics metrics;
    std::vector<std::string> remarks;

private:
    void chooseWalks(const EvaluateOptions& options);
    /// For each class, the nearest of these gallery walks.
    [[nodiscard]] std::vector<Match> nearest(int walk, const std::vector<int>& gallery) const;
    [[nodiscard]] Probe probeAgainst(int walk, const std::vector<int>& gallery) const;

    RunOutputs m_outputs;
    std::vector<int> m_gallery;
    std::vector<int> m_classOfWalk;
};

/// Whether the project's walks, boxes or labels differ from those that the run was trained and tested on.
bool dataChangedSince(Project& project, const Run& run);

} // namespace amble
