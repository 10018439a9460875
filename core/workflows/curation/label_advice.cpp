#include "core/workflows/curation/label_advice.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/statistics.h"
#include "core/evaluate/filter.h"
#include "core/workflows/training/matching.h"
#include "core/workflows/training/train.h"

#include <ranges>
#include <set>

namespace amble {
namespace {

/// The project's walks under two matchers. One is fitted on the labels, and so sees through clothes and views but
/// bends towards a wrong label. The other knows only which walks were filmed together.
struct Likeness {
    Likeness(Project& project, Snapshot taken, Progress& progress);

    [[nodiscard]] int videoOf(int walk) const { return snapshot.walks[walk].id.video; }

    Snapshot snapshot;
    std::vector<std::string> people;
    std::vector<int> personOf; ///< -1 without a label.
    Vectors embeddings;        ///< Of unit length; empty for a walk that is too short.
};

Likeness::Likeness(Project& project, Snapshot taken, Progress& progress)
    : snapshot(std::move(taken)), people(valuesOf(snapshot.items().labels, "person")),
      embeddings(snapshot.walks.size()) {
    const Recipe recipe = recipeFor(project, {});
    const WalkSequences sequences(project, snapshot, recipe, progress);
    const auto load = [&](int walk) { return sequences.load(walk); };
    std::map<std::pair<int, int>, int> takes;
    std::array<std::vector<int>, 2> groups;
    std::vector<Window> windows;
    for (int walk = 0; walk < std::ssize(snapshot.walks); ++walk) {
        const auto named =
            std::ranges::lower_bound(people, labelOf(snapshot.walks[walk].labels, "person"), naturalLess);
        personOf.push_back(snapshot.walks[walk].labels.contains("person") ? int(named - people.begin()) : -1);
        const int alone = int(people.size()) + walk;
        groups[0].push_back(personOf.back() < 0 ? alone : personOf.back());
        groups[1].push_back(takes.try_emplace({videoOf(walk), groups[0].back()}, int(takes.size())).first->second);
        std::ranges::copy(sequences.windows(walk, groups[0].back()), std::back_inserter(windows));
    }
    if (windows.size() < 2)
        return;

    progress.begin(phrase("Comparing the walks"), std::ssize(embeddings));
    const CycleSamples samples(load, windowsToFit(windows, 0), recipe.matcher, snapshot.allSilhouettes(), 0,
                               progress);
    std::array<std::optional<Matcher>, 2> matchers;
    parallelFor(matchers.size(), coreCount(), [&](std::size_t i, int) {
        std::vector<int> sampled;
        for (const Window& window : samples.windows())
            sampled.push_back(groups[i][window.sequence]);
        matchers[i].emplace(samples, sampled);
    });
    parallelFor(embeddings.size(), coreCount(), [&](std::size_t walk, int) {
        for (const auto& matcher : matchers)
            if (const auto own = sequences.windows(int(walk), 0); matcher && !own.empty())
                std::ranges::copy(withLength(meanOf(matcher->embed(load(int(walk)), own)), std::sqrt(0.5F)),
                                  std::back_inserter(embeddings[walk]));
        progress.advance();
    });
}

/// The sum of each person's embeddings.
Vectors sumsOf(const Likeness& likeness) {
    Vectors sums(likeness.people.size());
    for (std::size_t walk = 0; walk < likeness.embeddings.size(); ++walk)
        if (likeness.personOf[walk] >= 0)
            addTo(sums[likeness.personOf[walk]], likeness.embeddings[walk]);
    return sums;
}

std::vector<float> scoresOf(const std::vector<float>& embedding, const Vectors& sums) {
    return sums |
           std::views::transform([&](const auto& sum) { return sum.empty() ? -1 : similarity(embedding, sum); }) |
           std::ranges::to<std::vector>();
}

/// The middle and the deviation of the similarity of two walks drawn at random. Most such pairs are of different
/// people.
std::pair<float, float> usualSimilarity(const Vectors& embeddings) {
    Random random(0);
    std::vector<float> scores;
    for (int i = 0; i < 4000; ++i) {
        const auto& a = embeddings[random.below(int(embeddings.size()))];
        if (const auto& b = embeddings[random.below(int(embeddings.size()))]; &a != &b && !a.empty() && !b.empty())
            scores.push_back(dot(a, b));
    }
    // The lower half shows the spread without the pairs of one person.
    const float middle = median(scores);
    return {middle, middle - quantile(scores, 0.16)};
}

/// Joins the two most alike groups, by the mean similarity of their walks, for as long as that is unusual.
std::vector<std::vector<int>> cluster(const std::vector<int>& walks, const Vectors& embeddings, float least,
                                      Progress& progress) {
    std::vector<std::vector<int>> groups;
    Vectors means;
    std::vector<std::tuple<float, std::size_t, std::size_t>> pairs;
    for (const int walk : walks) {
        progress.check();
        for (std::size_t other = 0; other < means.size(); ++other)
            if (const float score = dot(embeddings[walk], means[other]); score >= least)
                pairs.emplace_back(score, other, means.size());
        groups.push_back({walk});
        means.push_back(embeddings[walk]);
    }
    std::ranges::sort(pairs, std::greater());
    std::vector<std::size_t> home(walks.size());
    std::ranges::iota(home, 0);
    for (const auto& [score, first, second] : pairs) {
        const auto [a, b] = std::pair(home[first], home[second]);
        if (a == b || dot(means[a], means[b]) < least * float(groups[a].size() * groups[b].size()))
            continue;
        addTo(means[a], means[b]);
        std::ranges::copy(std::exchange(groups[b], {}), std::back_inserter(groups[a]));
        std::ranges::replace(home, b, a);
    }
    std::erase(groups, std::vector<int>());
    std::ranges::stable_sort(groups, std::greater(), &std::vector<int>::size);
    return groups;
}

Suggestion suggestionOf(const Likeness& likeness, std::vector<int> walks, int person,
                        const std::vector<float>& towards) {
    const auto score = [&](int walk) { return similarity(likeness.embeddings[walk], towards); };
    std::ranges::stable_sort(walks, std::greater(), score);
    Suggestion suggestion{.person = person < 0 ? "" : likeness.people[person]};
    for (const int walk : walks) {
        suggestion.walks.push_back(likeness.snapshot.walks[walk].id);
        suggestion.score += score(walk) / float(walks.size());
    }
    float best = -1;
    for (std::size_t walk = 0; person >= 0 && walk < likeness.embeddings.size(); ++walk)
        if (const auto& other = likeness.embeddings[walk]; likeness.personOf[walk] == person && !other.empty())
            if (const float alike = dot(other, likeness.embeddings[walks.front()]); alike > best)
                std::tie(best, suggestion.example) = std::pair(alike, likeness.snapshot.walks[walk].id);
    return suggestion;
}

} // namespace

std::vector<Finding> doubtLabels(Project& project, Progress& progress) {
    const Catalogue catalogue = project.catalogue();
    if (const SplitItems items = splitItemsOf(catalogue);
        items.labels.size() > mostWalksToAdviseOn || valuesOf(items.labels, "person").size() < 2)
        return {};
    const Likeness likeness(project, Snapshot::of(project), progress);
    const Vectors sums = sumsOf(likeness);

    // A label that the video gives is right or wrong for all its walks, so they are judged together.
    std::map<WalkId, std::vector<int>> units;
    std::map<std::pair<int, int>, std::vector<float>> takes;
    for (int walk = 0; walk < std::ssize(likeness.embeddings); ++walk)
        if (const WalkId id = likeness.snapshot.walks[walk].id;
            likeness.personOf[walk] >= 0 && !likeness.embeddings[walk].empty() && catalogue.contains(id)) {
            units[{id.video, catalogue.walk(id).labels.contains("person") ? id.number : 0}].push_back(walk);
            addTo(takes[{id.video, likeness.personOf[walk]}], likeness.embeddings[walk]);
        }
    std::vector<Finding> findings;
    for (const auto& [unit, walks] : units) {
        progress.check();
        const int person = likeness.personOf[walks.front()];
        const SnapshotWalk& first = likeness.snapshot.walks[walks.front()];
        std::vector<float> embedding;
        for (const int walk : walks)
            addTo(embedding, likeness.embeddings[walk], 1 / float(walks.size()));
        // Walks of its own video would vouch for any label that they share.
        std::vector<float> elsewhere = sums[person];
        addTo(elsewhere, takes.at({unit.video, person}), -1);
        if (dot(elsewhere, elsewhere) < 0.01F || std::ranges::any_of(walks, [&](int walk) {
                return catalogue.walk(likeness.snapshot.walks[walk].id).reviewed;
            }))
            continue;
        std::vector<float> scores = scoresOf(embedding, sums);
        scores[person] = -1;
        const auto other = std::ranges::max_element(scores);
        const float own = similarity(embedding, elsewhere);
        if (const float lead = *other - own; lead > (walks.size() > 1 ? 0 : 0.06F))
            findings.push_back(
                {first.id, Doubt::Label, std::min(0.99F, 0.75F + lead),
                 first.frames.first + first.frames.count() / 2,
                 phrase("{} {}, but walks like {} ({:.2f} against {:.2f})",
                        unit.number == 0 ? phrase("The video is labelled") : phrase("Labelled"),
                        likeness.people[person], likeness.people[other - scores.begin()], *other, own)});
    }
    return findings;
}

std::vector<Suggestion> suggestLabels(Project& project, Progress& progress) {
    const SplitItems items = splitItemsOf(project.catalogue());
    if (std::ranges::all_of(items.labels, [](const Labels& labels) { return labels.contains("person"); }))
        return {};
    if (items.labels.size() > mostWalksToAdviseOn)
        throw Error(Fault::Usage, "Names are suggested for up to {} walks, and the project has {}.",
                    mostWalksToAdviseOn, items.labels.size());
    const Likeness likeness(project, Snapshot::of(project), progress);
    const Vectors sums = sumsOf(likeness);
    const auto [middle, deviation] = usualSimilarity(likeness.embeddings);
    // A wrong name is seen at a glance, but a stray walk in a group is not.
    const float toGroup = middle + 3.5F * deviation;
    const float toName = middle + 2.5F * deviation;
    std::vector<int> unlabelled;
    for (int walk = 0; walk < std::ssize(likeness.embeddings); ++walk)
        if (likeness.personOf[walk] < 0 && !likeness.embeddings[walk].empty())
            unlabelled.push_back(walk);

    std::vector<Suggestion> suggestions;
    std::map<int, std::vector<int>> named;
    for (const std::vector<int>& group : cluster(unlabelled, likeness.embeddings, toGroup, progress)) {
        std::vector<float> mean;
        for (const int walk : group)
            addTo(mean, likeness.embeddings[walk]);
        const std::vector<float> scores = scoresOf(mean, sums);
        const auto best = std::ranges::max_element(scores);
        if (best != scores.end() && *best >= toName)
            std::ranges::copy(group, std::back_inserter(named[int(best - scores.begin())]));
        else
            suggestions.push_back(suggestionOf(likeness, group, -1, mean));
    }
    for (const auto& [person, walks] : named)
        suggestions.push_back(suggestionOf(likeness, walks, person, sums[person]));
    std::ranges::stable_sort(suggestions, std::greater(),
                             [](const Suggestion& each) { return each.person.empty() ? -1 : each.score; });
    return suggestions;
}

} // namespace amble
