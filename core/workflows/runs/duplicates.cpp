#include "core/workflows/runs/duplicates.h"

namespace amble {

std::optional<int> DuplicateFinder::add(const VideoRecord& video, const Track& walk, const std::string& kind) {
    constexpr std::size_t mostCompared = 200;
    constexpr int interval = 8;
    Route route{video.id};
    const auto [width, height] = std::pair(float(video.width), float(video.height));
    for (int frame = (walk.first + interval - 1) / interval * interval; frame <= walk.frames().last;
         frame += interval) {
        const Box& box = walk.at(frame).box;
        route.boxes[frame] = {box.x / width, box.y / height, box.width / width, box.height / height};
    }
    const auto isCopy = [&](const Route& other) {
        // Silhouettes often come centred, so that all their boxes are alike. Theirs must be equal.
        const auto alike = std::ranges::count_if(route.boxes, [&](const auto& entry) {
            const auto same = other.boxes.find(entry.first);
            return same != other.boxes.end() &&
                   (video.silhouettes ? same->second == entry.second : iou(same->second, entry.second) > 0.8F);
        });
        return other.video != video.id && alike >= 2 &&
               double(alike) > 0.7 * double(std::max(route.boxes.size(), other.boxes.size()));
    };
    std::deque<Route>& earlier = m_routes[{kind, video.frames}];
    const auto duplicate = std::ranges::find_if(earlier, isCopy);
    const std::optional<int> found = duplicate == earlier.end() ? std::nullopt : std::optional(duplicate->video);
    if (earlier.size() == mostCompared)
        earlier.pop_front();
    earlier.push_back(std::move(route));
    return found;
}

int groupDuplicates(const Snapshot& snapshot, const std::string& target, std::vector<int>& videos) {
    DuplicateFinder duplicates;
    std::map<int, int> originals;
    for (const SnapshotWalk& walk : snapshot.walks)
        if (const auto duplicate =
                duplicates.add(snapshot.videos.at(walk.id.video), walk.boxes, labelOf(walk.labels, target)))
            originals.try_emplace(walk.id.video,
                                  originals.contains(*duplicate) ? originals.at(*duplicate) : *duplicate);
    for (int& video : videos)
        video = originals.contains(video) ? originals.at(video) : video;
    return int(originals.size());
}

} // namespace amble
