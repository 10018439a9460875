#include "core/workflows/extraction/video_tasks.h"

#include "core/base/parallel.h"
#include "core/vision/regions/region_stream.h"
#include "core/vision/tracking/people_finder.h"
#include "core/workflows/library/open_video.h"

namespace amble {

std::vector<std::optional<std::string>> runVideoTasks(const std::vector<VideoTask>& tasks,
                                                      const Method<Representation>& representation,
                                                      const ExtractionSettings* search, Progress& progress) {
    const Lanes lanes(tasks.size());
    const auto workers = representation.makeMany(lanes.count * lanes.threadsEach);
    const auto detectors =
        search ? search->detector.makeMany(int(workers.size())) : std::vector<std::unique_ptr<Detector>>();
    std::vector<std::optional<std::string>> problems(tasks.size());
    parallelFor(tasks.size(), lanes.count, [&](std::size_t i, int lane) {
        const VideoTask& task = tasks[i];
        problems[i] = tryOnVideo(task.name, [&] {
            Footage footage = task.open(lanes.threadsEach);
            const std::vector<Track> walks = task.chooseWalks(footage, [&] {
                return findPeople(footage, lanes.share(detectors, lane), search->threshold,
                                  search->detectionsPerSecond, progress);
            });
            const auto own =
                task.representation.value_or(representation).makeMany(task.representation ? lanes.threadsEach : 0);
            streamRegions(footage, walks, own.empty() ? lanes.share(workers, lane) : own, progress,
                          [&](std::size_t place, std::string bytes) {
                              task.take(place, walks[place], footage.video->info(), std::move(bytes));
                          });
        });
    });
    return problems;
}

} // namespace amble
