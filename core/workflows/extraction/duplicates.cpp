#include "core/workflows/extraction/duplicates.h"

#include "core/base/hash.h"
#include "core/vision/regions/copy_search.h"
#include "core/vision/regions/frame_differences.h"
#include "core/workflows/extraction/cache_upkeep.h"
#include "core/workflows/extraction/copy_cache.h"
#include "core/workflows/extraction/region_store.h"

namespace amble {
namespace {

/// Raise it when a change makes the search find other pairs, so that cached results are dropped.
constexpr int copySearchVersion = 1;

void addDuplicates(std::vector<Duplicate>& duplicates, const Project& project, const Snapshot& snapshot,
                   bool silhouettes, Progress& progress) {
    std::vector<int> chosen;
    std::vector<RegionStore::Request> requests;
    for (int place = 0; place < std::ssize(snapshot.walks); ++place) {
        const SnapshotWalk& walk = snapshot.walks[place];
        const VideoRecord& video = snapshot.videos.at(walk.id.video);
        if (video.silhouettes != silhouettes)
            continue;
        if (requests.empty() || requests.back().video.id != video.id)
            requests.push_back({video});
        requests.back().walks.push_back(walk.boxes);
        chosen.push_back(place);
    }
    if (requests.size() < 2)
        return;
    const RegionStore store(project, duplicateRegions(silhouettes));
    const auto unreadable = store.fill(std::move(requests), progress);
    std::erase_if(chosen, [&](int place) { return unreadable.contains(snapshot.walks[place].id.video); });

    const auto fileOf = [&](int place) {
        const SnapshotWalk& walk = snapshot.walks[place];
        return store.fileOf(snapshot.videos.at(walk.id.video), walk.boxes);
    };
    WalkCollection walks{.regions = [&](int number) { return Regions::open(fileOf(chosen[number]), false); }};
    walks.boxes = [&](int number) -> const Track& { return snapshot.walks[chosen[number]].boxes; };
    Hash searched;
    searched.addValue(copySearchVersion);
    for (const int place : chosen) {
        walks.videos.push_back(snapshot.walks[place].id.video);
        searched.add(toText(fileOf(place).lexically_relative(project.cacheFolder()))); // named by its contents
    }
    const Path cache =
        project.cacheFolder() / (silhouettes ? "copied-silhouettes.safetensors" : "copied-videos.safetensors");
    auto pairs = cachedCopies(cache, searched.hex(), int(chosen.size()));
    if (!pairs) {
        pairs = silhouettes ? findCopiedSilhouettes(walks, progress) : findCopiedWalks(walks, progress);
        cacheCopies(cache, searched.hex(), *pairs);
    }
    for (const auto& [walk, original] : *pairs)
        duplicates.push_back({chosen[walk], chosen[original]});
}

} // namespace

Method<Representation> duplicateRegions(bool silhouettes) {
    Settings aligned({}, {{"kind", "silhouettes"}, {"rows", 32}, {"columns", 22}});
    return silhouettes ? readRepresentation(aligned)
                       : Method<Representation>{"frame differences 2", {}, makeFrameDifferences};
}

std::vector<Duplicate> findDuplicates(const Project& project, const Snapshot& snapshot, Progress& progress) {
    const auto hold = holdCache(project);
    std::vector<Duplicate> duplicates;
    for (const bool silhouettes : {false, true})
        addDuplicates(duplicates, project, snapshot, silhouettes, progress);
    return duplicates;
}

int groupDuplicates(const std::vector<Duplicate>& duplicates, std::vector<int>& videos) {
    std::map<int, int> joinedTo;
    const auto root = [&](int video) {
        while (joinedTo.contains(video))
            video = joinedTo.at(video);
        return video;
    };
    for (const auto& [walk, original] : duplicates)
        if (const auto [low, high] = std::minmax({root(videos[walk]), root(videos[original])}); low != high)
            joinedTo[high] = low;
    std::ranges::transform(videos, videos.begin(), root);
    return int(joinedTo.size());
}

} // namespace amble
