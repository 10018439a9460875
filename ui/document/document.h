#pragma once

#include "core/project/enrolments.h"
#include "core/workflows/extraction/extract.h"
#include "core/workflows/library/import.h"
#include "core/workflows/recognition/recognise.h"
#include "core/workflows/training/experiment.h"
#include "core/workflows/training/train.h"
#include "ui/common/worker.h"
#include "ui/document/job_queue.h"

#include <QTimer>
#include <QUndoStack>

namespace amble {

/// The open project, as the workspaces see and change it. Every edit is on disk before its call returns, and can be
/// undone. Changes by jobs and by other programs are picked up as they happen.
class Document : public QObject {
    Q_OBJECT

public:
    Document(const Path& folder, Project::Mode mode);

    Project& project() { return m_project; }
    [[nodiscard]] const Path& folder() const { return m_project.folder(); }
    [[nodiscard]] const Catalogue& catalogue() const { return m_catalogue; }
    /// The values of each label, in natural order.
    const std::map<std::string, std::vector<std::string>>& labelValues();
    [[nodiscard]] const std::vector<Run>& runs() const { return m_runs; }

    /// Emits frameRequested() for whoever is in that box. Tracks may have been renumbered since it was found.
    void requestPerson(int video, int frame, const Box& box);
    QUndoStack& undoStack() { return m_undo; }
    /// Imports, extractions and exports.
    JobQueue& jobs() { return m_jobs; }
    JobQueue& trainings() { return m_trainings; }

    /// False, after emitting failed(), if the edit makes no sense or cannot be stored.
    bool edit(int video, const QString& title, const std::function<void(Annotation&)>& edit);
    /// Calls `edit` for each video of the walks, with its annotation less the tracks, and the walks' numbers.
    void editWalks(const std::vector<WalkId>& walks, const QString& title,
                   const std::function<void(Annotation&, const std::vector<int>&)>& edit);
    void label(const std::vector<WalkId>& walks, const std::string& name, const std::string& value);
    /// Puts an enrolment that has been stored on the undo stack.
    void recordEnrolment(const QString& title, const EnrolmentChange& undo);
    /// Sets the source of silhouettes ("mask") or the flow method ("flow") of a video, or with 0 of the project.
    /// For a video, an empty name is the project's.
    void chooseMethod(int video, const std::string& setting, const std::string& name);
    /// Excludes the walks, or includes them if all are excluded.
    void toggleExcluded(const std::vector<WalkId>& walks);

    /// The split that the next training uses. The project keeps it.
    [[nodiscard]] const SplitOptions& split() const { return m_split; }
    void setSplit(const SplitOptions& split);

    void startImport(const ImportPlan& plan);
    void startExtraction(const ExtractOptions& options);
    void startEnrolment(const QString& title, const std::function<EnrolResult(Project&, Progress&)>& work);
    void startTraining(const TrainOptions& options);
    void startComparison(const CompareOptions& options);
    /// `show` gets its table.
    void startExperiment(const ExperimentOptions& options,
                         const std::function<void(const std::vector<Row>&)>& show);
    /// It cannot be undone, and it empties the undo stack.
    void forget(const std::string& person, bool deleteRuns);
    void resumeTraining(const Run& run);
    /// Queues work that gets a connection of its own to the project, and returns a sentence for the user.
    void startJob(const QString& title, const std::function<QString(Project&, Progress&)>& work);

    /// Reports what `work` throws through failed(), and says whether it ran to its end.
    bool attempt(const std::function<void()>& work);

signals:
    /// Videos, tracks, walks or labels.
    void changed();
    /// An edit of this video, and perhaps of others, was undone or done again.
    void reversed(int video);
    void galleryChanged();
    /// The project's source of silhouettes or flow method.
    void methodsChanged();
    void runsChanged();
    void splitChanged();
    void compared(const std::vector<amble::Path>& runs);
    void forgot();
    /// Something that must stay in view until it is read, and is no failure.
    void reminded(const QString& message);
    /// The curve of the run in training has grown.
    void runProgressed(const amble::Run& run);
    void noted(const QString& message);
    void failed(const QString& message);
    /// Asks for a frame in Annotate, with a track selected unless it is 0.
    void frameRequested(int video, int frame, int track);
    /// Asks Annotate to show what this run's network sees.
    void inputRequested(const amble::Run& run);

private:
    class Command;

    /// Puts changes that have been stored on the undo stack.
    void record(const QString& title, const std::vector<Change>& changes);
    /// Brings the catalogue up to date with changes that have been stored.
    void absorb(const std::vector<Change>& changes);
    void poll();
    void reloadRuns();
    void queueTraining(const QString& title,
                       const std::function<std::vector<Run>(Project&, Progress&, const RunListener&)>& work);

    Project m_project;
    std::int64_t m_revision;
    int m_edits = 0;
    Catalogue m_catalogue;
    std::optional<std::map<std::string, std::vector<std::string>>> m_labelValues;
    std::vector<Run> m_runs;
    std::string m_runsStamp;
    SplitOptions m_split;
    QUndoStack m_undo;
    QTimer m_poll;
    Worker m_reloader;
    JobQueue m_jobs;
    JobQueue m_trainings;
};

/// For the end of a job: the batch went on without these, but the user must not miss them.
void throwIfAny(const std::vector<std::string>& problems);

} // namespace amble
