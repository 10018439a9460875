#include "core/workflows/runs/run_upkeep.h"

#include "core/base/error.h"
#include "core/project/enrolments.h"

namespace amble {

void renameRun(const Project& project, const Path& folder, const std::string& name) {
    const auto lock = Run::load(folder).lock();
    Run run = Run::load(folder);
    run.name = trimmed(name);
    if (run.name.empty())
        throw Error(Fault::Usage, "A run needs a name.");
    for (const Run& other : Run::all(project))
        if (other.name == run.name && other.folder != folder)
            throw Error(Fault::Usage, "There is a run '{}' already.", run.name);
    if (run.split.folds < 2)
        run.contender.clear();
    run.save();
}

void deleteRun(Project& project, const Path& folder) {
    const Run run = Run::load(folder);
    const auto lock = run.lock();
    if (run.meanAveragePrecision &&
        project.setting("extraction").contains(std::format("'{}'", toText(folder.filename()))))
        throw Error(Fault::Usage, "The project extracts with the run {}. Choose another detector first.", run.name);
    Enrolments(project).removeEmbeddings(run.identity());
    remove_all(folder);
}

} // namespace amble
