#include "core/workflows/training/walk_sequences.h"

#include "core/base/hash.h"
#include "core/workflows/extraction/cache_upkeep.h"
#include "core/workflows/extraction/region_store.h"

namespace amble {

WalkSequences::WalkSequences(Project& project, const Snapshot& snapshot, const Recipe& recipe, Progress& progress)
    : m_cacheHold(holdCache(project)), m_windowing(recipe.windowing) {
    std::map<std::string, VideoRecord> current;
    for (const VideoRecord& video : project.videos())
        current[video.hash] = video;
    std::vector<RegionStore::Request> requests;
    for (const SnapshotWalk& walk : snapshot.walks) {
        if (requests.empty() || requests.back().video.id != walk.id.video) {
            VideoRecord video = snapshot.videos.at(walk.id.video);
            if (const auto moved = current.find(video.hash); moved != current.end()) {
                video.relativePath = moved->second.relativePath;
                video.absolutePath = moved->second.absolutePath;
            }
            requests.push_back({video});
        }
        requests.back().walks.push_back(walk.boxes);
    }
    const RegionStore store(project, recipe.representation);
    const auto problems = store.fill(std::move(requests), progress);
    for (const auto& [video, problem] : problems)
        progress.note(m_problems.emplace_back(problem));
    for (const SnapshotWalk& walk : snapshot.walks) {
        m_files.push_back(store.fileOf(snapshot.videos.at(walk.id.video), walk.boxes));
        m_steps.push_back(problems.contains(walk.id.video) ? 0 : Regions::open(m_files.back(), false).steps());
    }
}

int WalkSequences::frameOf(const Window& window) const {
    return regions(window.sequence).frames().at(window.start);
}

Sequence WalkSequences::load(int walk) const {
    const auto kept = std::make_shared<const Regions>(regions(walk));
    return {kept->values(), kept, kept->order()};
}

std::string WalkSequences::fingerprint() const {
    return Hash().add(bytesOf<int>(m_steps)).hex();
}

} // namespace amble
