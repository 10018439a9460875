#include "core/workflows/extraction/extract.h"

#include "core/base/error.h"
#include "core/methods/model_store.h"
#include "core/project/reconcile.h"
#include "core/vision/tracking/walk_cutter.h"
#include "core/workflows/extraction/cache_upkeep.h"
#include "core/workflows/extraction/handover.h"
#include "core/workflows/extraction/region_store.h"
#include "core/workflows/library/open_video.h"

namespace amble {
namespace {

/// Ends the record of what a video was extracted with, where that was chosen for it alone.
constexpr auto ownMark = " (its own)";

/// Empty where the stored settings no longer hold, as when they name a detector's run that was deleted.
std::string trackingSignatureOf(Project& project) {
    try {
        return ExtractionSettings::of(project).trackingSignature();
    } catch (const Error&) {
        return {};
    }
}

void storeTracks(Project& project, int video, const std::vector<Track>& found, const VideoInfo& info,
                 const ExtractionSettings& settings, const std::string& extractedWith) {
    project.atomically([&] {
        VideoRecord record = project.video(video);
        project.edit(video, [&](Annotation& annotation) {
            annotation = reconcile(annotation, found,
                                   [&](const Track& track) { return cutWalks(track, info, settings.leastSpeed); });
        });
        record.extractedWith = extractedWith;
        project.store(record);
    });
}

/// Finds the people in each video and computes their regions, while the video is open.
std::vector<std::string> search(Project& project, const std::vector<VideoRecord>& videos,
                                const ExtractionSettings& settings, const std::string& extractedWith, bool handOver,
                                Progress& progress) {
    const RegionStore regions(project, settings.representation());
    std::vector<VideoTask> tasks;
    for (const VideoRecord& video : videos)
        tasks.push_back(regions.taskFor(video, [&](Footage& footage, const PeopleSearch& findPeople) {
            const Path file = project.cacheFolder(video) / "tracks.safetensors";
            const std::string signature = std::format("{} fps={}", settings.trackingSignature(), video.fps);
            const auto given = readHandover(file, signature);
            progress.advance(given ? video.frames : 0);
            const std::vector<Track> found = given ? *given : findPeople();
            storeTracks(project, video.id, found, footage.video->info(), settings, extractedWith);
            if (handOver)
                writeHandover(file, signature, found);
            else
                remove(file);
            const std::vector<Track> walks = project.annotation(video.id).boxesOfWalks();
            if (walks.empty() && !handOver)
                progress.note(std::format("{}: {}.", video.name,
                                          found.empty() ? phrase("found nobody")
                                                        : phrase("found people, but nobody walking")));
            return regions.missing(video, walks);
        }));
    std::vector<std::string> problems;
    for (const auto& problem : runVideoTasks(tasks, settings.representation(), &settings, progress))
        if (problem)
            problems.push_back(*problem);
    return problems;
}

} // namespace

ExtractResult runExtract(Project& project, const ExtractOptions& options, Progress& progress) {
    const Stopwatch clock;
    const std::string projectSignature = options.settings.empty() ? "" : trackingSignatureOf(project);
    std::map<std::string, Setting> changes = options.settings;
    if (options.ownSettings)
        std::erase_if(changes, [](const auto& entry) {
            return entry.first == "flow" || entry.first == "margin" || entry.first == "mask";
        });
    const auto settings = ExtractionSettings::of(project, changes);
    const bool trackingChanges = !options.settings.empty() && settings.trackingSignature() != projectSignature;
    const std::string signature =
        settings.trackingSignature() + (options.ownSettings && trackingChanges ? ownMark : "");
    const auto keepSettings = [&] {
        if (!options.ownSettings)
            settings.saveTo(project);
    };
    settings.flow->make(); // fails now, before anything is stored, if its model is missing
    ExtractResult result{.detector = settings.detector.name, .flow = settings.flow->name};

    std::vector<VideoRecord> fresh;
    std::vector<RegionStore::Request> known;
    for (const VideoRecord& video : project.videos()) {
        if (!options.videos.empty() && !options.videos.contains(video.id))
            continue;
        const bool done = video.extractedWith == signature ||
                          (video.extractedWith.ends_with(ownMark) && !trackingChanges) ||
                          video.extractedWith == VideoRecord::importedBoxes;
        if (video.silhouettes || (done && !options.again)) {
            known.push_back({video, project.annotation(video.id).boxesOfWalks()});
            result.walks += int(known.back().walks.size());
        } else {
            fresh.push_back(video);
            result.frames += video.frames;
        }
    }
    result.videos = int(fresh.size());
    if (!fresh.empty()) {
        project.requireRoomFor(fresh.size());
        for (const std::string& file : missingFiles(settings.detector.models))
            requireModelFile(file);
        keepSettings(); // now, so that an extraction that is stopped goes on with them
        // Far longer videos go first, so that no lane is left alone at the end.
        std::ranges::stable_sort(fresh, std::greater(), [](const VideoRecord& v) {
            return std::ilogb(double(v.frames) * v.width * v.height) / 3;
        });
        progress.begin(phrase("Extracting"), 2 * result.frames); // once for people, and once for regions
        result.problems = search(project, fresh, settings, signature, options.handOver, progress);
        for (const VideoRecord& video : fresh)
            result.walks += int(project.annotation(video.id).walks.size());
    }
    for (const auto& [video, problem] :
         RegionStore(project, settings.representation()).fill(std::move(known), progress))
        result.problems.push_back(problem);
    keepSettings();
    if (!options.handOver) // a process that hands over knows only its own share of the walks
        pruneCache(project, progress, options.videos);
    result.seconds = clock.seconds();
    return result;
}

} // namespace amble
