#include "core/workflows/training/scoring.h"

#include "core/base/parallel.h"
#include "core/base/phrase.h"
#include "core/base/random.h"
#include "core/classic/selectors.h"
#include "core/evaluate/metrics.h"
#include "core/evaluate/ranking_sample.h"
#include "core/workflows/reports/score_tables.h"
#include "core/workflows/runs/run_outputs.h"
#include "core/workflows/training/matching.h"

#include <format>
#include <set>

namespace amble {
namespace {

/// One past the last class for a walk of a class that was not trained on.
int classOf(const SnapshotWalk& walk, const Run& run) {
    return int(std::ranges::find(run.classes, labelOf(walk.labels, run.split.target)) - run.classes.begin());
}

/// Counts the tested windows that are named rightly, each on its own. Threads may share one.
struct WindowTally {
    std::atomic<int> tested = 0;
    std::atomic<int> right = 0;

    void add(int label, const Vectors& windows) {
        for (const std::vector<float>& scores : windows) {
            tested += scores.empty() ? 0 : 1;
            right += label >= 0 && Probe{label, scores}.rank() == 1 ? 1 : 0;
        }
    }
    [[nodiscard]] double accuracy() const { return tested > 0 ? double(right) / tested : NAN; }
};

/// The embeddings that a classic classifier is fitted on, and those that it is asked about.
class ClassicScorer {
public:
    ClassicScorer(const Snapshot& snapshot, const WindowSplit& split, const Run& run, std::size_t mostWindows)
        : m_snapshot(snapshot), m_split(split), m_run(run) {
        std::vector<Window> windows = split.fitted();
        Random(run.split.seed).shuffle(windows);
        windows.resize(std::min(windows.size(), mostWindows));
        for (const Window& window : windows)
            m_fitted[{window.sequence, window.start}] = window.label;
        m_training.classes = int(run.classes.size());
    }

    void add(const Window& window, const cv::Mat& row) {
        if (const auto fitted = m_fitted.find({window.sequence, window.start}); fitted != m_fitted.end()) {
            m_training.features.push_back(row);
            m_training.labels.push_back(fitted->second);
            m_training.groups.push_back(m_snapshot.walks[window.sequence].id.video);
        } else if (std::ranges::count(m_split.tested[window.sequence], window.start, &Window::start) > 0) {
            m_queries.push_back(row);
            m_queryWalks.push_back(window.sequence);
        }
    }

    /// The scores of each walk's tested windows.
    std::vector<Vectors> score(const std::string& classifier, const std::vector<int>& columns,
                               Progress& progress) const {
        std::vector<Vectors> walks(m_snapshot.walks.size());
        const cv::Mat scores = m_queries.empty()
                                   ? cv::Mat()
                                   : ClassicStage::score(classifier, m_training, columns, m_queries, progress);
        for (int i = 0; i < scores.rows; ++i)
            walks[m_queryWalks[i]].push_back(scores.row(i));
        return walks;
    }

    /// One row of a study: the test side's scores under one classifier and set of features.
    Row study(const std::string& name, const std::string& classifier, const std::vector<int>& columns,
              Progress& progress) const {
        const Stopwatch clock;
        const std::vector<Vectors> walks = score(classifier, columns, progress);
        const double seconds = clock.seconds();
        std::vector<Probe> probes;
        WindowTally windows;
        for (std::size_t i = 0; i < walks.size(); ++i)
            if (const SnapshotWalk& walk = m_snapshot.walks[i]; walk.side == Side::Test) {
                const int label = classOf(walk, m_run);
                probes.push_back({label, meanOf(walks[i]), walk.id.video});
                windows.add(label, walks[i]);
            }
        const Metrics metrics = measure(probes, m_training.classes + 1); // the last for any that was not trained on
        Row row{name, describe(metrics.rank1)};
        for (const double value : {metrics.macro.precision, metrics.macro.recall, metrics.macro.f1, metrics.auc,
                                   metrics.macro.falsePositiveRate, windows.accuracy(), seconds})
            row.push_back(describeShare(value));
        return row;
    }

