#include "core/workflows/curation/forget.h"

#include "core/evaluate/filter.h"
#include "core/project/edits.h"
#include "core/project/enrolments.h"
#include "core/project/label_keys.h"
#include "core/system/names.h"
#include "core/workflows/curation/forget_in_runs.h"
#include "core/workflows/runs/snapshot.h"
#include "core/workflows/runs/stored_split.h"

#include "core/base/error.h"
#include <set>

namespace amble {
namespace {

/// Takes the person out of a video's annotation. Their tracks stay as deleted ones, which extraction does not bring
/// back. Returns how many walks were theirs.
int eraseFrom(Annotation& annotation, const std::string& person) {
    std::set<int> tracks;
    const auto count = std::erase_if(annotation.walks, [&](const auto& entry) {
        const bool theirs = labelOf(mergedLabels(annotation.labels, entry.second.labels), "person") == person;
        if (theirs)
            tracks.insert(entry.second.track);
        return theirs;
    });
    for (auto& [number, walk] : annotation.walks) {
        walk.conflict = withoutMentions(walk.conflict, person, forgottenName);
        if (tracks.erase(walk.track) > 0)
            annotation.tracks.at(walk.track).edited = true;
    }
    for (const int track : tracks)
        edits::deleteTrack(annotation, track);
    if (labelOf(annotation.labels, "person") == person)
        annotation.labels.erase("person");
    return int(count);
}

/// Where a person is in a project.
struct Presence {
    Presence(Project& project, const std::string& name) : catalogue(project.catalogue()), person{normalName(name)} {
        if (person.name.empty())
            throw Error(Fault::Usage, "Name the person to forget.");
        for (const auto& [id, video] : catalogue.videos) {
            if (labelOf(video.annotation.labels, "person") == person.name)
                videos.insert(id);
            std::optional<Annotation> withBoxes;
            for (const auto& [number, walk] : video.annotation.walks) {
                if (mentions(walk.conflict, person.name))
                    inConflicts.insert(id);
                if (labelOf(catalogue.labels({id, number}), "person") != person.name)
                    continue;
                videos.insert(id);
                if (!withBoxes)
                    withBoxes = project.annotation(id);
                person.walks.emplace(video.record.hash, withBoxes->boxesOf(walk));
            }
        }
    }

