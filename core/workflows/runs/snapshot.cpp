#include "core/workflows/runs/snapshot.h"

#include "core/base/hash.h"
#include "core/base/safetensors.h"
#include "core/system/compression.h"
#include "core/workflows/runs/json_file.h"

namespace amble {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(VideoRecord, id, name, hash, relativePath, absolutePath, stamp,
                                                silhouettes, frames, width, height, fps, rateSource, extractedWith,
                                                ownMask, ownFlow)

namespace {

constexpr auto walksFile = "walks.json";
constexpr auto boxesFile = "boxes.safetensors";

void readBoxes(Snapshot& snapshot, const Path& file) {
    const std::string bytes = readFile(file);
    Safetensors stored = Safetensors::decode(bytes, toText(file));
    const auto decompressed = decompressedFile(stored, toText(file)); // from format 5 on
    const auto boxes = (decompressed ? TensorView{.bytes = *decompressed} : stored.tensors["boxes"]).copy<Box>();
    auto next = boxes.begin();
    for (SnapshotWalk& walk : snapshot.walks) {
        if (boxes.end() - next < walk.frames.count())
            throw Error(Fault::BadInput, "{} has too few boxes for the run's walks.", toText(file));
        walk.boxes.first = walk.frames.first;
        for (int i = 0; i < walk.frames.count(); ++i)
            walk.boxes.boxes.push_back({*next++});
    }
}

} // namespace

Snapshot Snapshot::of(Project& project) {
    Snapshot snapshot;
    for (const VideoRecord& video : project.videos()) {
        snapshot.videos[video.id] = video;
        const Annotation annotation = project.annotation(video.id);
        for (const auto& [number, walk] : annotation.walks)
            if (!walk.excluded)
                snapshot.walks.push_back({.id = {video.id, number},
                                          .frames = walk.frames,
                                          .labels = mergedLabels(annotation.labels, walk.labels),
                                          .boxes = annotation.boxesOf(walk)});
    }
    std::ranges::stable_sort(snapshot.walks, {},
                             [](const SnapshotWalk& walk) { return std::pair(walk.id.video, walk.frames.first); });
    return snapshot;
}

std::string Snapshot::fingerprint() const {
    Hash hash;
    for (const SnapshotWalk& walk : walks) {
        const VideoRecord& video = videos.at(walk.id.video);
        hash.add(video.hash)
            .addValue(video.fps)
            .addValue(walk.frames)
            .add(describe(walk.labels) + video.ownMask + video.ownFlow);
        for (const TrackBox& box : walk.boxes.boxes)
            hash.addValue(box.box);
    }
    return hash.hex();
}

SplitItems Snapshot::items() const {
    SplitItems items;
    for (const SnapshotWalk& walk : walks) {
        items.labels.push_back(walk.labels);
        items.videos.push_back(walk.id.video);
    }
    return items;
}

SplitItems splitItemsOf(const Catalogue& catalogue) {
    SplitItems items;
    for (const WalkId id : catalogue.walks())
        if (!catalogue.walk(id).excluded) {
            items.labels.push_back(catalogue.labels(id));
            items.videos.push_back(id.video);
        }
    return items;
}

void Snapshot::save(const Path& folder) const {
    nlohmann::json document{{"videos", nlohmann::json::array()}, {"walks", nlohmann::json::array()}};
    for (const auto& [id, video] : videos)
        document["videos"].push_back(video);
    std::vector<Box> boxes;
    for (const SnapshotWalk& walk : walks) {
        document["walks"].push_back({{"video", walk.id.video},
                                     {"number", walk.id.number},
                                     {"first_frame", walk.frames.first},
                                     {"last_frame", walk.frames.last},
                                     {"labels", walk.labels},
                                     {"side", walk.side}});
        for (const TrackBox& box : walk.boxes.boxes)
            boxes.push_back(box.box);
    }
    writeJsonFile(folder / walksFile, document);
    writeFile(folder / boxesFile, compressedFile(bytesOf<Box>(boxes)));
}

Snapshot Snapshot::load(const Path& folder, bool withBoxes) {
    Snapshot snapshot;
    readJsonFile(folder / walksFile, [&](const nlohmann::json& document) {
        for (const auto& video : document.at("videos"))
            snapshot.videos[video.at("id")] = video.get<VideoRecord>();
        for (const auto& walk : document.at("walks")) {
            snapshot.walks.push_back({{walk.at("video"), walk.at("number")},
                                      {walk.at("first_frame"), walk.at("last_frame")},
                                      walk.at("labels"),
                                      walk.at("side")});
            if (!snapshot.videos.contains(snapshot.walks.back().id.video))
                throw Error(Fault::BadInput, "{} is damaged: a walk has no video.", toText(folder / walksFile));
        }
    });
    if (withBoxes)
        readBoxes(snapshot, folder / boxesFile);
    return snapshot;
}

} // namespace amble
