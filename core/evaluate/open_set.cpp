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

/// The threshold lets this share of strangers pass if their scores are normal.
constexpr double nominalFpir = 0.015;
constexpr double mostFpir = 0.03;
constexpr double unusualFrom = 1.5; // times the usual deviation
constexpr double runnerUpWeight = 0.3;
/// On a dozen people, a measurement is off by more than data of one kind differ. On this many, it is as good.
constexpr double usualWorth = 40;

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
    std::vector<float> best(std::min<std::size_t>(2, scores.size()));
    std::ranges::partial_sort_copy(scores, best, std::greater());
    return best.at(0) >= calibration.thresholdFor(best, scores.size()).value_or(HUGE_VALF);
}

/// Sets the threshold from the scores between those people who `count`.
Calibration fit(const std::vector<Search>& searches, const std::function<bool(int person)>& count,
                double usualDeviation) {
    std::set<int> people;
    Vectors strangers;
    for (const Search& search : searches)
        if (const int person = search.people[search.truth]; count(person)) {
            people.insert(person);
            strangers.push_back(nonMatedScores(search, count));
        }
    std::erase(strangers, std::vector<float>());
    if (strangers.empty())
        return {};

    double number = 0;
    double sum = 0;
    double squares = 0;
    for (const float score : strangers | std::views::join) {
        number += 1;
        sum += score;
        squares += score * score;
    }
    Calibration result{int(people.size()), sum / number,
                       std::sqrt(std::max(0.0, squares / number - std::pow(sum / number, 2))), usualDeviation};

    // Look-alikes may be commoner than normal scores have it. On few people of the usual kind, one pair may be
    // chance, so they can only take back what the usual deviation took off the measured one.
    const auto passes = [&](const std::vector<float>& scores) { return passesThreshold(result, scores); };
    while (result.deviation < 1 &&
           double(std::ranges::count_if(strangers, passes)) > mostFpir * double(strangers.size())) {
        if (!result.unusual() && result.usualDeviation < result.deviation)
            result.usualDeviation *= 1.02;
        else if (result.unusual() || result.people >= usualWorth)
            result.deviation = result.deviation * 1.02 + 1e-3;
        else
            break;
    }
    return result;
}

/// Cross-validation by person: each fold's walks meet a threshold that was set without any of its people.
void measureOnOthers(Calibration& calibration, const std::vector<Search>& searches, double usualDeviation) {
    constexpr int mostFolds = 10;
    std::map<int, int> foldOf;
    for (const Search& search : searches)
        foldOf.try_emplace(search.people[search.truth], int(foldOf.size()) % mostFolds);
    std::vector<Calibration> without;
    for (int fold = 0; fold < std::min(mostFolds, int(foldOf.size())); ++fold)
        without.push_back(fit(searches, [&](int person) { return foldOf.at(person) != fold; }, usualDeviation));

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

Calibration Calibration::of(const std::vector<std::vector<UnseenWalk>>& groups, double usualDeviation) {
    std::vector<Search> searches;
    for (const std::vector<UnseenWalk>& group : groups)
        searches.append_range(searchesOf(group));
    std::erase_if(searches, [](const Search& search) { return search.scores.size() < 2; });
    Calibration result = fit(searches, [](int) { return true; }, usualDeviation);
    measureOnOthers(result, searches, usualDeviation);

    std::vector<Probe> mated(searches.begin(), searches.end());
    std::erase_if(mated, [](const Probe& probe) { return probe.rank() == 0; });
    if (!mated.empty())
        result.equalErrorRate = measure(mated, result.people).equalErrorRate;
    return result;
}

Calibration Calibration::with(const Calibration& enrolled) const {
    if (people == 0 || enrolled.people == 0)
        return people == 0 ? enrolled : *this;
    Calibration joined = *this;
    joined.people += enrolled.people;
    joined.mean =
        std::max(mean, enrolled.mean - spread() / std::sqrt(enrolled.people)); // beyond what chance explains
    // Two people show where the scores lie, but not how they spread.
    const double weight = enrolled.people - 2;
    joined.deviation = std::sqrt(
        (people * deviation * deviation + weight * enrolled.deviation * enrolled.deviation) / (people + weight));
    // A few people who happen to be unlike each other must not make the data pass for usual.
    if (unusual())
        joined.deviation = std::max(joined.deviation, unusualFrom * usualDeviation);
    return joined;
}

bool Calibration::unusual() const {
    return deviation >= unusualFrom * usualDeviation;
}

double Calibration::spread() const {
    if (unusual())
        return deviation * (1 + 1.25 / people); // the fewer the people, the more room for error

    return std::lerp(deviation, usualDeviation, usualWorth / (usualWorth + people));
}

std::optional<float> Calibration::threshold(std::size_t enrolled) const {
    if (people < leastPeople)
        return {};

    return float(mean + spread() * deviationsFor(nominalFpir / double(std::max<std::size_t>(1, enrolled))));
}

std::optional<float> Calibration::thresholdFor(std::span<const float> best, std::size_t enrolled) const {
    const std::optional<float> usual = threshold(enrolled);
    if (!usual || best.size() < 2)
        return usual;
    const double usualRunnerUp = mean + spread() * deviationsFor(1 / double(enrolled));
    return float(*usual + runnerUpWeight * std::max(best[1] - usualRunnerUp, -spread() / 2));
}

} // namespace amble
