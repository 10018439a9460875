#include "core/workflows/transfer/export_arrays.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/evaluate/filter.h"
#include "core/exchange/npy.h"
#include "core/learn/metric/matcher_onnx.h"
#include "core/media/video.h"
#include "core/system/files.h"
#include "core/workflows/recognition/recognise.h"
#include "core/workflows/runs/run_outputs.h"
#include "core/workflows/training/train.h"
#include "core/workflows/training/walk_sequences.h"
#include "core/workflows/transfer/frame_names.h"

#include <set>

#include "core/media/silhouette_pickle.h"
#include <opencv2/core.hpp>

namespace amble {
namespace {

/// One row for each walk that has a key, in the snapshot's order. Returns how many videos those are from.
int writeTable(const Path& folder, const Snapshot& snapshot, const std::string& heading,
               const std::vector<std::string>& keys) {
    const std::set<std::string> names = labelNamesOf(snapshot.items().labels);
    std::vector<Row> rows{{heading, "video", "first_frame", "last_frame"}};
    rows[0].insert(rows[0].end(), names.begin(), names.end());
    std::set<int> videos;
    for (std::size_t i = 0; i < keys.size(); ++i)
        if (const SnapshotWalk& walk = snapshot.walks[i]; !keys[i].empty()) {
            Row& row = rows.emplace_back(Row{keys[i], snapshot.videos.at(walk.id.video).name,
                                             std::to_string(walk.frames.first), std::to_string(walk.frames.last)});
            for (const std::string& name : names)
                row.push_back(labelOf(walk.labels, name));
            videos.insert(walk.id.video);
        }
    writeFile(folder / "walks.csv", formatCsv(rows));
    return int(videos.size());
}

/// Where a walk goes, below the export's folder. Each answer must differ from those before.
using Namer = std::function<std::string(const SnapshotWalk&, const std::string& video)>;

ExportResult writeWalks(Project& project, const Path& folder, const Recipe& recipe, Progress& progress,
                        const Namer& nameOf, const std::function<void(const Path&, const Regions&)>& write) {
    const Snapshot snapshot = Snapshot::of(project);
    const WalkSequences sequences(project, snapshot, recipe, progress);
    const std::map<int, std::string> videos = exportNames(project.videos());
    std::vector<std::string> files(snapshot.walks.size());
    for (int walk = 0; walk < std::ssize(files); ++walk)
        if (sequences.steps(walk) > 0)
            files[walk] = nameOf(snapshot.walks[walk], videos.at(snapshot.walks[walk].id.video));
    progress.begin(phrase("Exporting"), std::ssize(files));
    parallelFor(files.size(), coreCount(), [&](std::size_t walk, int) {
        if (!files[walk].empty())
            write(folder / toPath(files[walk]), sequences.regions(int(walk)));
        progress.advance();
    });
    const auto empty = std::ranges::count(files, "");
    return {writeTable(folder, snapshot, "file", files),
            phrase("Excluded walks are left out{}.",
                   empty > 0 ? phrase(", and so are {} without a usable frame", empty) : ""),
            sequences.problems()};
}

std::string npyName(const SnapshotWalk& walk, const std::string& video) {
    return std::format("{}/walk-{}.npy", video, walk.id.number);
}

std::string npyOf(const Regions& regions) {
    std::string bytes;
    for (int step = 0; step < regions.steps(); ++step)
        bytes += regions.bytesOfStep(step);
    TensorView steps{regions.values().type, regions.values().shape, bytes};
    steps.shape[0] = regions.steps();
    return encodeNpy(steps);
}

cv::Mat maskAt(const Regions& regions, int step) {
    cv::Mat mask;
    cv::extractChannel(regions.picture(step), mask, int(regions.values().shape[3]) - 1);
    return mask > 0.5;
}

cv::Mat maskAsFilmed(const Regions& regions, int step) {
    cv::Mat mask = maskAt(regions, step);
    if (regions.mirrored())
        cv::flip(mask, mask, 1);
    return mask;
}

ExportResult writeRegions(Project& project, const ExportOptions& options, Progress& progress) {
    return writeWalks(project, options.folder,
                      recipeFor(project, {options.recipe.empty() ? Recipe::defaultName : options.recipe}), progress,
                      npyName,
                      [](const Path& file, const Regions& regions) { writeCacheFile(file, npyOf(regions)); });
}

Recipe silhouetteRecipe(Project& project, const ExportOptions& options, int rows, int columns) {
    if (options.recipe.empty())
        return recipeFor(project, {"gei", {{"representation.rows", rows}, {"representation.columns", columns}}});
    if (Recipe::load(options.recipe).input().maskChannel < 0)
        throw Error(Fault::Usage, "The recipe {} has no silhouettes.", options.recipe);
    return recipeFor(project, {options.recipe});
}

ExportResult writeSilhouettes(Project& project, const ExportOptions& options, Progress& progress) {
    return writeWalks(project, options.folder, silhouetteRecipe(project, options, 64, 44), progress, npyName,
                      [](const Path& file, const Regions& regions) {
                          cv::Mat all;
                          for (int step = 0; step < regions.steps(); ++step)
                              all.push_back(maskAt(regions, step));
                          writeCacheFile(file, encodeNpy({"U8",
                                                          {regions.steps(), all.rows / regions.steps(), all.cols},
                                                          bytesOf<uchar>({all.data, all.total()})}));
                      });
}

/// Gives OpenGait's folders: person/type/view.
Namer openGaitNamer() {
    // `owners` has the person of each folder, since two names may be one as file names.
    return [owners = std::map<std::string, std::string>(),
            taken = std::set<std::string>()](const SnapshotWalk& walk, const std::string& video) mutable {
        const auto label = [&](const char* name, const std::string& fallback) {
            return walk.labels.contains(name) ? safeFileName(walk.labels.at(name)) : fallback;
        };
        const std::string own = std::format("{}-{}", video, walk.id.number);
        const std::string identity =
            walk.labels.contains("person") ? walk.labels.at("person") : "unlabelled-" + own;
        std::string person = safeFileName(identity);
        while (owners.try_emplace(lowerAscii(person), identity).first->second != identity)
            person += '_';
        // Its evaluation looks for nm-01 in CASIA-B, and for 00 in OU-MVLP.
        std::string type = label("sequence", own);
        if (walk.labels.contains("sequence") && walk.labels.contains("condition"))
            type = label("condition", "") + "-" + type;
        while (!taken.insert(lowerAscii(join({person, type, label("view", "000")}, "/"))).second)
            type += std::format("-{}", walk.id.number);
        return join({person, type, label("view", "000")}, "/");
    };
}

ExportResult writePickles(Project& project, const ExportOptions& options, Progress& progress) {
    return writeWalks(project, options.folder, silhouetteRecipe(project, options, 64, 64), progress,
                      openGaitNamer(), [](const Path& folder, const Regions& regions) {
                          cv::Mat all;
                          for (int step = 0; step < regions.steps(); ++step)
                              all.push_back(maskAsFilmed(regions, step));
                          writeCacheFile(folder / (folder.filename() += ".pkl"),
                                         encodeSilhouettePickle(all, regions.steps()));
                      });
}

/// The frames from which OpenGait makes its pickles.
ExportResult writeOpenGait(Project& project, const ExportOptions& options, Progress& progress) {
    return writeWalks(project, options.folder, silhouetteRecipe(project, options, 128, 88), progress,
                      openGaitNamer(), [](const Path& folder, const Regions& regions) {
                          const auto fileOf = [&](int step) { return folder / std::format("{:04}.png", step); };
                          for (int step = 0; step < regions.steps(); ++step)
                              writeImage(fileOf(step), maskAsFilmed(regions, step));
                          for (int step = regions.steps(); exists(fileOf(step)); ++step)
                              remove(fileOf(step)); // of an earlier export, when the walk was longer
                      });
}

ExportResult writeTemplates(Project& project, const ExportOptions& options, Progress& progress) {
    const Run run = runToRecogniseWith(project, options.run);
    const Recipe recipe = run.loadRecipe();
    std::optional<OnnxMatcher> matcher;
    if (recipe.matches())
        matcher.emplace(Matcher(readFile(run.matcherFile()), toText(run.matcherFile())));
    const Model model = recipe.makeModel(Run::leastClasses, 0, "cpu");
    return writeWalks(project, options.folder, recipe, progress, npyName,
                      [&](const Path& file, const Regions& regions) {
                          std::vector<Window> windows = recipe.windowing.cut(0, regions.steps(), 0);
                          if (windows.empty())
                              windows = {{.length = regions.steps()}};
                          const Sequence sequence{.values = regions.values(), .order = regions.order()};
                          writeCacheFile(file, encodeNpy(model.prepare(sequence, windows).values));
                          if (matcher)
                              writeCacheFile(Path(file).replace_extension(".cycles.npy"),
                                             encodeNpy(matcher->prepare(sequence, windows).values));
                      });
}

ExportResult writeEmbeddings(Project& project, const ExportOptions& options, Progress& /*progress*/) {
    const Run run = Run::find(project, options.run);
    const Snapshot snapshot = Snapshot::load(run.folder, false);
    std::vector<float> values;
    std::vector<std::string> rows;
    std::int64_t count = 0;
    for (const std::vector<float>& embedding : RunOutputs(run, snapshot.walks.size()).embeddings()) {
        values.insert(values.end(), embedding.begin(), embedding.end());
        rows.push_back(embedding.empty() ? "" : std::to_string(count++));
    }
    writeFile(
        options.folder / "embeddings.npy",
        encodeNpy({"F32", {count, std::ssize(values) / std::max<std::int64_t>(1, count)}, bytesOf<float>(values)}));
    return {
        writeTable(options.folder, snapshot, "row", rows),
        phrase("These are the walks and labels that the run {} had, without any that were too short.", run.name)};
}

} // namespace

const std::vector<ArrayFormat>& arrayFormats() {
    static const std::vector<ArrayFormat> all{{"regions", writeRegions},       {"silhouettes", writeSilhouettes},
                                              {"embeddings", writeEmbeddings}, {"templates", writeTemplates},
                                              {"opengait", writeOpenGait},     {"opengait-pickles", writePickles}};
    return all;
}

} // namespace amble
