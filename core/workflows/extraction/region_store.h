#pragma once

#include "core/base/progress.h"
#include "core/methods/registry.h"
#include "core/workflows/extraction/video_tasks.h"
#include "core/workflows/library/waiting_reader.h"

#include <span>

namespace amble {

/// One representation of a project's walks, in its cache. A file is named by a hash of the video, the boxes and the
/// settings, so an edit costs one walk and nothing is ever out of date.
class RegionStore {
public:
    RegionStore(const Project& project, Method<Representation> method);

    [[nodiscard]] Path fileOf(const VideoRecord& video, const Track& walk) const;
    /// Whether the file is named as those are.
    static bool isRegions(const Path& file);
    /// The walks whose files are absent or damaged.
    [[nodiscard]] std::vector<Track> missing(const VideoRecord& video, std::vector<Track> walks) const;

    /// A task that stores the regions of the walks that `chooseWalks` gives. It refers to this store and to
    /// `video`.
    [[nodiscard]] VideoTask taskFor(const VideoRecord& video, decltype(VideoTask::chooseWalks) chooseWalks) const;

    struct Request {
        VideoRecord video;
        std::vector<Track> walks;
    };
    /// Computes what is missing. Returns the problem of each video that could not be read, by the video's id.
    std::map<int, std::string> fill(std::vector<Request> requests, Progress& progress) const;
    /// One walk's regions, computed now if need be. Where the regions of its boxes `before` an edit are cached,
    /// only the steps that differ are computed, from `reader` if there is one.
    Regions get(const VideoRecord& video, const Track& walk, Progress& progress, const Track& before = {},
                WaitingReader* reader = nullptr) const;

private:
    /// None where the video has no methods of its own.
    [[nodiscard]] std::optional<Method<Representation>> ownMethodOf(const VideoRecord& video) const;

    const Project& m_project;
    Method<Representation> m_method;
};

} // namespace amble
