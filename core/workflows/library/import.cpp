#include "core/workflows/library/import.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/media/image_folder.h"
#include "core/system/files.h"
#include "core/vision/segmentation/silhouette.h"
#include "core/vision/tracking/silhouette_track.h"
#include "core/workflows/library/open_video.h"
#include "core/workflows/library/unpacking.h"

namespace amble {
namespace {

/// Sources are read side by side, then stored in order, this many to a transaction.
constexpr std::size_t batchSize = 64;

struct Examined {
    VideoRecord record;
    Annotation walks; ///< Of silhouettes.
    std::string damage;
    std::optional<std::string> problem;
};

/// One walk for each listed stretch, or else one for the whole track.
Annotation walksOf(const Track& track, const ImportPlan::Item& item) {
    std::vector<int> numbers;
    if (!item.stretches.empty())
        std::ranges::transform(listFrames(item.source.path), std::back_inserter(numbers),
                               [](const Path& file) { return toQt(file.stem()).toInt(); });
    Annotation annotation;
    const auto add = [&](const Track& part, const Labels& labels) {
        if (!part.boxes.empty())
            annotation.add(Walk{annotation.add(part), part.frames(), labels});
    };
    for (const auto& [range, labels] : item.stretches)
        add(track.slice({int(std::ranges::lower_bound(numbers, range.first) - numbers.begin()),
                         int(std::ranges::upper_bound(numbers, range.last) - numbers.begin()) - 1}),
            labels);
    if (item.stretches.empty())
        add(track, {});
    return annotation;
}

Examined examine(const Project& project, const ImportPlan::Item& item, const std::optional<FrameRate>& rate) {
    const Source& source = item.source;
    Examined result;
    VideoRecord& record = result.record;
    result.problem = tryOnVideo(source.name, [&] {
        record = recordOf(project, source);
        const auto video = openVideo(source.path, {rate, project.cacheFolder(record) / "index.safetensors"});
        describeFrames(record, *video);
        result.damage = video->info().damage;
        if (record.silhouettes)
            result.walks = walksOf(trackSilhouettes(*video), item);
    });
    return result;
}

class Importer {
public:
    Importer(Project& project, Progress& progress) : m_project(project), m_progress(progress) {
        for (const VideoRecord& video : project.videos()) {
            m_byHash[video.hash] = video;
            for (const Path& place : placesOf(project, video))
                m_byPath[place] = video;
        }
    }

    void store(const Labels& labels, Examined examined) {
        if (examined.problem) {
            result.problems.push_back(*examined.problem);
            return;
        }
        if (!examined.damage.empty())
            m_progress.note(std::format("{}: {}.", examined.record.absolutePath, examined.damage));
        if (const auto known = m_byHash.find(examined.record.hash); known != m_byHash.end())
            revisit(known->second, examined.record, labels);
        else
            add(std::move(examined), labels);
    }

    ImportResult result;
    int assumedRates = 0;

private:
    [[nodiscard]] bool readable(const VideoRecord& video) const {
        return !tryOnVideo(video.name, [&] { locateVideo(m_project, video); });
    }

    void label(int video, const Labels& labels) {
        m_project.edit(
            video, [&](Annotation& annotation) { annotation.labels = mergedLabels(annotation.labels, labels); });
    }

    /// A file that has changed hands its labels on. Its old self stays only if the user has worked on its walks.
    Labels supersede(const VideoRecord& old) {
        const Annotation annotation = m_project.annotation(old.id);
        const bool worked =
            std::ranges::any_of(annotation.tracks, [&](const auto& t) { return t.second.edited; }) ||
            std::ranges::any_of(annotation.walks,
                                [](const auto& w) { return !w.second.labels.empty() || w.second.excluded; });
        m_progress.note(phrase("{} has changed since it was imported. {}", old.name,
                               worked ? phrase("Its earlier version stays in the project, with your edits.")
                                      : phrase("It replaces its earlier version.")));
        if (!worked) {
            m_project.remove(old);
            m_byHash.erase(old.hash);
        }
        return annotation.labels;
    }

    void add(Examined examined, Labels labels) {
        VideoRecord& record = examined.record;
        if (const auto old = m_byPath.extract(toPath(record.absolutePath)))
            if (const auto held = m_byHash.find(old.mapped().hash);
                held != m_byHash.end() && !readable(held->second))
                labels = mergedLabels(supersede(VideoRecord(held->second)), labels);
        record.id = m_project.store(record);
        label(record.id, labels);
        if (record.silhouettes)
            m_project.edit(record.id, [&](Annotation& annotation) {
                if (annotation.tracks.empty())
                    annotation = {annotation.labels, examined.walks.tracks, examined.walks.walks};
            });
        m_byHash[record.hash] = record;
        assumedRates += record.rateSource == FrameRate().source ? 1 : 0;
        result.videos.push_back(record.id);
        ++result.added;
    }

    void revisit(VideoRecord& known, const VideoRecord& seen, const Labels& labels) {
        ++result.known;
        result.videos.push_back(known.id);
        if (readable(known) && !equivalent(locateVideo(m_project, known), toPath(seen.absolutePath))) {
            m_progress.note(
                phrase("{} is the same as {}, which the project already holds.", seen.name, known.name));
            return;
        }
        known.relativePath = seen.relativePath;
        known.absolutePath = seen.absolutePath;
        known.stamp = seen.stamp;
        // A rate that the user gave holds until they give another.
        const bool overrules =
            FrameRate{.source = seen.rateSource}.isGiven() ||
            (seen.rateSource != FrameRate().source && !FrameRate{.source = known.rateSource}.isGiven());
        if (overrules && seen.fps != known.fps) {
            known.fps = seen.fps;
            known.rateSource = seen.rateSource;
            known.extractedWith.clear();
        }
        m_project.store(known);
        label(known.id, labels);
    }

    Project& m_project;
    Progress& m_progress;
    std::map<std::string, VideoRecord> m_byHash;
    std::map<Path, VideoRecord> m_byPath;
};

} // namespace

ImportResult runImport(Project& project, const ImportPlan& given, Progress& progress) {
    const ImportPlan plan = given.afterUnpacking ? unpackAndPlan(project, given, progress) : given;
    for (const std::string& note : plan.notes)
        progress.note(note);
    project.requireRoomFor(plan.items.size());
    Importer importer(project, progress);
    importer.result.problems = plan.problems;
    progress.begin(phrase("Importing"), std::ssize(plan.items));
    for (std::size_t first = 0; first < plan.items.size(); first += batchSize) {
        std::vector<Examined> batch(std::min(batchSize, plan.items.size() - first));
        parallelFor(batch.size(), Lanes(batch.size()).count, [&](std::size_t i, int) {
            batch[i] = examine(project, plan.items[first + i], plan.rate);
            progress.advance();
        });
        project.atomically([&] {
            for (std::size_t i = 0; i < batch.size(); ++i)
                importer.store(plan.items[first + i].labels, std::move(batch[i]));
        });
    }
    if (importer.assumedRates > 0)
        progress.note(phrase("Assumed {} frames/s for {} folder(s) of frames. If that is wrong, import them "
                             "again with the true rate (--fps).",
                             FrameRate().fps, importer.assumedRates));
    return importer.result;
}

} // namespace amble
