#pragma once

#include "core/project/enrolments.h"
#include "core/workflows/recognition/gallery.h"
#include "core/workflows/recognition/observe.h"

namespace amble {

/// Enrolling and identifying people in video files and folders.
struct RecogniseOptions {
    std::string run; ///< Empty for the latest finished run that names people, or else the starter model.
    ImportOptions sources;
};
Run runToRecogniseWith(const Project& project, const std::string& name);

struct EnrolResult {
    int walks = 0;
    std::vector<std::string> problems;
    EnrolmentChange undo;
};

/// The first time that it is asked for in a project, the reminder that enrolling takes consent. Later, nothing.
std::string consentReminder(Project& project);
/// Takes every walk of the sources for `person`'s, or with `track` only those of that track. A video in which
/// several people walk at once is refused without one.
EnrolResult runEnrol(Project& project, const RecogniseOptions& options, const std::string& person,
                     std::optional<int> track, Progress& progress);
/// Enrols every walk of the project that has the label person and is not excluded, short or poor.
EnrolResult enrolLabelled(Project& project, const std::string& run, Progress& progress);
/// Gives enrolled walks to another person. Returns the change that undoes this.
EnrolmentChange renameEnrolled(Project& project, const std::vector<int>& ids, const std::string& person);
/// Stores one walk that has been observed. Returns the change that undoes this.
EnrolmentChange enrol(Project& project, const Embedder& embedder, const std::string& person,
                      const VideoRecord& video, const ObservedWalk& walk);

struct IdentifiedWalk {
    std::string video;
    int track = 0;
    FrameRange frames;
    Verdict verdict;
};
struct IdentifyResult {
    std::vector<IdentifiedWalk> walks;

    std::vector<std::string> problems;
};
/// It leaves nothing of the sources in the project.
IdentifyResult runIdentify(Project& project, const RecogniseOptions& options, Progress& progress);

} // namespace amble
