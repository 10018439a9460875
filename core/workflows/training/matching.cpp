#include "core/workflows/training/matching.h"

#include "core/base/parallel.h"
#include "core/base/phrase.h"
#include "core/base/random.h"
#include "core/system/files.h"

#include <set>

namespace amble {
namespace {

constexpr std::size_t mostWindows = 3000;
constexpr std::size_t mostWindowsOfWalk = 10;
constexpr std::size_t mostWalksOfLabel = 24;
constexpr std::size_t mostUnseenPeople = 300;
constexpr int mostFolds = 4;

/// Each pair of folds is kept out once, so every two people meet as strangers to the matcher.
Calibration calibrate(const CycleSamples& samples, const Snapshot& snapshot, Progress& progress) {
    std::map<int, int> places;
    for (const Window& window : samples.windows())
        places.try_emplace(window.label, int(places.size()));
    const int folds = std::min(mostFolds, int(places.size()));
    std::vector<std::set<int>> keptOut;
    for (int a = 0; a < folds && folds > 2; ++a)
        for (int b = 0; b < a; ++b)
            keptOut.push_back({a, b});

    std::vector<std::vector<UnseenWalk>> groups(keptOut.size());
    parallelFor(groups.size(), coreCount(), [&](std::size_t group, int) {
        progress.check();
        std::vector<int> people;
        for (const Window& window : samples.windows())
            people.push_back(keptOut[group].contains(places.at(window.label) % folds) ? -1 : window.label);
        const Vectors embeddings = Matcher(samples, people).embed(samples);
        std::map<int, UnseenWalk> walks;
        for (std::size_t i = 0; i < people.size(); ++i)
            if (const Window& window = samples.windows()[i]; people[i] < 0)
                addTo(walks.try_emplace(window.sequence, window.label, snapshot.walks[window.sequence].id.video)
                          .first->second.embedding,
                      embeddings[i]);
        for (auto& [sequence, walk] : walks)
            groups[group].push_back(std::move(walk));
    });
    // The error of the matcher's centre makes everyone a little alike. It is twice as large with half the people.
    Calibration calibration = Calibration::of(groups);
    calibration.mean /= 2;
    return calibration;
}

} // namespace

std::vector<Window> windowsToFit(const std::vector<Window>& windows, std::uint64_t seed) {
    std::map<int, std::map<int, std::vector<Window>>> byLabel;
    for (const Window& window : windows)
        byLabel[window.label][window.sequence].push_back(window);
    Random random(seed);
    const auto shuffled = [&](const auto& map) {
        std::vector<int> keys;
        for (const auto& [key, value] : map)
            keys.push_back(key);
        random.shuffle(keys);
        return keys;
    };
    std::vector<Window> chosen;
    for (const int label : shuffled(byLabel)) {
        std::vector<int> walks = shuffled(byLabel[label]);
        walks.resize(chosen.size() < mostWindows
                         ? std::min(walks.size(),
                                    std::max(mostWalksOfLabel, mostWindows / mostWindowsOfWalk / byLabel.size()))
                         : 0);
        for (const int walk : walks) {
            const std::vector<Window>& all = byLabel[label][walk];
            const std::size_t count = std::min(all.size(), mostWindowsOfWalk);
            for (std::size_t i = 0; i < count; ++i)
                chosen.push_back(all[(2 * i + 1) * all.size() / (2 * count)]);
        }
    }
    return chosen;
}

Matcher fitMatcher(const Recipe& recipe, const Snapshot& snapshot, const WalkSequences& sequences,
                   const WindowSplit& split, Run& run, Progress& progress) {
    progress.begin(phrase("Fitting the matcher"), 3);
    const CycleSamples samples([&](int walk) { return sequences.load(walk); },
                               windowsToFit(split.fitted(), run.split.seed), recipe.matcher,
                               snapshot.allSilhouettes(), run.split.seed, progress);
    progress.advance();
    std::vector<int> labels(samples.windows().size());
    std::ranges::transform(samples.windows(), labels.begin(), &Window::label);

    const Matcher matcher(samples, labels);
    writeFile(run.matcherFile(), matcher.bytes());
    run.cues = samples.bySilhouette() ? "silhouette" : "motion";
    progress.advance();
    if (run.split.target == "person")
        run.calibration = calibrate(samples, snapshot, progress);
    progress.advance();
    return matcher;
}

MatcherVote::MatcherVote(Matcher matcher, float weight, const WalkSequences& sequences,
                         const std::vector<Window>& training, std::size_t classes, Progress& progress)
    : m_matcher(std::move(matcher)), m_weight(weight), m_means(classes) {
    std::map<int, std::vector<Window>> byWalk;
    for (const Window& window : training)
        byWalk[window.sequence].push_back(window);
    std::vector<std::vector<int>> walksOfClass(classes);
    for (const auto& [walk, windows] : byWalk)
        walksOfClass[windows.front().label].push_back(walk);
    progress.begin(phrase("Fitting the matcher"), std::ssize(byWalk));
    parallelFor(classes, coreCount(), [&](std::size_t label, int) {
        for (const int walk : walksOfClass[label]) {
            progress.advance();
            addTo(m_means[label], withLength(meanOf(m_matcher.embed(sequences.load(walk), byWalk.at(walk)))));
        }
        m_means[label] = withLength(m_means[label]);
    });
}

void MatcherVote::join(std::vector<WindowOutput>& outputs, const Sequence& sequence,
                       std::span<const Window> windows) const {
    constexpr float toLogits = 14; // gives cosines about the spread of the network's scores
    const Vectors embeddings = m_matcher.embed(sequence, windows);
    // Thousands of means do not fit in the processor's cache, so each is read once for all windows.
    for (std::size_t label = 0; label < outputs.front().scores.size(); ++label)
        for (std::size_t i = 0; i < outputs.size(); ++i)
            outputs[i].scores[label] =
                std::lerp(outputs[i].scores[label], toLogits * dot(m_means[label], embeddings[i]), m_weight);
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        std::vector<float>& joined = outputs[i].embedding =
            withLength(outputs[i].embedding, std::sqrt(1 - m_weight));
        std::ranges::copy(withLength(embeddings[i], std::sqrt(m_weight)), std::back_inserter(joined));
        std::vector<float>& scores = outputs[i].scores;
        float odds = 0;
        for (const float score : scores)
            odds += std::exp(score);
        for (float& score : scores)
            score -= std::log(odds);
    }
}

Calibration calibrateOnUnseen(const Run& run, const Snapshot& snapshot, const Vectors& embeddings) {
    const std::set<std::string> trained(run.classes.begin(), run.classes.end());
    std::map<std::string, int> numbers;
    std::vector<UnseenWalk> walks;
    for (std::size_t i = 0; i < embeddings.size(); ++i) {
        const std::string person = labelOf(snapshot.walks[i].labels, "person");
        if (person.empty() || trained.contains(person) || embeddings[i].empty() ||
            (numbers.size() == mostUnseenPeople && !numbers.contains(person)))
            continue;
        walks.push_back({numbers.try_emplace(person, int(numbers.size())).first->second, snapshot.walks[i].id.video,
                         embeddings[i]});
    }
    return Calibration::of({walks});
}

} // namespace amble
