#include "core/evaluate/open_set.h"

#include "core/evaluate/metrics.h"

#include <algorithm>
#include <map>
#include <numbers>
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

/// Each walk against the mean of each person's walks. Its own video is left out, so a person with one video has no
/// score for themselves.
std::vector<Probe> probesOf(const std::vector<UnseenWalk>& walks) {
    std::map<int, std::vector<float>> sums;
    std::map<std::pair<int, int>, std::vector<float>> byVideo;
    std::map<int, std::set<int>> videos;
    for (const UnseenWalk& walk : walks) {
        addTo(sums[walk.person], withLength(walk.embedding));
        addTo(byVideo[{walk.person, walk.video}], withLength(walk.embedding));
        videos[walk.person].insert(walk.video);
    }
    std::vector<Probe> probes;
    for (const UnseenWalk& walk : walks) {
        Probe& probe = probes.emplace_back();
        for (const auto& [person, sum] : sums) {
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

std::vector<float> othersOf(const Probe& probe) {
    std::vector<float> scores = probe.scores;
    scores.erase(scores.begin() + probe.truth);
    return scores;
}

} // namespace

Calibration Calibration::of(const std::vector<std::vector<UnseenWalk>>& groups, double usualDeviation) {
    std::vector<Probe> probes;
    std::set<int> people;
    for (const std::vector<UnseenWalk>& group : groups) {
        std::ranges::move(probesOf(group), std::back_inserter(probes));
        for (const UnseenWalk& walk : group)
            people.insert(walk.person);
    }
    std::erase_if(probes, [](const Probe& probe) { return probe.scores.size() < 2; });
    if (probes.empty())
        return {};

    double count = 0;
    double sum = 0;
    double squares = 0;
    for (const Probe& probe : probes)
        for (const float score : othersOf(probe)) {
            count += 1;
            sum += score;
            squares += score * score;
        }
    Calibration result{int(people.size()), sum / count,
                       std::sqrt(std::max(0.0, squares / count - std::pow(sum / count, 2))), usualDeviation};

    const auto earnsName = [&](std::vector<float> scores) {
        std::ranges::sort(scores, std::greater());
        return scores.at(0) >= result.thresholdFor(scores, scores.size()).value_or(HUGE_VALF);
    };
    const auto share = [&](const auto& test) {
        return double(std::ranges::count_if(probes, test)) / double(probes.size());
    };
    const auto fpir = [&] { return share([&](const Probe& probe) { return earnsName(othersOf(probe)); }); };
    // Look-alikes may be commoner than normal scores have it. On few people of the usual kind, one pair may be
    // chance, so they can only take back what the usual deviation took off the measured one.
    while (result.deviation < 1 && fpir() > mostFpir) {
        if (!result.unusual() && result.usualDeviation < result.deviation)
            result.usualDeviation *= 1.02;
        else if (result.unusual() || result.people >= usualWorth)
            result.deviation = result.deviation * 1.02 + 1e-3;
        else
            break;
    }
    result.fpir = fpir();
    std::erase_if(probes, [](const Probe& probe) { return probe.rank() == 0; });
    if (!probes.empty()) {
        result.identificationRate =
            share([&](const Probe& probe) { return probe.rank() == 1 && earnsName(probe.scores); });
        result.equalErrorRate = measure(probes, result.people).equalErrorRate;
    }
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
