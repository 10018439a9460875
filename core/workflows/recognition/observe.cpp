#include "core/workflows/recognition/observe.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/system/files.h"
#include "core/vision/imaging/clip.h"
#include "core/vision/segmentation/silhouette.h"
#include "core/vision/tracking/silhouette_track.h"
#include "core/vision/tracking/walk_cutter.h"
#include "core/workflows/extraction/extraction_settings.h"
#include "core/workflows/extraction/video_tasks.h"
#include "core/workflows/library/open_video.h"

#include <ranges>

namespace amble {
namespace {

/// Someone who is seen too briefly to walk still gets a row, which then says so.
std::vector<ObservedWalk> walksOf(const std::vector<Track>& tracks, const VideoInfo& info, float leastSpeed) {
    std::vector<ObservedWalk> walks;
    for (int number = 1; const Track& track : tracks) {
        std::vector<FrameRange> ranges = cutWalks(track, info, leastSpeed);
        if (ranges.empty() && info.duration(track.frames()) < Embedder::leastSeconds - 1.5 / info.rate)
            ranges.push_back(track.frames());
        for (const FrameRange range : ranges)
            walks.push_back({number, track.slice(range)});
        ++number;
    }
    return walks;
}

Path indexOf(const ObservedVideo& video) {
    const std::string name = Hash().add(video.record.hash).hex(); // a stored hash could hold a path
    return video.scratch->isValid() ? fromQt(video.scratch->path()) / name : Path();
}

std::string clipOf(Video& video, const Track& walk) {
    std::vector<cv::Mat> pictures;
    for (const int frame : clipFrames(walk, video.info()))
        pictures.push_back(clipPicture(video.colour(frame), walk.at(frame).box));
    return encodeClip(pictures);
}

} // namespace

std::vector<ObservedVideo> videosToObserve(Project& project, const ImportPlan& plan, Progress& progress) {
    std::map<std::string, VideoRecord> known;
    for (const VideoRecord& video : project.videos())
        known[video.hash] = video;
    std::vector videos(plan.items.size(), ObservedVideo{.scratch = std::make_shared<QTemporaryDir>()});
    progress.begin(phrase("Reading"), std::ssize(videos));
    parallelFor(videos.size(), Lanes(videos.size()).count, [&](std::size_t i, int) {
        const Source& source = plan.items[i].source;
        ObservedVideo& video = videos[i];
        video.record.name = source.name;
        video.problem = tryOnVideo(source.name, [&] {
            video.record = recordOf(project, source);
            const auto held = known.find(video.record.hash);
            const auto rate = held == known.end() || (plan.rate && plan.rate->isGiven())
                                  ? plan.rate
                                  : FrameRate{held->second.fps, held->second.rateSource};
            const auto opened = openVideo(source.path, {rate, indexOf(video)});
            describeFrames(video.record, *opened);
            if (!opened->info().damage.empty())
                progress.note(std::format("{}: {}.", source.name, opened->info().damage));
            if (held != known.end())
                for (const Annotation annotation = project.annotation(held->second.id);
                     const auto& [number, walk] : annotation.walks)
                    video.walks.push_back({walk.track, annotation.boxesOf(walk)});
        });
        progress.advance();
    });
    return videos;
}

void observe(Project& project, const Embedder& embedder, std::vector<ObservedVideo>& videos, bool clips,
             Progress& progress) {
    const auto settings = ExtractionSettings::of(project);
    bool searches = false;
    std::int64_t frames = 0;
    std::vector<ObservedVideo*> readable;
    std::vector<VideoTask> tasks;
    for (ObservedVideo& video : videos) {
        if (video.problem)
            continue;
        const VideoRecord& record = video.record;
        const bool searched = video.walks.empty() && !record.silhouettes;
        searches = searches || searched;
        frames += std::int64_t(searched ? 2 : 1) * record.frames;
        const auto open = [&](int threads) {
            const OpenOptions options{FrameRate{record.fps, record.rateSource}, indexOf(video), threads};
            return Footage([path = locateVideo(project, record), options] { return openVideo(path, options); },
                           record.silhouettes);
        };
        const auto chooseWalks = [&, searched](Footage& footage, const PeopleSearch& findPeople) {
            if (searched)
                video.walks = walksOf(findPeople(), footage.video->info(), settings.leastSpeed);
            else if (video.walks.empty())
                video.walks.push_back({1, trackSilhouettes(*footage.video)});
            std::erase_if(video.walks,
                          [](const ObservedWalk& walk) { return walk.boxes.boxes.empty(); }); // all blank
            std::ranges::stable_sort(video.walks, {}, [](const ObservedWalk& walk) { return walk.boxes.first; });
            for (ObservedWalk& walk : video.walks)
                walk.clip = clips ? clipOf(*footage.video, walk.boxes) : "";
            return video.walks | std::views::transform(&ObservedWalk::boxes) | std::ranges::to<std::vector>();
        };
        const auto take = [&](std::size_t place, const Track& walk, const VideoInfo& info, std::string bytes) {
            video.walks[place].embedding =
                embedder.embed(Regions(std::move(bytes)), walk, {info, record.silhouettes});
        };
        readable.push_back(&video);
        tasks.push_back({record.name, open, chooseWalks, take});
    }
    progress.begin(phrase("Finding the walks"), frames);
    const auto problems =
        runVideoTasks(tasks, embedder.recipe.representation, searches ? &settings : nullptr, progress);
    for (const auto& [video, problem] : std::views::zip(readable, problems))
        if (problem) {
            video->problem = problem;
            video->walks.clear();
        }
}

} // namespace amble
