#pragma once

#include "core/evaluate/split.h"
#include "core/project/project.h"

namespace amble {

struct SnapshotWalk {
    WalkId id;
    FrameRange frames;
    Labels labels;
    Side side = Side::Unused;
    Track boxes; ///< Empty where the snapshot was read without boxes.
};

/// The walks that are not excluded, as they were at one moment. A run works on this, whatever is edited meanwhile.
struct Snapshot {
    static Snapshot of(Project& project);

    /// The same for the same videos, boxes and labels.
    [[nodiscard]] std::string fingerprint() const;
    [[nodiscard]] SplitItems items() const;
    [[nodiscard]] bool allSilhouettes() const {
        return std::ranges::all_of(walks,
                                   [&](const SnapshotWalk& walk) { return videos.at(walk.id.video).silhouettes; });
    }

    void save(const Path& folder) const;
    static Snapshot load(const Path& folder, bool withBoxes);

    std::map<int, VideoRecord> videos;
    std::vector<SnapshotWalk> walks;
};

/// The walks that are not excluded, in a snapshot's order, so that a preview of a split is the split.
SplitItems splitItemsOf(const Catalogue& catalogue);

} // namespace amble
