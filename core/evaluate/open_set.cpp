#include "core/evaluate/open_set.h"

#include "core/evaluate/metrics.h"

#include <algorithm>
#include <functional>
#include <map>
#include <numbers>
#include <ranges>
#include <set>

namespace amble {
namespace {

/// Look-alikes are commoner than a normal distribution has them, so it aims at this share of the allowed rate.
constexpr double safety = 0.25;
/// What the calibration counts for, in people, beside a walk's own cohort: for the mean, and for the variance.
constexpr double meanWorth = 2;
constexpr double varianceWorth = 4;

/// Fisher's transform, under which cosines spread about normally and have no upper bound.
double fisher(double cosine) {
    return std::atanh(std::clamp(cosine, -0.9999, 0.9999));
}

/// The deviation after Fisher's transform.
double spreadOf(const Calibration& calibration) {
    return calibration.deviation / (1 - calibration.mean * calibration.mean + 1e-6);
}

/// Where all walks have much in common, a poor video lowers all of a walk's scores together, and other cameras move
/// them either way. Where strangers score about zero, lower scores are only chance.
bool sharesAnOffset(const Calibration& calibration) {
    return calibration.mean > calibration.deviation;
}

/// How many deviations above its mean a normal value lies with this chance.
double deviationsFor(double chance) {
    double low = 0;
    double high = 10;
    while (high - low > 1e-4) {
        const double middle = (low + high) / 2;
        (std::erfc(middle / std::numbers::sqrt2) / 2 > chance ? low : high) = middle;
    }
    return high;
}

/// One walk's scores against a gallery of people, its own person among them.
struct Search : Probe {
    std::vector<int> people; ///< Whom each score is for.
};

/// Each walk against the mean of each person's walks. Its own video is left out, so a person with one video has no
/// score for themselves.
std::vector<Search> searchesOf(const std::vector<UnseenWalk>& walks) {
    std::map<int, std::vector<float>> sums;
    std::map<std::pair<int, int>, std::vector<float>> byVideo;
    std::map<int, std::set<int>> videos;
    for (const UnseenWalk& walk : walks) {
        addTo(sums[walk.person], withLength(walk.embedding));
        addTo(byVideo[{walk.person, walk.video}], withLength(walk.embedding));
        videos[walk.person].insert(walk.video);
    }
    std::vector<Search> probes;
    for (const UnseenWalk& walk : walks) {
        Search& probe = probes.emplace_back();
        for (const auto& [person, sum] : sums) {
            probe.people.push_back(person);
            if (person != walk.person) {
                probe.scores.push_back(similarity(walk.embedding, sum));
                continue;
            }
            std::vector<float> elsewhere = sum;
            addTo(elsewhere, byVideo.at({person, walk.video}), -1);
            probe.truth = int(probe.scores.size());
            probe.scores.push_back(videos[person].size() == 1 ? -HUGE_VALF : similarity(walk.embedding, elsewhere));
        }
    }
    return probes;
}

/// The scores that the walk would have as a stranger's, against those people who `count`.
std::vector<float> nonMatedScores(const Search& search, const std::function<bool(int person)>& count) {
    std::vector<float> scores;
    for (int i = 0; i < std::ssize(search.scores); ++i)
        if (i != search.truth && count(search.people[i]))
            scores.push_back(search.scores[i]);
    return scores;
}

bool passesThreshold(const Calibration& calibration, const std::vector<float>& scores) {
    std::vector<float> cohort = scores;
    const auto place = std::ranges::max_element(cohort);
    const float best = *place;
    cohort.erase(place);
    return best >= calibration.threshold(scores.size(), usualFpir, cohort).value_or(HUGE_VALF);
}

/// Sets the threshold from the scores between those people who `count`.
Calibration fit(const std::vector<Search>& searches, const std::function<bool(int person)>& count) {
    std::set<int> people;
    Vectors strangers;
    for (const Search& search : searches)
        if (const int person = search.people[search.truth]; count(person)) {
            people.insert(person);
            strangers.push_back(nonMatedScores(search, count));
        }
    std::erase(strangers, std::vector<float>());
    Calibration result =
        Calibration::ofScores(strangers | std::views::join | std::ranges::to<std::vector>(), int(people.size()));
    // Where look-alikes are commoner still, these people show it.
    const auto passes = [&](const std::vector<float>& scores) { return passesThreshold(result, scores); };
    while (result.deviation < 1 &&
           double(std::ranges::count_if(strangers, passes)) > 0.6 * usualFpir * double(strangers.size()))
        result.deviation = result.deviation * 1.02 + 1e-3;
    return result;
}

/// Cross-validation by person: each fold's walks meet a threshold that was set without any of its people.
void measureOnOthers(Calibration& calibration, const std::vector<Search>& searches) {
    constexpr int mostFolds = 10;
    std::map<int, int> foldOf;
    for (const Search& search : searches)
        foldOf.try_emplace(search.people[search.truth], int(foldOf.size()) % mostFolds);
    std::vector<Calibration> without;
    for (int fold = 0; fold < std::min(mostFolds, int(foldOf.size())); ++fold)
        without.push_back(fit(searches, [&](int person) { return foldOf.at(person) != fold; }));

    int strangers = 0;
    int falsePositives = 0;
    int mated = 0;
    int identified = 0;
    for (const Search& search : searches) {
        const Calibration& others = without[foldOf.at(search.people[search.truth])];
        if (!others.threshold(1))
            continue;
        ++strangers;
        falsePositives += passesThreshold(others, nonMatedScores(search, [](int) { return true; })) ? 1 : 0;
        mated += search.rank() > 0 ? 1 : 0;
        identified += search.rank() == 1 && passesThreshold(others, search.scores) ? 1 : 0;
    }
    calibration.fpir = strangers > 0 ? double(falsePositives) / strangers : NAN;
    calibration.identificationRate = mated > 0 ? double(identified) / mated : NAN;
}

} // namespace

Calibration Calibration::of(const std::vector<std::vector<UnseenWalk>>& groups) {
    std::vector<Search> searches;
    for (const std::vector<UnseenWalk>& group : groups)
        searches.append_range(searchesOf(group));
    std::erase_if(searches, [](const Search& search) { return search.scores.size() < 2; });
    Calibration result = fit(searches, [](int) { return true; });
    measureOnOthers(result, searches);

    std::vector<Probe> mated(searches.begin(), searches.end());
    std::erase_if(mated, [](const Probe& probe) { return probe.rank() == 0; });
    if (!mated.empty())
        result.equalErrorRate = measure(mated, result.people).equalErrorRate;
    return result;
}

Calibration Calibration::ofScores(std::span<const float> nonMated, int people) {
    if (nonMated.empty())
        return {};
    double sum = 0;
    double squares = 0;
    for (const float score : nonMated) {
        sum += score;
        squares += score * score;
    }
    const double mean = sum / double(nonMated.size());
    return {people, mean, std::sqrt(std::max(0.0, squares / double(nonMated.size()) - mean * mean))};
}

Calibration Calibration::withinWalks(const Vectors& nonMated, int people) {
    Calibration result = ofScores(nonMated | std::views::join | std::ranges::to<std::vector>(), people);
    if (people < leastPeople)
        return result;
    double variance = 0;
    for (const std::vector<float>& scores : nonMated)
        variance += std::pow(ofScores(scores, people).deviation, 2) / double(nonMated.size());
    // Bessel's correction, and room for the error in a walk's own mean.
    result.deviation = std::sqrt(variance * (people - 1) / (people - 2) * (1 + 1.0 / people));
    return result;
}

Calibration Calibration::with(const Calibration& enrolled) const {
    if (people == 0 || enrolled.people == 0)
        return people == 0 ? enrolled : *this;
    Calibration joined = *this;
    joined.people += enrolled.people;
    // Two people show where the scores lie, but not how they spread.
    joined.mean = std::lerp(mean, enrolled.mean, (enrolled.people - 1) / (enrolled.people - 0.5));
    const auto variance = [](const Calibration& each) { return std::pow(spreadOf(each), 2); };
    joined.deviation =
        (1 - joined.mean * joined.mean) *
        std::sqrt(std::lerp(variance(*this), variance(enrolled), (enrolled.people - 2.0) / enrolled.people));
    if (!sharesAnOffset(*this)) {
        joined.mean =
            std::max(mean, enrolled.mean - deviation / std::sqrt(enrolled.people)); // beyond what chance explains
        joined.deviation = std::max(deviation, joined.deviation);
    }
    return joined;
}

std::optional<float> Calibration::threshold(std::size_t enrolled, double allowedFpir,
                                            std::span<const float> cohort) const {
    if (people < leastPeople)
        return {};
    // Test normalisation (T-norm), drawn towards the calibration where the cohort is small.
    const double spread = spreadOf(*this) * (1 + 1.25 / people); // few people leave room for error
    const auto count = double(cohort.size());
    double sum = 0;
    double squares = 0;
    for (const float score : cohort) {
        sum += fisher(score);
        squares += std::pow(fisher(score), 2);
    }
    const double level = (meanWorth * fisher(mean) + sum) / (meanWorth + count);
    const double scatter = count > 1 ? std::max(0.0, squares - sum * sum / count) : 0;
    const double variance =
        (varianceWorth * spread * spread + scatter) / (varianceWorth + std::max(0.0, count - 1));
    const double deviations = deviationsFor(safety * allowedFpir / double(std::max<std::size_t>(1, enrolled)));
    if (!sharesAnOffset(*this)) // the cohort's scatter would let one enrolled look-alike hide the right person
        return std::min(0.9999F, float(std::tanh(std::max(level, fisher(mean)) + deviations * spread)));
    return std::min(0.9999F, float(std::tanh(level + deviations * std::sqrt(variance))));
}

} // namespace amble
