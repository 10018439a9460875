#include "core/workflows/recognition/observe.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/system/files.h"
#include "core/vision/imaging/clip.h"
#include "core/vision/regions/region_stream.h"
#include "core/vision/segmentation/silhouette.h"
#include "core/vision/tracking/people_finder.h"
#include "core/vision/tracking/silhouette_track.h"
#include "core/vision/tracking/walk_cutter.h"
#include "core/workflows/extraction/extraction_settings.h"
#include "core/workflows/library/open_video.h"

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
            const auto rate =
                plan.rate || held == known.end() ? plan.rate : FrameRate{held->second.fps, held->second.rateSource};
            const auto opened = openVideo(source.path, {rate, indexOf(video)});
            describeFrames(video.record, *opened, source.folder);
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
    const Lanes lanes(videos.size());
    const auto workers = embedder.recipe.representation.makeMany(lanes.count * lanes.threadsEach);
    std::vector<std::unique_ptr<Detector>> detectors;
    if (std::ranges::any_of(
            videos, [](const ObservedVideo& v) { return !v.problem && v.walks.empty() && !v.record.silhouettes; }))
        detectors = settings.detector.makeMany(int(workers.size()));

    std::int64_t frames = 0;
    for (const ObservedVideo& video : videos)
        frames += std::int64_t(video.walks.empty() && !video.record.silhouettes ? 2 : 1) * video.record.frames;
    progress.begin(phrase("Finding the walks"), frames);
    const auto observeOne = [&](ObservedVideo& video, int lane) {
        const VideoRecord& record = video.record;
        const OpenOptions options{FrameRate{record.fps, record.rateSource}, indexOf(video), lanes.threadsEach};
        Footage footage([path = locateVideo(project, record), options] { return openVideo(path, options); },
                        record.silhouettes);
        const VideoInfo& info = footage.video->info();
        if (video.walks.empty() && !record.silhouettes)
            video.walks = walksOf(findPeople(footage, lanes.share(detectors, lane), settings.threshold,
                                             settings.detectionsPerSecond, progress),
                                  info, settings.leastSpeed);
        else if (video.walks.empty())
            video.walks.push_back({1, trackSilhouettes(*footage.video)});
        std::ranges::stable_sort(video.walks, {}, [](const ObservedWalk& walk) { return walk.boxes.first; });

        std::vector<Track> boxes(video.walks.size());
        std::ranges::transform(video.walks, boxes.begin(), &ObservedWalk::boxes);
        streamRegions(footage, boxes, lanes.share(workers, lane), progress,
                      [&](std::size_t walk, std::string bytes) {
                          video.walks[walk].embedding = embedder.embed(Regions(std::move(bytes)), info);
                      });
        for (ObservedWalk& walk : video.walks)
            walk.clip = clips ? clipOf(*footage.video, walk.boxes) : "";
    };
    parallelFor(videos.size(), lanes.count, [&](std::size_t i, int lane) {
        if (!videos[i].problem)
            videos[i].problem = tryOnVideo(videos[i].record.name, [&] { observeOne(videos[i], lane); });
        if (videos[i].problem)
            videos[i].walks.clear();
    });
}

} // namespace amble
