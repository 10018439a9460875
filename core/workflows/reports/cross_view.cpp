#include "core/workflows/reports/cross_view.h"

#include "core/base/phrase.h"
#include <numeric>
#include <ranges>
#include <set>

namespace amble {

namespace {

double meanOfNumbers(std::vector<double> values) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    return values.empty() ? NAN : std::reduce(values.begin(), values.end()) / double(values.size());
}

std::string perCent(double share) {
    return std::isnan(share) ? "" : std::format("{:.1f}", 100 * share);
}

} // namespace

std::optional<CrossViewScores> scoreCrossView(const Protocol& protocol, const std::vector<CrossViewProbe>& probes,
                                              const std::vector<std::string>& galleryViews) {
    // Every pair of views has the same probes for each gallery view, so the mean over pairs is that over matches.
    std::map<std::string, std::map<std::string, std::vector<double>>> matches; // by condition and probe view
    std::set<std::string, decltype(&naturalLess)> views(naturalLess);
    std::set<int> people;
    for (const CrossViewProbe& probe : probes)
        for (std::size_t i = 0; i < galleryViews.size(); ++i)
            if (!probe.view.empty() && galleryViews[i] != probe.view) {
                matches[probe.condition][probe.view].push_back(probe.right[i] ? 1 : 0);
                views.insert(probe.view);
                people.insert(probe.person);
            }
    if (matches.empty())
        return {};
    CrossViewScores scores{&protocol, {views.begin(), views.end()}, {}, int(people.size())};
    for (auto& [name, byView] : matches) {
        CrossViewScores::Condition& condition = scores.conditions.emplace_back(name);
        for (const std::string& view : views)
            condition.byView.push_back(meanOfNumbers(byView[view]));
        condition.mean = meanOfNumbers(condition.byView);
    }
    std::ranges::stable_sort(scores.conditions, {}, [&](const CrossViewScores::Condition& each) {
        return std::ranges::find(protocol.conditions, each.name);
    });
    return scores;
}

std::vector<PublishedScore> CrossViewScores::published() const {
    return people == protocol->people ? protocol->published : std::vector<PublishedScore>();
}

std::string CrossViewScores::headline() const {
    std::vector<std::string> parts;
    parts.reserve(conditions.size());
    for (const Condition& condition : conditions)
        parts.push_back(trimmed(std::format("{} {:.3f}", condition.name, condition.mean)));
    return join(parts, " / ");
}

std::vector<Row> CrossViewScores::table(const std::string& runName) const {
    std::vector<Row> rows{{phrase("Probes"), phrase("Rank-1 (%), other views"), phrase("Mean")}};
    rows[0].append_range(views);
    for (const Condition& condition : conditions) {
        rows.push_back({condition.name, runName, perCent(condition.mean)});
        rows.back().append_range(condition.byView | std::views::transform(perCent));
        for (const PublishedScore& other : published())
            if (other.condition == condition.name) {
                rows.push_back({condition.name, phrase("{} (published)", other.method), perCent(other.rank1)});
                rows.back().resize(rows[0].size());
            }
    }
    return rows;
}

} // namespace amble
