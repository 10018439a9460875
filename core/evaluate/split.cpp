#include "core/evaluate/split.h"

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/evaluate/filter.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace amble {
namespace {

using Group = std::vector<int>;
using Counts = std::map<std::string, int>;

/// Sets of items that must stay together.
std::vector<Group> groupsOf(const SplitItems& items, const SplitOptions& options) {
    std::vector<int> parent(items.labels.size());
    std::ranges::iota(parent, 0);
    const auto root = [&](int item) {
        while (parent[item] != item)
            item = parent[item] = parent[parent[item]];
        return item;
    };
    std::map<int, int> firstOfVideo;
    std::map<std::string, int> firstOfPerson;
    for (int item = 0; item < int(parent.size()) && options.grouping == Grouping::Honest; ++item) {
        parent[root(item)] = root(firstOfVideo.try_emplace(items.videos[item], item).first->second);
        if (const std::string person = labelOf(items.labels[item], "person");
            options.target != "person" && !person.empty()) {
            const int other = root(firstOfPerson.try_emplace(person, item).first->second);
            parent[root(item)] = other;
        }
    }
    std::vector<Group> groups(parent.size());
    for (int item = 0; item < int(parent.size()); ++item)
        groups[root(item)].push_back(item);
    std::erase(groups, Group());
    Random(options.seed).shuffle(groups);
    return groups;
}

class Splitter {
public:
    Splitter(const SplitItems& items, const SplitOptions& options)
        : m_items(items), m_options(options), m_groups(groupsOf(items, options)) {}

    Split run() {
        const Filter test(m_options.testWhere);
        const Filter train(m_options.trainWhere);
        test.requireKnown(m_items.labels);
        train.requireKnown(m_items.labels);
        for (const Labels& labels : m_items.labels) {
            const bool labelled = labels.contains(m_options.target);
            m_split.unlabelled += labelled ? 0 : 1;
            const Side side = labelled && train.passes(labels) ? Side::Train : Side::Unused;
            m_split.sides.push_back(labelled && !test.empty() && test.passes(labels) ? Side::Test : side);
        }
        if (!test.empty())
            withholdFromTraining();
        else if (m_options.folds > 1)
            takeFold();
        else if (m_options.tests())
            holdOut(Side::Test, m_options.testShare, m_items.labels.size());
        holdOut(Side::Validation, m_options.validationShare,
                std::size_t(std::ceil(m_options.validationShare * m_split.count(Side::Train))));
        summarise();
        return m_split;
    }

private:
    [[nodiscard]] Counts countsOf(const Group& group, Side side) const {
        Counts counts;
        for (const int item : group)
            if (m_split.sides[item] == side)
                ++counts[m_items.labels[item].at(m_options.target)];
        return counts;
    }

    [[nodiscard]] Counts totals(Side side) const {
        Group all(m_split.sides.size());
        std::ranges::iota(all, 0);
        return countsOf(all, side);
    }

    int moveFromTraining(const Group& group, Side side) {
        int moved = 0;
        for (const int item : group)
            if (m_split.sides[item] == Side::Train) {
                m_split.sides[item] = side;
                ++moved;
            }
        return moved;
    }

    void withholdFromTraining() {
        for (const Group& group : m_groups)
            if (!countsOf(group, Side::Test).empty())
                m_split.withheld += moveFromTraining(group, Side::Unused);
    }

    /// Moves whole groups until each class has about its share, or `most` items have moved. Every class keeps
    /// something to train on.
    void holdOut(Side side, double share, std::size_t most) {
        const Counts total = totals(Side::Train);
        Counts held;
        std::size_t moved = 0;
        for (const Group& group : m_groups) {
            bool wanted = false;
            bool spare = true;
            const Counts counts = countsOf(group, Side::Train);
            for (const auto& [name, count] : counts) {
                wanted = wanted || held[name] == 0 || held[name] + count / 2.0 <= share * total.at(name);
                spare = spare && held[name] + count < total.at(name);
            }
            if (!wanted || !spare || moved >= most)
                continue;
            moved += moveFromTraining(group, side);
            for (const auto& [name, count] : counts)
                held[name] += count;
        }
    }

    /// Deals each group to the fold that has least of its classes, and then least of all.
    void takeFold() {
        std::vector<Counts> folds(m_options.folds);
        std::vector<int> sizes(m_options.folds);
        for (const Group& group : m_groups) {
            const Counts counts = countsOf(group, Side::Train);
            std::vector<std::pair<int, int>> loads;
            for (int fold = 0; fold < m_options.folds; ++fold) {
                loads.emplace_back(0, sizes[fold]);
                for (const auto& [name, count] : counts)
                    loads.back().first += folds[fold][name];
            }
            const auto fold = std::ranges::min_element(loads) - loads.begin();
            for (const auto& [name, count] : counts) {
                folds[fold][name] += count;
                sizes[fold] += count;
            }
            if (fold == m_options.fold)
                moveFromTraining(group, Side::Test);
        }
    }

    void summarise() {
        const Counts trained = totals(Side::Train);
        const Counts tested = totals(Side::Test);
        for (const auto& [name, count] : trained) {
            m_split.classes.push_back(name);
            if (!tested.contains(name))
                m_split.onlyTrained.push_back(name);
        }
        std::ranges::sort(m_split.classes, naturalLess);
        for (const auto& [name, count] : tested)
            if (!trained.contains(name))
                m_split.onlyTested.push_back(name);
        std::map<int, std::set<bool>> sidesOfVideo;
        for (std::size_t item = 0; item < m_split.sides.size(); ++item)
            if (m_split.sides[item] != Side::Unused)
                sidesOfVideo[m_items.videos[item]].insert(m_split.sides[item] == Side::Test);
        m_split.leakingVideos =
            int(std::ranges::count_if(sidesOfVideo, [](const auto& video) { return video.second.size() > 1; }));
    }

    const SplitItems& m_items;
    const SplitOptions& m_options;
    std::vector<Group> m_groups;
    Split m_split;
};

} // namespace

const std::vector<std::string>& groupingNames() {
    static const std::vector<std::string> names{"honest", "leaky-walks", "leaky-windows"};
    return names;
}

Grouping groupingNamed(const std::string& name) {
    const auto found = std::ranges::find(groupingNames(), lowerAscii(name));
    if (found == groupingNames().end())
        throw Error(Fault::Usage, "There is no split '{}'.{}", name, offerNames(name, groupingNames()));
    return Grouping(found - groupingNames().begin());
}

int Split::count(Side side) const {
    return int(std::ranges::count(sides, side));
}

std::vector<Remark> Split::remarks(const SplitOptions& options) const {
    using enum Remark::Kind;
    std::vector<Remark> remarks{{VideosLeak, leakingVideos},
                                {Withheld, withheld, options.target},
                                {Unlabelled, unlabelled, options.target},
                                {OnlyTested, int(onlyTested.size()), options.target, onlyTested},
                                {OnlyTrained, options.folds < 2 && options.tests() ? int(onlyTrained.size()) : 0,
                                 options.target, onlyTrained}};
    std::erase_if(remarks, [](const Remark& remark) { return remark.count == 0; });
    return remarks;
}

void Split::requireUsable(const SplitOptions& options) const {
    if (sides.empty())
        throw Error(Fault::Usage, "The project has no walks. Import videos and extract them first.");
    if (unlabelled == int(sides.size()))
        throw Error(Fault::Usage,
                    "No walk has the label '{}'. Label the walks, import them again with a pattern, or choose "
                    "another target.",
                    options.target);
    if (count(Side::Train) == 0)
        throw Error(Fault::Usage, "Nothing is left to train on{}. Put fewer walks on the test side.",
                    withheld > 0
                        ? phrase(": every other walk shares a {} with the test side", describeGroup(options.target))
                        : "");
    if (classes.size() < options.leastClasses)
        throw Error(Fault::Usage, "The training side has only one {} ({}). Add or label walks of at least two.",
                    options.target, classes.front());
    if (count(Side::Test) == 0 && options.tests())
        throw Error(
            Fault::Usage, "Nothing is on the test side. {}",
            options.testWhere.empty()
                ? phrase("Each {} needs walks from more than one {}; add some, or accept the split leaky-walks.",
                         options.target, describeGroup(options.target))
                : phrase("No labelled walk has {}.", options.testWhere));
}

Split makeSplit(const SplitItems& items, const SplitOptions& options) {
    if (std::isnan(options.testShare) || options.testShare < 0 || options.testShare >= 1)
        throw Error(Fault::Usage, "The test share must lie between 0 and 1.");
    return Splitter(items, options).run();
}

} // namespace amble
