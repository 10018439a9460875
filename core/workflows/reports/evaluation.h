#pragma once

#include "core/base/vectors.h"
#include "core/evaluate/metrics.h"
#include "core/workflows/reports/cross_view.h"
#include "core/workflows/runs/run.h"
#include "core/workflows/runs/snapshot.h"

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

/// A finished run's scores over its test walks. It keeps no table of walks × classes, and copies share the
/// embeddings.
class Evaluation {
public:
    Evaluation(Run finishedRun, EvaluateOptions options, Progress& progress);

    /// The five best classes for a probe, best first.
    [[nodiscard]] std::vector<Match> matches(int probe) const;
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
    [[nodiscard]] const std::vector<float>& embeddingOf(int walk) const { return (*m_embeddings)[walk]; }
    [[nodiscard]] std::vector<Labels> probeLabels() const;

    Run run;
    Snapshot snapshot;
    bool byGallery = false;
    std::vector<std::string> classes;
    std::vector<int> probeWalks; ///< Each probe's place in the snapshot.
    Metrics metrics;
    std::vector<Remark> remarks;
    /// The standard figures, for a run under a protocol that sets views against each other.
    std::optional<CrossViewScores> crossView;

private:
    void chooseWalks(const EvaluateOptions& options);
    void scoreAcrossViews(const Protocol& protocol, Progress& progress);
    /// Calls `take` with each pair that may match: a place in `walks`, a gallery walk, and their similarity.
    /// Threads take different places at once.
    template <typename Take>
    void comparePairs(const std::vector<int>& walks, std::vector<int> gallery, Progress& progress,
                      const Take& take) const;
    /// Each class scores as the nearest of its gallery walks.
    [[nodiscard]] std::vector<Probe> probesAgainst(const std::vector<int>& walks, const std::vector<int>& gallery,
                                                   Progress& progress) const;

    std::shared_ptr<const Vectors> m_embeddings;
    std::vector<std::vector<Match>> m_matches; ///< For each probe, without their walks.
    std::vector<int> m_gallery;
    std::vector<int> m_classOfWalk;
};

/// Whether the project's walks, boxes or labels differ from those that the run was trained and tested on.
bool dataChangedSince(Project& project, const Run& run);

} // namespace amble
