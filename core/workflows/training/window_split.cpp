#include "core/workflows/training/window_split.h"

#include "core/base/error.h"

#include <set>

namespace amble {

WindowSplit splitWindows(const Snapshot& snapshot, const WalkSequences& sequences, const Run& run) {
    std::map<std::string, int> classNumbers;
    for (const std::string& name : run.classes)
        classNumbers.emplace(name, int(classNumbers.size()));

    std::vector<Window> all;
    std::vector<Side> sides;
    SplitItems items;
    const bool drawn = run.split.grouping == Grouping::LeakyWindows;
    for (int i = 0; i < std::ssize(snapshot.walks); ++i) {
        const SnapshotWalk& walk = snapshot.walks[i];
        const auto number = classNumbers.find(labelOf(walk.labels, run.split.target));
        for (const Window& window : sequences.windows(i, number == classNumbers.end() ? -1 : number->second)) {
            all.push_back(window);
            sides.push_back(walk.side);
            if (drawn) {
                items.labels.push_back(walk.labels);
                items.videos.push_back(walk.id.video);
            }
        }
    }
    if (drawn && !all.empty())
        sides = makeSplit(items, run.split).sides;

    WindowSplit split{.tested = std::vector<std::vector<Window>>(snapshot.walks.size())};
    std::set<int> trained;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (sides[i] == Side::Test) {
            split.tested[all[i].sequence].push_back(all[i]);
        } else if (sides[i] == Side::Validation && all[i].label >= 0) {
            split.validation.push_back(all[i]);
        } else if (sides[i] == Side::Train && all[i].label >= 0) {
            split.training.push_back(all[i]);
            trained.insert(all[i].label);
        }
    }
    if (trained.size() < run.split.leastClasses)
        throw Error(Fault::Usage,
                    "Fewer than two values of {} have a training walk that is readable and long enough for the "
                    "recipe {}. Add longer walks, or lower windows.length.",
                    run.split.target, run.recipe);
    return split;
}

} // namespace amble
