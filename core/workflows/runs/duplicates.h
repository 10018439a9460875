#pragma once

#include "core/workflows/runs/snapshot.h"

#include <deque>

namespace amble {

/// Finds videos that are copies of each other in another encoding or size, by the routes of their walks. A copy
/// that is trimmed, cropped or at another rate is not found.
class DuplicateFinder {
public:
    /// Returns an earlier video of the same `kind` that has this walk too.
    std::optional<int> add(const VideoRecord& video, const Track& walk, const std::string& kind = {});

private:
    struct Route {
        int video = 0;
        std::map<int, Box> boxes; ///< In shares of the picture, at some frames.
    };
    std::map<std::pair<std::string, int>, std::deque<Route>> m_routes; ///< By kind and the video's length.
};

/// Gives the walks of duplicate videos that agree on the label `target` one number in `videos`. Returns how many
/// videos were joined to others.
int groupDuplicates(const Snapshot& snapshot, const std::string& target, std::vector<int>& videos);

} // namespace amble
