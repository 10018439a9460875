#include "core/evaluate/metrics.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <numeric>
#include <ranges>

namespace amble {
namespace {

double ratio(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

void addClassScores(Metrics& metrics, int probeCount) {
    const std::size_t count = metrics.confusion.size();
    std::vector<int> predicted(count);
    std::vector<int> walksOf(count);
    for (const Placing& placing : metrics.placings) {
        ++walksOf[placing.truth];
        if (placing.prediction >= 0)
            ++predicted[placing.prediction];
    }
    const auto present = double(count) - double(std::ranges::count(walksOf, 0));
    for (int i = 0; i < int(count); ++i) {
        const int hits = metrics.predictedAs(i, i);
        const int walks = walksOf[i];
        const ClassScore score{ratio(hits, predicted[i]), ratio(hits, walks), ratio(2 * hits, walks + predicted[i]),
                               ratio(predicted[i] - hits, probeCount - walks), walks};
        // Scores of a class that was never tested are undefined, and not zero.
        metrics.classes.push_back(walks > 0 ? score : ClassScore{NAN, NAN, NAN, score.falsePositiveRate});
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

/// How many scores for a wrong class lie above the first of some falling thresholds, on it, between it and the
/// second, and so on to below the last. Counting them spares sorting, and a copy, of walks × classes scores.
std::vector<std::int64_t> countImpostors(std::span<const Probe> probes, const std::vector<float>& thresholds) {
    std::vector counts(coreCount(), std::vector<std::int64_t>(2 * thresholds.size() + 1));
    parallelFor(probes.size(), int(counts.size()), [&](std::size_t place, int worker) {
        const Probe& probe = probes[place];
        for (int i = 0; i < std::ssize(probe.scores); ++i)
            if (const float score = probe.scores[i]; i != probe.truth && std::isfinite(score)) {
                const auto next = std::ranges::lower_bound(thresholds, score, std::greater());
                ++counts[worker]
                        [2 * (next - thresholds.begin()) + (next != thresholds.end() && *next == score ? 1 : 0)];
            }
    });
    for (const auto& more : std::span(counts).subspan(1))
        std::ranges::transform(counts[0], more, counts[0].begin(), std::plus());
    return counts[0];
}

void addRoc(Metrics& metrics, std::span<const Probe> probes) {
    std::map<float, int, std::greater<>> genuine;
    for (std::size_t i = 0; i < probes.size(); ++i)
        if (metrics.placings[i].rank > 0)
            ++genuine[probes[i].scores[probes[i].truth]];
    const auto scores = std::views::keys(genuine);
    std::vector<std::int64_t> impostors = countImpostors(probes, {scores.begin(), scores.end()});
    std::partial_sum(impostors.begin(), impostors.end(), impostors.begin());

    // A walk without a score for its own class is never accepted, so the curve may end below 1.
    int accepted = 0;
    const auto pointAt = [&](std::int64_t passed) {
        return RocPoint{ratio(double(passed), double(impostors.back())), ratio(accepted, double(probes.size()))};
    };
    metrics.roc = {{0, 0}};
    for (auto passed = impostors.begin(); const auto& [score, walks] : genuine) {
        metrics.roc.push_back(pointAt(*passed++));
        accepted += walks;
        metrics.roc.push_back(pointAt(*passed++));
    }
    metrics.roc.push_back({1, metrics.roc.back().trueAcceptRate});

    for (std::size_t i = 1; i < metrics.roc.size(); ++i) {
        const RocPoint a = metrics.roc[i - 1];
        const RocPoint b = metrics.roc[i];
        metrics.auc += (b.falseAcceptRate - a.falseAcceptRate) * (a.trueAcceptRate + b.trueAcceptRate) / 2;
        // The two error rates are equal where the curve's coordinates add up to 1.
        const double from = a.falseAcceptRate + a.trueAcceptRate;
        const double to = b.falseAcceptRate + b.trueAcceptRate;
        if (from < 1 && to >= 1)
            metrics.equalErrorRate = std::lerp(a.falseAcceptRate, b.falseAcceptRate, (1 - from) / (to - from));
    }
}

} // namespace

int Probe::rank() const {
    if (truth >= int(scores.size()) || !std::isfinite(scores[truth]))
        return 0;
    return int(std::ranges::count_if(scores, [&](float score) { return score >= scores[truth]; }));
}

std::vector<int> Probe::best(std::size_t count) const {
    auto candidates = std::views::iota(0, int(scores.size())) |
                      std::views::filter([&](int i) { return std::isfinite(scores[i]); });
    const auto meritOf = [&](int i) { return std::tuple(scores[i], i != truth, -i); };
    std::vector<int> order(count);
    order.erase(std::ranges::partial_sort_copy(candidates, order, std::greater(), meritOf, meritOf).out,
                order.end());
    return order;
}

std::vector<Placing> placingsOf(std::span<const Probe> probes) {
    std::vector<Placing> placings(probes.size());
    parallelFor(probes.size(), coreCount(), [&](std::size_t i, int) {
        const std::vector<int> first = probes[i].best(1);
        placings[i] = {probes[i].truth, probes[i].rank(), first.empty() ? -1 : first[0], probes[i].video};
    });
    return placings;
}

int Metrics::predictedAs(int truth, int named) const {
    const auto cell = confusion.at(truth).find(named);
    return cell == confusion[truth].end() ? 0 : cell->second;
}

std::vector<int> Metrics::confusionRow(int truth) const {
    std::vector<int> row(confusion.size() + 1);
    for (const auto& [named, walks] : confusion.at(truth))
        row[named < 0 ? confusion.size() : named] = walks;
    return row;
}

Rate rankRate(std::span<const Placing> probes, int k) {
    if (probes.empty())
        return {.high = 1};
    std::map<int, std::pair<double, double>> videos; // hits and walks
    double hits = 0;
    for (const Placing& probe : probes) {
        const double hit = probe.rank >= 1 && probe.rank <= k ? 1 : 0;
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
    Metrics metrics{.placings = placingsOf(probes)};
    metrics.rank1 = rankRate(metrics.placings, 1);
    metrics.rank5 = rankRate(metrics.placings, 5);
    metrics.confusion.resize(classCount);
    std::vector<int> atRank(classCount + 1);
    for (const Placing& placing : metrics.placings) {
        ++metrics.confusion[placing.truth][placing.prediction];
        metrics.unscored += placing.prediction < 0 ? 1 : 0;
        ++atRank[placing.rank];
    }
    for (int rank = 1, hits = 0; rank <= classCount; ++rank)
        metrics.cmc.push_back(ratio(hits += atRank[rank], double(probes.size())));
    addClassScores(metrics, int(probes.size()));
    addRoc(metrics, probes);
    return metrics;
}

} // namespace amble
