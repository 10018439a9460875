#include "core/workflows/extraction/region_store.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/system/files.h"
#include "core/vision/regions/region_stream.h"
#include "core/workflows/library/open_video.h"

namespace amble {

RegionStore::RegionStore(const Project& project, Method<Representation> method)
    : m_project(project), m_method(std::move(method)) {}

std::optional<Method<Representation>> RegionStore::ownMethodOf(const VideoRecord& video) const {
    if (video.ownMask.empty() && video.ownFlow.empty())
        return {};
    return withMethods(m_method, video.ownMask, video.ownFlow);
}

Path RegionStore::fileOf(const VideoRecord& video, const Track& walk) const {
    const auto own = ownMethodOf(video);
    Hash hash;
    // OpenCV's versions round differently.
    hash.add(CV_VERSION).add(own ? own->name : m_method.name).addValue(video.fps).addValue(walk.first);
    for (const TrackBox& box : walk.boxes)
        hash.addValue(box.box);
    return m_project.cacheFolder(video) / ("regions-" + hash.hex() + ".safetensors");
}

bool RegionStore::isRegions(const Path& file) {
    return toText(file.filename()).starts_with("regions-") && file.extension() == ".safetensors";
}

std::vector<Track> RegionStore::missing(const VideoRecord& video, std::vector<Track> walks) const {
    std::erase_if(walks, [&](const Track& walk) {
        try {
            Regions::open(fileOf(video, walk), true);
            return true;
        } catch (const Error&) {
            return false;
        }
    });
    return walks;
}

VideoTask RegionStore::taskFor(const VideoRecord& video, decltype(VideoTask::chooseWalks) chooseWalks) const {
    return {video.name, [this, &video](int threads) { return openFootage(m_project, video, threads); },
            std::move(chooseWalks),
            [this, &video](std::size_t, const Track& walk, const VideoInfo&, const std::string& bytes) {
                writeCacheFile(fileOf(video, walk), bytes);
            },
            ownMethodOf(video)};
}

std::map<int, std::string> RegionStore::fill(std::vector<Request> requests, Progress& progress) const {
    parallelFor(requests.size(), coreCount(), [&](std::size_t i, int) {
        progress.check();
        requests[i].walks = missing(requests[i].video, std::move(requests[i].walks));
    });
    std::erase_if(requests, [](const Request& request) { return request.walks.empty(); });
    if (requests.empty())
        return {};

    std::int64_t frames = 0;
    std::vector<VideoTask> tasks;
    for (Request& request : requests) {
        frames += request.video.frames;
        tasks.push_back(
            taskFor(request.video, [&request](Footage&, const PeopleSearch&) { return std::move(request.walks); }));
    }
    progress.begin(phrase("Computing regions"), frames);
    std::map<int, std::string> problems;
    for (std::size_t i = 0; const auto& problem : runVideoTasks(tasks, m_method, nullptr, progress))
        if (const int video = requests[i++].video.id; problem)
            problems[video] = *problem;
    return problems;
}

Regions RegionStore::get(const VideoRecord& video, const Track& walk, Progress& progress, const Track& before,
                         WaitingReader* reader) const {
    if (!before.boxes.empty() && !exists(fileOf(video, walk)) && missing(video, {before}).empty()) {
        const auto workers = ownMethodOf(video).value_or(m_method).makeMany(coreCount());
        WaitingReader own;
        (reader ? *reader : own).use(m_project, video, [&](Footage& footage) {
            streamRegions(
                footage, {walk}, workers, progress,
                [&](std::size_t, const std::string& bytes) { writeCacheFile(fileOf(video, walk), bytes); },
                [&](Draft& draft) {
                    if (workers[0]->format().reusable)
                        reuseSteps(draft, workers[0]->plan(before, footage.video->info()),
                                   Regions::open(fileOf(video, before), false));
                });
        });
    }
    for (const auto& [id, problem] : fill({{video, {walk}}}, progress))
        throw Error(Fault::BadInput, "{}", problem);
    return Regions::open(fileOf(video, walk), false);
}

} // namespace amble
