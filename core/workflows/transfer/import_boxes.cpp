#include "core/workflows/transfer/import_boxes.h"

#include "core/base/error.h"
#include "core/exchange/mark_annotation.h"
#include "core/vision/tracking/tracklet.h"
#include "core/vision/tracking/walk_cutter.h"
#include "core/workflows/extraction/extraction_settings.h"
#include "core/workflows/library/open_video.h"
#include "core/workflows/transfer/frame_names.h"

#include <set>

namespace amble {
namespace {

using VideosByName = std::multimap<std::string, int>;

/// Each video's id under its own name and its export's, in lower case.
VideosByName byNames(const std::vector<VideoRecord>& videos) {
    const std::map<int, std::string> exported = exportNames(videos);
    VideosByName byName;
    for (const VideoRecord& video : videos)
        for (const std::string& name : std::set{lowerAscii(exported.at(video.id)), lowerAscii(video.name)})
            byName.emplace(name, video.id);
    return byName;
}

/// By what the file calls the video, or else by the names of the file and the folders above it.
int videoFor(const MarkedVideo& marked, const std::vector<VideoRecord>& videos, const VideosByName& byName,
             bool alone) {
    std::vector<std::string> names = marked.names;
    const std::string file = toText(marked.source.filename());
    names.insert(names.end(), {toText(marked.source.stem()), file.substr(0, file.find('.'))});
    Path folder = marked.source;
    for (int up = 0; up < 3; ++up)
        names.push_back(toText((folder = folder.parent_path()).filename()));
    for (const std::string& name : names)
        if (byName.count(lowerAscii(name)) == 1)
            return byName.find(lowerAscii(name))->second;
    if (videos.size() == 1 && alone)
        return videos.front().id;
    throw Error(Fault::Missing,
                "{} is named after no video of the project. Import the video first, or say which it is.",
                toText(marked.source));
}

void keepPeople(MarkedVideo& marked, const std::vector<std::string>& classes, Progress& progress) {
    std::set<std::string> present;
    for (const Mark& mark : marked.marks)
        present.insert(lowerAscii(mark.category));
    std::set<std::string> wanted{"person", "pedestrian", "people", "human", "walker"};
    if (!classes.empty()) {
        wanted.clear();
        std::ranges::transform(classes, std::inserter(wanted, wanted.end()), lowerAscii);
    }
    if (wanted.contains("*")) {
        for (Mark& mark : marked.marks)
            mark.attributes.try_emplace("class", mark.category);
        return;
    }
    if (!present.empty() &&
        std::ranges::none_of(present, [&](const auto& name) { return wanted.contains(name); })) {
        if (present.size() > 1 || !classes.empty())
            throw Error(Fault::BadInput, "{} has the classes {}. Say which are people.", toText(marked.source),
                        someOf({present.begin(), present.end()}));
        progress.note(
            phrase("{}: took its only class, '{}', for people.", toText(marked.source), *present.begin()));
        return;
    }
    std::erase_if(marked.marks, [&](const Mark& mark) {
        const bool other = !wanted.contains(lowerAscii(mark.category));
        if (other)
            ++marked.skipped[phrase("boxes of the class") + " " + mark.category];
        return other;
    });
}

/// Gives each mark its frame, counted from 0, and its box in the video's pixels.
void place(MarkedVideo& marked, const Project& project, const VideoRecord& video, std::optional<int> countFrom) {
    const std::string source = toText(marked.source);
    const std::map<std::string, int> frames = framesOfImages(project, video, marked.images, countFrom, source);
    const int width = marked.width > 0 ? marked.width : video.width;
    const int height = marked.height > 0 ? marked.height : video.height;
    if (std::abs(double(width) * video.height / height / video.width - 1) > 0.02)
        throw Error(Fault::BadInput, "{} is for pictures of {}×{}, and {} is {}×{}.", source, width, height,
                    video.name, video.width, video.height);
    const float across = float(video.width) / float(marked.relative ? 1 : width);
    const float down = float(video.height) / float(marked.relative ? 1 : height);
    const int first = countFrom.value_or(marked.firstNumber);
    for (Mark& mark : marked.marks) {
        const int written = mark.frame;
        mark.frame = marked.images.empty() ? written - first : frames.at(mark.image);
        if (mark.frame < 0 || mark.frame >= video.frames)
            throw Error(Fault::BadInput, "{} has a box in frame {}, and counted from {}, {} has frames {} to {}.",
                        source, written, first, video.name, first, video.frames - 1 + first);
        mark.box = {mark.box.x * across, mark.box.y * down, mark.box.width * across, mark.box.height * down};
    }
    const int end = std::min(marked.lastFrame, video.frames - 1);
    for (std::size_t i = 0, count = marked.marks.size(); i < count; ++i)
        if (marked.marks[i].stays && marked.marks[i].frame < end) {
            Mark last = marked.marks[i];
            last.frame = end;
            last.keyframe = false;
            last.continues = true;
            marked.marks.push_back(std::move(last));
        }
    const auto limit = float(4 * std::max(video.width, video.height));
    if (const auto empty = std::erase_if(marked.marks, [&](const Mark& mark) {
            return mark.box.width <= 0 || mark.box.height <= 0 ||
                   std::max({std::abs(mark.box.x), std::abs(mark.box.y), mark.box.width, mark.box.height}) > limit;
        }))
        marked.skipped[phrase("boxes that have no size or lie far outside the picture")] += int(empty);
}

/// Gives tracks to the marks that have none, as extraction would, but leaves the boxes as they are.
void link(std::vector<Mark>& marks, const VideoInfo& info) {
    int next = 1;
    std::map<int, std::vector<Observation>> loose;
    for (int i = 0; i < std::ssize(marks); ++i)
        if (const int track = marks[i].track.value_or(-1); track < 0)
            loose[marks[i].frame].push_back({.frame = marks[i].frame, .detection = {marks[i].box, 1}, .id = i});
        else
            next = std::max(next, track + 1);
    std::map<int, Tracklet> tracklets;
    for (const auto& [frame, seen] : loose) {
        std::erase_if(tracklets, [&](const auto& entry) { return isLost(entry.second, frame, info); });
        std::vector<Tracklet*> alive;
        for (auto& [number, tracklet] : tracklets)
            alive.push_back(&tracklet);
        for (const Observation& fresh : extendTracklets(alive, seen, info, 0))
            tracklets[next++] = {fresh};
        for (const auto& [number, tracklet] : tracklets)
            marks[tracklet.back().id].track = number;
    }
}

void importOne(Project& project, MarkedVideo marked, const VideoRecord& video, const ImportBoxesOptions& options,
               ImportBoxesResult& result, Progress& progress) {
    const std::string source = toText(marked.source);
    keepPeople(marked, options.classes, progress);
    place(marked, project, video, options.countFrom);
    for (const auto& [what, count] : marked.skipped)
        progress.note(phrase("{}: left out {} ({}).", source, what, count));
    if (marked.marks.empty()) {
        progress.note(phrase("{} has no boxes of people, so {} stays as it is.", source, video.name));
        return;
    }
    const VideoInfo info = openVideo(project, video)->info();
    const float leastSpeed = ExtractionSettings::of(project).leastSpeed;
    const auto boxes = std::ssize(marked.marks);
    link(marked.marks, info);
    const Annotation imported = annotationOf(
        std::move(marked.marks),
        [&](const Track& track) {
            return video.silhouettes ? std::vector{track.frames()} : cutWalks(track, info, leastSpeed);
        },
        source);
    project.atomically([&] {
        project.edit(video.id, [&](Annotation& annotation) {
            const auto lost = [&](const auto& entry) {
                return entry.second.edited &&
                       (!imported.tracks.contains(entry.first) || imported.tracks.at(entry.first) != entry.second);
            };
            if (!options.replace && std::ranges::any_of(annotation.tracks, lost))
                throw Error(
                    Fault::BadInput,
                    "{} has tracks that you edited or imported, which {} would replace. Allow that with --replace.",
                    video.name, source);
            annotation = superseded(annotation, imported);
        });
        VideoRecord record = project.video(video.id);
        record.extractedWith = VideoRecord::importedBoxes;
        project.store(record);
    });
    ++result.videos;
    result.tracks += int(imported.tracks.size());
    result.boxes += boxes;
}

} // namespace

ImportBoxesResult runImportBoxes(Project& project, const ImportBoxesOptions& options, Progress& progress) {
    std::vector<MarkedVideo> files = readBoxFiles(options.path, options.format);
    const std::vector<VideoRecord> videos = project.videos();
    const VideosByName byName = byNames(videos);
    ImportBoxesResult result;
    // A data set's train and val parts are of one video.
    std::map<int, MarkedVideo> byVideo;
    for (MarkedVideo& file : files)
        if (const auto problem = tryOnVideo(toText(file.source), [&] {
                const int id = options.video.empty()
                                   ? videoFor(file, videos, byName,
                                              files.size() == 1 || (!file.images.empty() && file.names.empty()))
                                   : project.videoNamed(options.video).id;
                const auto [entry, fresh] = byVideo.try_emplace(id, std::move(file));
                if (!fresh)
                    entry->second.append(
                        std::move(file)); // NOLINT(bugprone-use-after-move): try_emplace has left it
            }))
            result.problems.push_back(*problem);
    project.requireRoomFor(byVideo.size());
    progress.begin(phrase("Importing boxes"), std::ssize(byVideo));
    for (auto& [id, marked] : byVideo) {
        const VideoRecord video = project.video(id);
        if (const auto problem = tryOnVideo(toText(marked.source), [&] {
                importOne(project, std::move(marked), video, options, result, progress);
            }))
            result.problems.push_back(*problem);
        progress.advance();
    }
    return result;
}

} // namespace amble
