#include "core/workflows/reports/evaluation.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/evaluate/filter.h"
#include "core/workflows/reports/similarities.h"
#include "core/workflows/runs/run_outputs.h"

#include <ranges>

namespace amble {

Evaluation::Evaluation(Run finishedRun, EvaluateOptions options, Progress& progress)
    : run(std::move(finishedRun)), snapshot(Snapshot::load(run.folder, false)), remarks(run.remarks) {
    if (!run.split.tests())
        throw Error(Fault::Usage, "The run {} has no score, since it was trained on everything or imported.",
                    run.name);
    const RunOutputs outputs(run, snapshot.walks.size());
    m_embeddings = std::make_shared<const Vectors>(outputs.embeddings());
    if (!options.gallery && options.galleryWhere.empty())
        options.galleryWhere = run.galleryWhere;
    byGallery = options.gallery || !options.galleryWhere.empty() || !outputs.hasScores();
    chooseWalks(options);

    // The classifier's classes keep their numbers; others that turn up follow them.
    std::map<std::string, int> numbers;
    const auto numberOf = [&](const std::string& name) {
        const auto [entry, fresh] = numbers.try_emplace(name, int(classes.size()));
        if (fresh)
            classes.push_back(name);
        return entry->second;
    };
    if (options.galleryWhere.empty())
        std::ranges::for_each(run.classes, numberOf);
    m_classOfWalk.assign(snapshot.walks.size(), -1);
    for (const auto& walks : {m_gallery, probeWalks})
        for (const int walk : walks)
            m_classOfWalk[walk] = numberOf(labelOf(snapshot.walks[walk].labels, run.split.target));

    std::vector<Probe> probes =
        byGallery ? probesAgainst(probeWalks, m_gallery, progress) : std::vector<Probe>(probeWalks.size());
    m_matches.resize(probes.size());
    parallelFor(probes.size(), coreCount(), [&](std::size_t i, int) {
        if (const int walk = probeWalks[i]; !byGallery)
            probes[i] = {m_classOfWalk[walk], outputs.scoresOf(walk), snapshot.walks[walk].id.video};
        for (const int label : probes[i].best(5))
            m_matches[i].push_back({label, probes[i].scores[label]});
    });
    metrics = measure(probes, int(classes.size()));
    if (metrics.unscored > 0)
        remarks.push_back({Remark::Kind::Unscored, metrics.unscored});
    if (const Protocol* protocol = Protocol::of(run); protocol && !protocol->across.empty() &&
                                                      !protocol->galleryWhere.empty() &&
                                                      options.galleryWhere == run.galleryWhere)
        scoreAcrossViews(*protocol, progress);
}

void Evaluation::chooseWalks(const EvaluateOptions& options) {
    const Filter galleryFilter(options.galleryWhere);
    const Filter probeFilter(options.probeWhere);
    const std::vector<Labels> all = snapshot.items().labels;
    galleryFilter.requireKnown(all);
    probeFilter.requireKnown(all);
    for (int i = 0; i < std::ssize(snapshot.walks); ++i) {
        const SnapshotWalk& walk = snapshot.walks[i];
        const bool trained = walk.side == Side::Train || walk.side == Side::Validation;
        if (galleryFilter.empty() ? trained
                                  : galleryFilter.passes(walk.labels) && walk.labels.contains(run.split.target))
            m_gallery.push_back(i);
        else if (walk.side == Side::Test && probeFilter.passes(walk.labels))
            probeWalks.push_back(i);
    }
    if (probeWalks.empty())
        throw Error(Fault::Usage,
                    "No test walk of {} is left as a probe. Widen the probes' condition, or narrow the gallery's.",
                    run.name);
    if (byGallery && m_gallery.empty())
        throw Error(Fault::Usage, "No walk of {} is in the gallery. Widen its condition.", run.name);
}

template <typename Take>
void Evaluation::comparePairs(const std::vector<int>& walks, std::vector<int> gallery, Progress& progress,
                              const Take& take) const {
    std::erase_if(gallery, [&](int walk) { return embeddingOf(walk).empty(); });
    std::vector<int> embedded;
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < walks.size(); ++place)
        if (!embeddingOf(walks[place]).empty()) {
            embedded.push_back(walks[place]);
            places.push_back(place);
        }
    forEachSimilarity(*m_embeddings, embedded, gallery, run.stripDistance, progress,
                      [&](std::size_t row, std::size_t first, std::span<const float> scores) {
                          const int video = snapshot.walks[embedded[row]].id.video;
                          for (std::size_t i = 0; i < scores.size(); ++i)
                              if (const int other = gallery[first + i];
                                  run.split.grouping != Grouping::Honest || snapshot.walks[other].id.video != video)
                                  take(places[row], other, scores[i]);
                      });
}

