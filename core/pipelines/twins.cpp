#include "core/pipelines/twins.h"

namespace amble {

std::optional<int> Twins::add(const VideoRecord& video, const Track& walk, const std::string& kind) {
    constexpr std::size_t mostCompared = 200;
    Route route{video.id, walk.frames()};
    const auto [width, height] = std::pair(float(video.width), float(video.height));
    for (int i = 1; i < 6; ++i) {
        const Box& box = walk.at(walk.first + route.frames.count() * i / 6).box;
        route.boxes.push_back({box.x / width, box.y / height, box.width / width, box.height / height});
    }
    // Silhouettes often come centred, so that all their boxes are alike. Theirs must be equal.
    const auto alike = [&](const Box& a, const Box& b) {
        return video.silhouettes ? a == b : overlap(a, b) > 0.8F;
    };
    std::deque<Route>& earlier = m_routes[{kind, video.frames}];
    const auto twin = std::ranges::find_if(earlier, [&](const Route& other) {
        return other.video != video.id && route.frames.within(other.frames).count() > 0.9 * route.frames.count() &&
               std::ranges::equal(route.boxes, other.boxes, alike);
    });
    const std::optional<int> found = twin == earlier.end() ? std::nullopt : std::optional(twin->video);
    if (earlier.size() == mostCompared)
        earlier.pop_front();
    earlier.push_back(std::move(route));
    return found;
}

int joinTwins(const Snapshot& snapshot, const std::string& target, std::vector<int>& videos) {
    Twins twins;
    std::map<int, int> originals;
    for (const SnapshotWalk& walk : snapshot.walks)
        if (const auto twin =
                twins.add(snapshot.videos.at(walk.id.video), walk.boxes, labelOf(walk.labels, target)))
            originals.try_emplace(walk.id.video, originals.contains(*twin) ? originals.at(*twin) : *twin);
    for (int& video : videos)
        video = originals.contains(video) ? originals.at(video) : video;
    return int(originals.size());
}

} // namespace amble
