#include "core/workflows/library/unpacking.h"

#include "core/base/error.h"
#include "core/system/archive.h"
#include "core/system/files.h"
#include "core/workflows/library/open_video.h"
#include <QScopeGuard>
#include <ranges>

namespace amble {

namespace {

/// Returns the folder of the archive's files. It has the archive's name, which may carry labels.
Path unpackInto(const Project& project, const Path& file, Progress& progress) {
    const Path place = project.unpackedFolder() / contentHash({file});
    const Path folder = place / (file.stem().extension() == ".tar" ? file.stem() : file).stem();
    auto undo = qScopeGuard([&, fresh = !exists(place)] {
        if (std::error_code ignored; fresh)
            remove_all(place, ignored);
    });
    std::vector<Path> inner;
    progress.begin(phrase("Unpacking {}", toText(file.filename())), std::int64_t(file_size(file)));
    unpack(
        file, folder,
        [&](const Path& name) {
            const bool nested = isArchive(name) && !toText(name.filename()).starts_with('.');
            if (nested)
                inner.push_back(folder / name);
            return nested || isSourceFile(name);
        },
        progress);
    for (const Path& each : inner) {
        progress.begin(phrase("Unpacking {}", toText(each.filename())), std::int64_t(file_size(each)));
        unpack(each, each.parent_path(), isSourceFile, progress);
        remove(each);
    }
    if (!exists(folder))
        throw Error(Fault::Missing, "{} holds no videos and no folders of frames.", toText(file));
    undo.dismiss();
    return folder;
}

} // namespace

ImportPlan unpackAndPlan(const Project& project, const ImportPlan& plan, Progress& progress) {
    ImportOptions options = plan.afterUnpacking.value_or(ImportOptions());
    std::vector<std::string> problems = plan.problems;
    for (const Source& source : plan.items | std::views::transform(&ImportPlan::Item::source)) {
        if (!isArchive(source.path))
            continue;
        if (const auto problem = tryOnVideo(
                source.name, [&] { options.paths.push_back(unpackInto(project, source.path, progress)); }))
            problems.push_back(*problem);
    }
    ImportPlan real = planImport(options, progress);
    real.problems.append_range(problems);
    return real;
}

} // namespace amble
