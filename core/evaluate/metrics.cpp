#include "core/evaluate/metrics.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace amble {
namespace {

double ratio(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

void addClassScores(Metrics& metrics, int probeCount) {
    const std::size_t count = metrics.confusion.size();
    std::vector<int> predicted(count);
    for (const auto& row : metrics.confusion)
        std::ranges::transform(predicted, row, predicted.begin(), std::plus());
    const auto present =
        double(std::ranges::count_if(metrics.confusion, [](const auto& row) { return std::ranges::max(row) > 0; }));
    for (std::size_t i = 0; i < count; ++i) {
        const int hits = metrics.confusion[i][i];
        const int walks = std::reduce(metrics.confusion[i].begin(), metrics.confusion[i].end());
        const ClassScore score{ratio(hits, predicted[i]), ratio(hits, walks), ratio(2 * hits, walks + predicted[i]),
                               ratio(predicted[i] - hits, probeCount - walks), walks};
        metrics.classes.push_back(score);
        metrics.commonestShare = std::max(metrics.commonestShare, ratio(walks, probeCount));
        if (walks == 0)
            continue;
        metrics.macro.precision += score.precision / present;
        metrics.macro.recall += score.recall / present;
        metrics.macro.f1 += score.f1 / present;
        metrics.macro.falsePositiveRate += score.falsePositiveRate / present;
        metrics.macro.walks += walks;
    }
}

void addRoc(Metrics& metrics, std::span<const Probe> probes) {
    std::vector<float> genuine;
    std::vector<float> impostors;
    for (const Probe& probe : probes)
        for (int i = 0; i < int(probe.scores.size()); ++i)
            if (std::isfinite(probe.scores[i]))
                (i == probe.truth ? genuine : impostors).push_back(probe.scores[i]);
    std::ranges::sort(genuine, std::greater());
    std::ranges::sort(impostors, std::greater());
    const auto falseAccepts = [&](auto end) {
        return ratio(double(end - impostors.begin()), double(impostors.size()));
    };
    // A walk without a score for its own class is never accepted, so the curve may end below 1.
    const auto trueAccepts = [&](auto end) { return ratio(double(end - genuine.begin()), double(probes.size())); };
    metrics.roc = {{0, 0}};
    for (auto score = genuine.begin(); score != genuine.end();) {
        const auto [above, notBelow] = std::ranges::equal_range(impostors, *score, std::greater());
        metrics.roc.push_back({falseAccepts(above), trueAccepts(score)});
        score = std::ranges::upper_bound(genuine, *score, std::greater());
        metrics.roc.push_back({falseAccepts(notBelow), trueAccepts(score)});
    }
    metrics.roc.push_back({1, trueAccepts(genuine.end())});

    for (std::size_t i = 1; i < metrics.roc.size(); ++i) {
        const RocPoint a = metrics.roc[i - 1];
        const RocPoint b = metrics.roc[i];
        metrics.auc += (b.falseAccepts - a.falseAccepts) * (a.trueAccepts + b.trueAccepts) / 2;
        // The two error rates are equal where the curve's coordinates add up to 1.
        const double from = a.falseAccepts + a.trueAccepts;
        const double to = b.falseAccepts + b.trueAccepts;
        if (from < 1 && to >= 1)
            metrics.equalErrorRate = std::lerp(a.falseAccepts, b.falseAccepts, (1 - from) / (to - from));
    }
}

} // namespace

int Probe::rank() const {
    if (truth >= int(scores.size()) || !std::isfinite(scores[truth]))
        return 0;
    return int(std::ranges::count_if(scores, [&](float score) { return score >= scores[truth]; }));
}

std::vector<int> Probe::ranking() const {
    std::vector<int> order;
    for (int i = 0; i < int(scores.size()); ++i)
        if (std::isfinite(scores[i]))
            order.push_back(i);
    std::ranges::stable_sort(order, std::greater(), [&](int i) { return std::pair(scores[i], i != truth); });
    return order;
}

int Probe::prediction() const {
    const std::vector<int> order = ranking();
    return order.empty() ? -1 : order.front();
}

Rate rankRate(std::span<const Probe> probes, int k) {
    if (probes.empty())
        return {.high = 1};
    std::map<int, std::pair<double, double>> videos; // hits and walks
    double hits = 0;
    for (const Probe& probe : probes) {
        const int rank = probe.rank();
        const double hit = rank >= 1 && rank <= k ? 1 : 0;
        hits += hit;
        videos[probe.video].first += hit;
        videos[probe.video].second += 1;
    }
    const auto walks = double(probes.size());
    const auto groups = double(videos.size());
    const double share = hits / walks;
    double variance = 0;
    for (const auto& [video, counts] : videos)
        variance += std::pow((counts.first - share * counts.second) / walks, 2) * ratio(groups, groups - 1);
    // With no spread to measure, assume the worst: each video is one trial.
    double size = groups;
    if (groups > 1 && hits > 0 && hits < walks)
        size = variance > 0 ? std::clamp(share * (1 - share) / variance, groups, walks) : walks;

    constexpr double z = 1.959964;
    const double centre = (share + z * z / (2 * size)) / (1 + z * z / size);
    const double half = z * std::sqrt(share * (1 - share) / size + z * z / (4 * size * size)) / (1 + z * z / size);
    return {share, std::clamp(centre - half, 0.0, share), std::clamp(centre + half, share, 1.0), int(walks)};
}

Metrics measure(std::span<const Probe> probes, int classCount) {
    Metrics metrics{.rank1 = rankRate(probes, 1), .rank5 = rankRate(probes, 5)};
    metrics.confusion.assign(classCount, std::vector<int>(classCount + 1));
    std::vector<int> atRank(classCount + 1);
    for (const Probe& probe : probes) {
        const int prediction = probe.prediction();
        ++metrics.confusion[probe.truth][prediction < 0 ? classCount : prediction];
        metrics.unscored += prediction < 0 ? 1 : 0;
        ++atRank[probe.rank()];
    }
    for (int rank = 1, hits = 0; rank <= classCount; ++rank)
        metrics.cmc.push_back(ratio(hits += atRank[rank], double(probes.size())));
    addClassScores(metrics, int(probes.size()));
    addRoc(metrics, probes);
    return metrics;
}

} // namespace amble
