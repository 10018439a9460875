#include "core/pipelines/extract.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/pipelines/open_video.h"
#include "core/pipelines/region_store.h"
#include "core/project/reconcile.h"
#include "core/vision/people_finder.h"
#include "core/vision/walk_cutter.h"

namespace amble {
namespace {

std::vector<Track> walkBoxes(const Annotation& annotation) {
    std::vector<Track> walks;
    for (const auto& [number, walk] : annotation.walks)
        walks.push_back(annotation.boxesOf(walk));
    return walks;
}

void storeTracks(Project& project, int video, const std::vector<Track>& found, const VideoInfo& info,
                 const ExtractionSettings& settings) {
    project.atomically([&] {
        VideoRecord record = project.video(video);
        project.edit(video, [&](Annotation& annotation) {
            annotation = reconcile(annotation, found,
                                   [&](const Track& track) { return cutWalks(track, info, settings.leastSpeed); });
        });
        record.extractedWith = settings.trackingSignature();
        project.store(record);
    });
}

/// Finds the people in each video and computes their regions, while the video is open.
std::vector<std::string> search(Project& project, const std::vector<VideoRecord>& videos,
                                const ExtractionSettings& settings, Progress& progress) {
    const RegionStore regions(project, settings.representation());
    const Lanes lanes(videos.size());
    const auto workers = regions.makeWorkers(lanes.count * lanes.threadsEach);
    std::vector<std::unique_ptr<Detector>> detectors(workers.size());
    std::ranges::generate(detectors, settings.detector.make);
    settings.saveTo(project);

    std::vector<std::string> problems(videos.size());
    parallelFor(videos.size(), lanes.count, [&](std::size_t i, int lane) {
        const VideoRecord& video = videos[i];
        problems[i] =
            tryOnVideo(video.name, [&] {
                Footage footage = openFootage(project, video, lanes.threadsEach);
                const auto found = findPeople(footage, lanes.share(detectors, lane), settings.threshold,
                                              settings.detectionsPerSecond, progress);
                storeTracks(project, video.id, found, footage.video->info(), settings);
                const std::vector<Track> walks = walkBoxes(project.annotation(video.id));
                if (walks.empty())
                    progress.note(fmt::format("{}: {}.", video.name,
                                              found.empty() ? "found nobody" : "found people, but nobody walking"));
                regions.compute(video, footage, regions.missing(video, walks), lanes.share(workers, lane),
                                progress);
            }).value_or("");
    });
    std::erase(problems, "");
    return problems;
}

} // namespace

ExtractResult runExtract(Project& project, const ExtractOptions& options, Progress& progress) {
    const Stopwatch clock;
    const auto settings = ExtractionSettings::of(project, options.settings);
    settings.flow->make(); // fails now, before anything is stored, if its model is missing
    ExtractResult result{.detector = settings.detector.name, .flow = settings.flow->name};

    std::vector<VideoRecord> fresh;
    std::vector<RegionStore::Request> known;
    for (const VideoRecord& video : project.videos()) {
        if (!options.videos.empty() && !options.videos.contains(video.id))
            continue;
        const bool done = video.extractedWith == settings.trackingSignature() ||
                          video.extractedWith == VideoRecord::importedBoxes;
        if (video.silhouettes || (done && !options.again)) {
            known.push_back({video, walkBoxes(project.annotation(video.id))});
            result.walks += int(known.back().walks.size());
        } else {
            fresh.push_back(video);
            result.frames += video.frames;
        }
    }
    result.videos = int(fresh.size());
    if (!fresh.empty()) {
        project.requireRoomFor(fresh.size());
        // Far longer videos go first, so that no lane is left alone at the end.
        std::ranges::stable_sort(fresh, std::greater(), [](const VideoRecord& v) {
            return std::ilogb(double(v.frames) * v.width * v.height) / 3;
        });
        progress.begin("Extracting", 2 * result.frames); // once for people, and once for regions
        result.problems = search(project, fresh, settings, progress);
        for (const VideoRecord& video : fresh)
            result.walks += int(project.annotation(video.id).walks.size());
    }
    for (const auto& [video, problem] :
         RegionStore(project, settings.representation()).fill(std::move(known), progress))
        result.problems.push_back(problem);
    settings.saveTo(project);
    result.seconds = clock.seconds();
    return result;
}

} // namespace amble