    Catalogue catalogue;
    PersonToForget person;
    std::set<int> videos;      ///< That have their walks or their label.
    std::set<int> inConflicts; ///< The videos of walks whose conflicts name them.
};

void eraseFromVideos(Project& project, const Presence& presence, Forgotten& result) {
    std::set<int> touched = presence.videos;
    touched.insert_range(presence.inConflicts);
    for (const int video : touched) {
        bool onlyTheirs = false;
        project.edit(video, [&](Annotation& annotation) {
            result.walks += eraseFrom(annotation, presence.person.name);
            onlyTheirs = annotation.walks.empty();
        });
        if (onlyTheirs) {
            project.remove(presence.catalogue.videos.at(video).record);
            ++result.videos;
        }
    }
}

void eraseFromSettings(Project& project, const Presence& presence) {
    LabelKeys(project).release("person", presence.person.name);
    SplitOptions split = storedSplit(project);
    const std::vector<std::string> people = valuesOf(splitItemsOf(presence.catalogue).labels, "person");
    for (std::string* condition : {&split.testWhere, &split.trainWhere})
        *condition = conditionWithout(*condition, presence.person, people);
    storeSplit(project, split);
}

/// Takes the name out of what the remaining videos are called. Returns their paths that still hold it.
std::vector<std::string> renameVideos(Project& project, const Presence& presence) {
    const PersonToForget& person = presence.person;
    std::vector<VideoRecord> videos = project.videos();
    for (const Enrolment& enrolment : Enrolments(project).all())
        videos.push_back(enrolment.video);
    std::set<std::string> paths;
    for (VideoRecord& video : videos) {
        const bool shared = presence.videos.contains(video.id);
        if (person.isNamedIn(video.absolutePath, shared) || person.isNamedIn(video.relativePath, shared))
            paths.insert(video.absolutePath);
        if (!person.isNamedIn(video.name, shared))
            continue;
        video.name = withoutMentions(video.name, person.name, forgottenName);
        if (video.id != 0)
            project.store(video);
        Enrolments(project).renameVideo(video.hash, video.name);
    }
    return {paths.begin(), paths.end()};
}

std::vector<std::string> labelsThatName(const PersonToForget& person, const Catalogue& catalogue) {
    std::set<std::string> names;
    for (const WalkId id : catalogue.walks())
        for (const auto& [name, value] : catalogue.labels(id))
            if (name != "person" && person.isNamedIn(value))
                names.insert(name);
    return {names.begin(), names.end()};
}

} // namespace

std::vector<std::string> describe(const std::vector<Remainder>& remaining) {
    std::vector<std::string> lines;
    for (const auto& [kind, where] : remaining) {
        if (kind == Remainder::Kind::Classes)
            lines.push_back(phrase("The name stays among the classes of these runs, until they are deleted: {}.",
                                   someOf(where)));
        else if (kind == Remainder::Kind::Path)
            lines.push_back(phrase(
                "The name stays in the paths of these videos, until you rename them and import them again: {}.",
                someOf(where)));
        else
            lines.push_back(phrase("The name stays in these labels of other people's walks: {}.", someOf(where)));
    }
    return lines;
}

std::vector<std::string> runsFittedOn(Project& project, const std::string& person) {
    const Presence presence(project, person);
    std::vector<std::string> names;
    for (const Run& run : Run::all(project))
        if (wasFittedOn(run, presence.person))
            names.push_back(run.name);
    return names;
}

Forgotten forgetPerson(Project& project, const std::string& name, bool deleteRuns) {
    const Presence presence(project, name);
    const PersonToForget& person = presence.person;
    std::vector<std::string> unreadable;
    std::vector<Run> runs = Run::all(project, &unreadable);
    if (!unreadable.empty())
        throw Error(Fault::BadInput, "{} It may hold {}, so delete that run's folder first.", unreadable.front(),
                    person.name);
    // A mere word in some path or title is no person, and nothing is changed for one.
    const auto knows = [&](const Run& run) {
        return wasFittedOn(run, person) ||
               std::ranges::contains(valuesOf(Snapshot::load(run.folder, false).items().labels, "person"),
                                     person.name, normalName) ||
               std::ranges::any_of(std::array{run.split.testWhere, run.split.trainWhere, run.galleryWhere},
                                   [&](const std::string& condition) {
                                       return conditionWithout(condition, person, {}) != condition;
                                   });
    };
    if (presence.videos.empty() &&
        !std::ranges::contains(Enrolments(project).all(), person.name, &Enrolment::person) &&
        std::ranges::none_of(runs, knows))
        throw Error(Fault::Missing, "The project has no person named '{}'.", person.name);

    // The database goes last, so that a forgetting which is cut short can be repeated.
    Forgotten result;
    Remainder inClasses{Remainder::Kind::Classes};
    for (Run& run : runs) {
        const auto lock = run.lock();
        const bool fitted = wasFittedOn(run, person);
        const bool deleted = fitted && deleteRuns;
        if (deleted)
            remove_all(run.folder);
        else
            eraseFromRun(run, person);
        if (fitted)
            result.runs.push_back(run.name);
        if (!deleted && run.split.target == "person" && std::ranges::contains(run.classes, person.name, normalName))
            inClasses.where.push_back(run.name);
    }
    for (const int video : presence.videos)
        remove_all(project.cacheFolder(presence.catalogue.videos.at(video).record));
    project.atomically([&] {
        result.enrolments = Enrolments(project).remove(person.name);
        eraseFromVideos(project, presence, result);
        eraseFromSettings(project, presence);
        result.remaining = {inClasses,
                            {Remainder::Kind::Path, renameVideos(project, presence)},
                            {Remainder::Kind::Label, labelsThatName(person, project.catalogue())}};
    });
    std::erase_if(result.remaining, [](const Remainder& remainder) { return remainder.where.empty(); });
    project.purge();
    return result;
}

} // namespace amble
