// The part of Document that starts the workflows.

#include "core/base/error.h"
#include "core/workflows/curation/forget.h"
#include "core/workflows/runs/stored_split.h"
#include "ui/common/post.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"

namespace amble {

void throwIfAny(const std::vector<std::string>& problems) {
    if (!problems.empty())
        throw Error(Fault::BadInput, "{}", join(problems, "\n"));
}

void Document::startJob(const QString& title, const std::function<QString(Project&, Progress&)>& work) {
    m_jobs.add(title, [this, work, folder = folder()](Progress& progress) {
        Project project(folder);
        return [this, message = work(project, progress)] { emit noted(message); };
    });
}

void Document::startImport(const ImportPlan& plan) {
    startJob(tr("Importing"), [plan](Project& project, Progress& progress) {
        const ImportResult result = runImport(project, plan, progress);
        throwIfAny(result.problems);
        return tr("Added %n video(s).", nullptr, result.added);
    });
}

void Document::startExtraction(const ExtractOptions& options) {
    startJob(tr("Extracting"), [options](Project& project, Progress& progress) {
        const ExtractResult result = runExtract(project, options, progress);
        throwIfAny(result.problems);
        return tr("Extracted with %1: %n walk(s).", nullptr, result.walks).arg(qs(result.detector));
    });
}

void Document::startEnrolment(const QString& title, const std::function<EnrolResult(Project&, Progress&)>& work) {
    m_jobs.add(title, [this, title, work, folder = folder()](Progress& progress) {
        Project project(folder);
        return [this, title, result = work(project, progress)] {
            attempt([&] {
                if (result.walks > 0) {
                    recordEnrolment(title, result.undo);
                    emit noted(tr("Enrolled %n walk(s).", nullptr, result.walks));
                }
                throwIfAny(result.problems);
            });
        };
    });
}

void Document::queueTraining(const QString& title,
                             const std::function<std::vector<Run>(Project&, Progress&, const RunListener&)>& work) {
    m_trainings.add(title, [this, work, folder = folder()](Progress& progress) {
        Project project(folder);
        std::optional<Stopwatch> sinceTold;
        const auto tell = [&](const Run& run) {
            if (sinceTold && sinceTold->seconds() < 0.2 && !run.finished)
                return;
            sinceTold.emplace();
            post(this, [this, run] { emit runProgressed(run); });
        };
        return [this, runs = work(project, progress, tell)] {
            m_runsStamp.clear();
            emit noted((runs.front().split.tests() ? tr("Trained %1. Its scores are in Evaluate.")
                                                   : tr("Trained %1 on everything, so it has no score."))
                           .arg(qs(someOf(namesOf(runs)))));
            if (runs.size() > 1 && attempt([&] { reloadRuns(); })) {
                std::vector<Path> folders(runs.size());
                std::ranges::transform(runs, folders.begin(), &Run::folder);
                emit compared(folders);
            }
        };
    });
}

void Document::startTraining(const TrainOptions& options) {
    queueTraining(qs(options.name.empty() ? options.recipe : options.name),
                  [options](Project& project, Progress& progress, const RunListener& tell) {
                      return std::vector{runTraining(project, options, progress, tell)};
                  });
}

void Document::resumeTraining(const Run& run) {
    queueTraining(qs(run.name),
                  [folder = run.folder](Project& project, Progress& progress, const RunListener& tell) {
                      return std::vector{amble::resumeTraining(project, Run::load(folder), "auto", progress, tell)};
                  });
}

void Document::startComparison(const CompareOptions& options) {
    queueTraining(qs(join(options.recipes)),
                  [options](Project& project, Progress& progress, const RunListener& tell) {
                      std::vector<Run> runs;
                      for (const Contender& contender : runComparison(project, options, progress, tell))
                          for (const Evaluation& fold : contender.folds)
                              runs.push_back(fold.run);
                      return runs;
                  });
}

void Document::startExperiment(const ExperimentOptions& options,
                               const std::function<void(const std::vector<Row>&)>& show) {
    queueTraining(qs(options.experiment), [this, options, show](Project& project, Progress& progress,
                                                                const RunListener& tell) {
        const std::vector<ExperimentRow> rows = runExperiment(project, options, progress, tell);
        post(this, [show, table = experimentTable(Experiment::named(options.experiment), rows)] { show(table); });
        std::vector<Run> runs;
        for (const ExperimentRow& each : rows)
            for (const auto* contender : {&each.asInPaper, &each.honest})
                if (*contender)
                    std::ranges::transform((*contender)->folds, std::back_inserter(runs), &Evaluation::run);
        return runs;
    });
}

void Document::forget(const std::string& person, bool deleteRuns) {
    m_jobs.add(tr("Forgetting"), [this, person, deleteRuns, folder = folder()](Progress&) {
        Project project(folder);
        return [this, deleteRuns, gone = forgetPerson(project, person, deleteRuns)] {
            m_undo.clear();
            attempt([&] { m_split = storedSplit(m_project); });
            emit splitChanged();
            emit forgot();
            const QString runs =
                deleteRuns ? tr("Deleted the runs %1.") : tr("These runs were trained on them: %1.");
            emit noted(tr("Erased %n walk(s) and their gallery entries.", nullptr, gone.walks) +
                       (gone.runs.empty() ? QString() : ' ' + runs.arg(qs(join(gone.runs)))));
            if (!gone.remaining.empty()) // in the banner, which stays until it is read
                emit failed(qs(join(describe(gone.remaining), "\n")));
        };
    });
}

} // namespace amble