std::vector<Probe> Evaluation::probesAgainst(const std::vector<int>& walks, const std::vector<int>& gallery,
                                             Progress& progress) const {
    std::vector<Probe> probes(walks.size());
    std::ranges::transform(walks, probes.begin(), [&](int walk) {
        return Probe{m_classOfWalk[walk], std::vector(classes.size(), -HUGE_VALF), snapshot.walks[walk].id.video};
    });
    comparePairs(walks, gallery, progress, [&](std::size_t place, int other, float score) {
        float& best = probes[place].scores[m_classOfWalk[other]];
        best = std::max(best, score);
    });
    return probes;
}

void Evaluation::scoreAcrossViews(const Protocol& protocol, Progress& progress) {
    std::map<std::string, std::vector<int>> galleries;
    for (const int walk : m_gallery)
        galleries[labelOf(snapshot.walks[walk].labels, protocol.across)].push_back(walk);
    galleries.erase("");
    std::vector<CrossViewProbe> probes;
    for (const int walk : probeWalks) {
        const Labels& labels = snapshot.walks[walk].labels;
        probes.push_back({labelOf(labels, "condition"), labelOf(labels, protocol.across), m_classOfWalk[walk]});
    }
    std::vector<std::string> views;
    for (const auto& [view, gallery] : galleries) {
        views.push_back(view);
        // The best scores of another person and of the right one. A tie counts as wrong.
        std::vector best(probes.size(), std::array{-HUGE_VALF, -HUGE_VALF});
        comparePairs(probeWalks, gallery, progress, [&](std::size_t place, int other, float score) {
            float& kept = best[place][m_classOfWalk[other] == probes[place].person ? 1 : 0];
            kept = std::max(kept, score);
        });
        for (std::size_t i = 0; i < probes.size(); ++i)
            probes[i].right.push_back(best[i][1] > best[i][0]);
    }
    crossView = scoreCrossView(protocol, probes, views);
}

std::vector<Match> Evaluation::matches(int probe) const {
    Progress unseen;
    std::vector<Match> best = m_matches[probe];
    for (Match& match : best) {
        std::vector<int> walks;
        std::ranges::copy_if(m_gallery, std::back_inserter(walks),
                             [&](int walk) { return m_classOfWalk[walk] == match.label; });
        float nearest = -HUGE_VALF;
        comparePairs({probeWalks[probe]}, walks, unseen, [&](std::size_t, int other, float score) {
            if (score > nearest)
                std::tie(nearest, match.walk) = std::pair(score, other);
        });
    }
    return best;
}

std::vector<Labels> Evaluation::probeLabels() const {
    return probeWalks | std::views::transform([&](int walk) { return snapshot.walks[walk].labels; }) |
           std::ranges::to<std::vector>();
}

std::vector<std::pair<std::string, Rate>> Evaluation::rateBy(const std::string& label, int k) const {
    std::map<std::string, std::vector<Placing>, decltype(&naturalLess)> groups(naturalLess);
    for (int i = 0; i < std::ssize(probeWalks); ++i)
        groups[labelOf(walkOf(i).labels, label)].push_back(metrics.placings[i]);
    if (groups.size() == 1 && groups.contains(""))
        throw Error(Fault::Usage, "No test walk has the label '{}'.", label);
    std::vector<std::pair<std::string, Rate>> rates;
    for (const auto& [value, group] : groups)
        rates.emplace_back(value.empty() ? "(none)" : value, rankRate(group, k));
    return rates;
}

Evaluation::CrossTable Evaluation::across(const std::string& label, int k) const {
    const auto grouped = [&](const std::vector<int>& walks, std::vector<std::string>& values) {
        std::map<std::string, std::vector<int>, decltype(&naturalLess)> groups(naturalLess);
        for (const int walk : walks)
            groups[labelOf(snapshot.walks[walk].labels, label)].push_back(walk);
        groups.erase("");
        if (groups.empty())
            throw Error(Fault::Usage, "Both the probes and the gallery need the label '{}'.", label);
        for (const auto& [value, group] : groups)
            values.push_back(value);
        return groups;
    };
    Progress unseen;
    CrossTable table;
    const auto galleries = grouped(m_gallery, table.columns);
    std::array<std::pair<double, double>, 2> sums{}; // of the rates and their number, where values differ and agree
    for (const auto& [row, walks] : grouped(probeWalks, table.rows)) {
        table.rates.emplace_back();
        for (const auto& [column, gallery] : galleries) {
            const std::vector<Placing> cell = placingsOf(probesAgainst(walks, gallery, unseen));
            auto& [sum, count] = sums[row == column ? 1 : 0];
            sum += table.rates.back().emplace_back(rankRate(cell, k).value);
            count += 1;
        }
    }
    table.different = sums[0].first / sums[0].second;
    table.same = sums[1].first / sums[1].second;
    return table;
}

bool dataChangedSince(Project& project, const Run& run) {
    return Snapshot::of(project).fingerprint() != run.dataFingerprint;
}

} // namespace amble
