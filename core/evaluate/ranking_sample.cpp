#include "core/evaluate/ranking_sample.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace amble {
namespace {

constexpr int bestPlaces = 8;
constexpr int spreadPlaces = 48;
constexpr float mostClasses = 1U << 24U; // which floats count exactly

/// The places to sample in a ranking of `count` classes. They are even in the logit, so close at both ends.
std::vector<int> usualPlaces(int count) {
    auto places = std::views::iota(0, bestPlaces) | std::ranges::to<std::vector>();
    for (int i = 1; i <= spreadPlaces; ++i) {
        const double logit =
            std::lerp(std::log(double(bestPlaces) / count), std::log(count), 1.0 * i / spreadPlaces);
        places.push_back(int(count / (1 + std::exp(-logit))));
    }
    places.push_back(count - 1);
    return places;
}

} // namespace

std::vector<float> sampleRanking(std::span<const float> scores, int truth) {
    if (scores.empty())
        return {};
    const int count = int(scores.size());
    // In the order of Probe::best(), in which a tie goes against the walk's own class.
    std::vector<std::tuple<float, bool, int>> ranking;
    for (const auto [label, score] : std::views::enumerate(scores))
        ranking.emplace_back(std::isfinite(score) ? -score : HUGE_VALF, label == truth, label);
    std::ranges::sort(ranking);

    std::vector<int> places = usualPlaces(count);
    const auto own =
        int(std::ranges::find_if(ranking, [](auto entry) { return get<bool>(entry); }) - ranking.begin());
    const auto candidates = int(std::ranges::count_if(scores, [](float score) { return std::isfinite(score); }));
    places.append_range(std::array{own, own + 1, candidates - 1});
    std::ranges::sort(places);
    std::vector<float> sample;
    for (int place : places) {
        place = std::clamp(place, 0, count - 1);
        sample.append_range(std::array{float(place), float(get<int>(ranking[place])), -get<float>(ranking[place])});
    }
    return sample;
}

std::vector<float> scoresLike(std::span<const float> sample) {
    if (sample.size() < 3 || sample.size() % 3 != 0 || sample[0] != 0)
        return {};
    const float last = sample[sample.size() - 3];
    std::vector<float> scores(last >= 0 && last < mostClasses ? std::size_t(last) + 1 : 0, NAN);
    const auto isIndex = [&](float value) { return value >= 0 && value < float(scores.size()); };
    for (const auto entry : sample | std::views::chunk(3)) {
        if (!isIndex(entry[0]) || !isIndex(entry[1]))
            return {};
        scores[std::size_t(entry[1])] = entry[2];
    }
    auto next = scores.begin();
    for (const auto [above, below] : sample | std::views::chunk(3) | std::views::pairwise)
        for (int place = int(above[0]) + 1; place < int(below[0]); ++place) {
            next = std::find_if(next, scores.end(), [](float score) { return std::isnan(score); });
            if (next == scores.end())
                return {};
            *next = std::isfinite(below[2])
                        ? std::lerp(above[2], below[2], (float(place) - above[0]) / (below[0] - above[0]))
                        : -HUGE_VALF;
        }
    return scores;
}

} // namespace amble