    [[nodiscard]] const Samples& training() const { return m_training; }

private:
    const Snapshot& m_snapshot;
    const WindowSplit& m_split;
    const Run& m_run;
    std::map<std::pair<int, int>, int> m_fitted;
    Samples m_training;
    cv::Mat m_queries;
    std::vector<int> m_queryWalks;
};

/// The studies report on the test side. Nothing is chosen by them.
void addStudies(const ClassicScorer& scorer, const ClassicStage& stage, const std::vector<int>& columns, Run& run,
                Progress& progress) {
    const auto table = [&](const char* title, const char* first) -> std::vector<Row>& {
        return run.studies[title] = {{first, phraseLater("Rank-1"), phraseLater("Precision"), phraseLater("Recall"),
                                      "F1", "AUC", phraseLater("False positives"), phraseLater("By window"),
                                      phraseLater("Seconds")}};
    };
    if (stage.compare) {
        auto& rows = table(phraseLater("Classifiers"), phraseLater("Classifier"));
        progress.begin(phrase("Comparing classifiers"), std::ssize(classifierNames()));
        for (const std::string& name : classifierNames()) {
            rows.push_back(scorer.study(name, name, columns, progress));
            progress.advance();
        }
    }
    if (stage.sweep) {
        auto& rows = table(phraseLater("Number of features"), phraseLater("Asked for (kept)"));
        const int all = scorer.training().features.cols;
        for (const int count : std::set{300, 400, 500, 600, 700, all}) {
            const std::vector<int> chosen = stage.select(scorer.training(), count, run.split.seed, progress);
            if (count <= all)
                rows.push_back(
                    scorer.study(std::format("{} ({})", count, chosen.size()), stage.classifier, chosen, progress));
        }
    }
}

} // namespace

int walksAtOnce(const Model& model, const Recipe& recipe) {
    return recipe.classic.fits() ? 1 : model.scoringThreads();
}

void scoreWalks(const Model& model, const Recipe& recipe, const Snapshot& snapshot, const WalkSequences& sequences,
                const WindowSplit& split, Run& run, Progress& progress) {
    ClassicStage stage = recipe.classic;
    stage.iterations = std::min(stage.iterations, run.mostSteps.value_or(stage.iterations));
    ClassicScorer scorer(snapshot, split, run, stage.mostWindows);
    std::optional<MatcherVote> vote;
    if (recipe.matches())
        vote.emplace(fitMatcher(recipe, snapshot, sequences, split, run, progress), float(recipe.matcher.weight),
                     sequences, split.fitted(), run.classes.size(), progress);
    Vectors embeddings(snapshot.walks.size());
    WalkScores scores{Vectors(embeddings.size()), WalkScores::isLarge(embeddings.size(), run.classes.size())};
    WindowTally tally;
    const auto keep = [&](std::size_t walk, const Vectors& ofWindows) {
        if (!scores.sampled)
            scores.rows[walk] = meanOf(ofWindows);
        else if (snapshot.walks[walk].side == Side::Test)
            scores.rows[walk] = sampleRanking(meanOf(ofWindows), classOf(snapshot.walks[walk], run));
        if (!split.tested[walk].empty())
            tally.add(split.tested[walk].front().label, ofWindows);
    };
    progress.begin(phrase("Scoring"), std::ssize(embeddings));
    parallelFor(embeddings.size(), walksAtOnce(model, recipe), [&](std::size_t place, int) {
        const auto walk = int(place);
        // Where windows are split at random, a tested walk has training windows too. Only a classic stage needs
        // them.
        const bool onlyTested = !split.tested[walk].empty() && !stage.fits();
        const std::vector<Window> windows = onlyTested ? split.tested[walk] : sequences.windows(walk, -1);
        auto results = windows.empty() ? std::vector<WindowOutput>() : model.score(sequences.load(walk), windows);
        if (vote && !windows.empty())
            vote->join(results, sequences.load(walk), windows);
        Vectors windowEmbeddings;
        Vectors windowScores;
        for (std::size_t i = 0; i < windows.size(); ++i) {
            if (stage.fits())
                scorer.add(windows[i], featureRow(results[i].embedding, stage.secondLayer));
            if (!split.tested[walk].empty() &&
                std::ranges::count(split.tested[walk], windows[i].start, &Window::start) == 0)
                continue;
            windowEmbeddings.push_back(std::move(results[i].embedding));
            windowScores.push_back(std::move(results[i].scores));
        }
        embeddings[walk] = meanOf(windowEmbeddings);
        if (stage.classifier == "network")
            keep(walk, windowScores);
        progress.advance();
    });
    if (stage.fits()) {
        const std::vector<int> columns = stage.select(scorer.training(), stage.count, run.split.seed, progress);
        for (std::size_t walk = 0; const Vectors& ofWindows : scorer.score(stage.classifier, columns, progress))
            keep(walk++, ofWindows);
        addStudies(scorer, stage, columns, run, progress);
    }
    run.windowAccuracy = tally.accuracy();
    run.stripDistance = stage.stripDistance;
    if (!vote)
        run.calibration = calibrateOnUnseen(run, snapshot, embeddings);
    RunOutputs::save(run, embeddings, scores);
}

} // namespace amble
