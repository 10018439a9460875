#include "core/workflows/runs/run.h"

#include "core/base/hash.h"
#include "core/base/phrase.h"
#include "core/methods/resources.h"
#include "core/workflows/runs/json_file.h"

#include <QCryptographicHash>
#include <QDateTime>

#include <ranges>

namespace amble {
namespace {

using nlohmann::json;

constexpr int formatVersion = 5;
constexpr auto summaryFile = "run.json";

/// JSON writes what is not a number as null.
double numberOf(const json& value) {
    return value.is_null() ? NAN : value.get<double>();
}

/// Up to version 2, the contender and the cues stood only in sentences.
void upgradeFromVersion2(Run& run) {
    run.contender = run.split.folds > 1 ? run.name.substr(0, run.name.rfind(" fold ")) : run.name;
    // These were measured on the very scores that set the threshold.
    run.calibration.fpir = run.calibration.identificationRate = NAN;
    if (!run.cues.empty())
        run.cues = run.cues.contains("outline") ? "silhouette" : "motion";
}

std::vector<std::string> runFolders(const Project& project) {
    std::vector<std::string> names;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(project.modelsFolder(), absent))
        if (const std::string name = toText(entry.path().filename()); name.starts_with("run-"))
            names.push_back(name);
    std::ranges::sort(names, naturalLess);
    return names;
}

} // namespace

std::vector<Run> Run::all(const Project& project, std::vector<std::string>* problems) {
    std::vector<Run> runs;
    for (const std::string& name : runFolders(project)) {
        try {
            // The summary is written last, so a folder without one is a run that never began.
            if (const Path folder = project.modelsFolder() / name; exists(folder / summaryFile))
                runs.push_back(load(folder));
        } catch (const Error& failure) {
            if (problems)
                problems->emplace_back(failure.what());
        }
    }
    return runs;
}

Run Run::find(const Project& project, const std::string& name) {
    // An unreadable run may be the one that is meant, so it is an error, not something to pass over.
    std::vector<std::string> others;
    const std::vector<std::string> folders = runFolders(project);
    for (const std::string& folder : folders | std::views::reverse) {
        if (!exists(project.modelsFolder() / folder / summaryFile))
            continue;
        try {
            Run run = load(project.modelsFolder() / folder);
            if (name.empty() ? run.finished : run.name == name)
                return run;
            others.push_back(run.name);
        } catch (const Error& failure) {
            if (name.empty())
                throw;
            others.push_back(phrase("one that is unreadable ({})", failure.what()));
        }
    }
    if (name.empty())
        throw Error(Fault::Missing, "The project has no finished run. `amble train` makes one.");
    if (std::ranges::contains(folders, name)) // which tells runs of one name apart
        return load(project.modelsFolder() / name);
    throw Error(Fault::Missing, "There is no run '{}'.{}", name, offerNames(name, others));
}

Run Run::load(const Path& folder) {
    return readJsonFile(folder / summaryFile, [&](const json& document) {
        if (const int version = document.at("format"); version > formatVersion)
            throw Error(Fault::BadInput, "{} has format version {}, and this Amble reads up to {}. Update Amble.",
                        toText(folder), version, formatVersion);
        const json& split = document.at("split");
        Run run{.folder = folder,
                .name = document.at("name"),
                .recipe = document.at("recipe"),
                .started = document.at("started"),
                .split = {split.at("target"), split.at("test_where"), split.at("train_where"),
                          groupingNamed(split.at("grouping")), split.at("test_share"), split.at("folds"),
                          split.at("fold"), split.at("validation_share"), split.at("seed")},
                .device = document.at("device"),
                .extractedWith = document.at("extracted_with"),
                .dataFingerprint = document.at("data"),
                .classes = document.at("classes"),

                .finished = document.at("finished"),
                .parameters = document.at("parameters"),
                .seconds = document.at("seconds"),
                .samplesPerSecond = document.at("samples_per_second"),
                .windowAccuracy = numberOf(document.at("window_accuracy"))};
        run.galleryWhere = document.value("gallery_where", "");
        run.studies = document.value("studies", run.studies);
        run.contender = document.value("contender", "");
        run.forgotten = document.value("forgotten", run.forgotten);
        run.cues = document.value("cues", "");
        run.stripDistance = std::clamp(document.value("strip_distance", 0), 0, 64);
        for (const json& r : document.at("remarks"))
            run.remarks.push_back(r.is_string()
                                      ? Remark{.values = {r.get<std::string>()}}
                                      : Remark{r.at("kind"), r.at("count"), r.at("label"), r.at("values")});

        if (const json c = document.value("calibration", json()); !c.is_null())
            run.calibration = {c.at("people"),
                               c.at("mean"),
                               c.at("deviation"),

                               numberOf(c.at("equal_error_rate")),
                               numberOf(c.at("identification_rate")),
                               numberOf(c.at("strangers_named"))};
        if (document.at("format") < 3)
            upgradeFromVersion2(run);
        if (document.contains("map"))
            run.meanAveragePrecision = document.at("map").get<double>();
        if (document.contains("most_steps"))
            run.mostSteps = document.at("most_steps").get<int>();
        for (const json& p : document.at("curve"))
            run.curve.push_back({p.at("step"), p.at("epoch"), p.at("loss"), p.at("accuracy"),
                                 numberOf(p.at("validation_loss")), numberOf(p.at("validation_accuracy")),
                                 p.at("rate"), p.at("samples_per_second")});
        return run;
    });
}

Run Run::starter() {
    static const Run run{.name = Recipe::starterName,
                         .recipe = Recipe::starterName,
                         .started = Hash().add(starterWeights()).hex(),
                         .finished = true};
    return run;
}

void Run::claimFolder(const Project& project) {
    makeFolder(project.modelsFolder());
    const std::vector<std::string> existing = runFolders(project);
    int number = existing.empty() ? 0 : QString::fromStdString(existing.back()).mid(4).toInt();
    // Making a folder either succeeds or finds it made, so two programs never get the same one.
    for (bool claimed = false; !claimed;) {
        folder = project.modelsFolder() / std::format("run-{}", ++number);
        std::error_code failure;
        claimed = create_directory(folder, failure);
        if (failure)
            throw Error(Fault::Storage, "Cannot write {}: {}.", toText(folder), failure.message());
    }
    if (name.empty())
        name = std::format("{}-{}", recipe, number);
    started = QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString();
}

void Run::save() const {
    json document{{"format", formatVersion},
                  {"name", name},
                  {"recipe", recipe},
                  {"started", started},
                  {"split",
                   {{"target", split.target},
                    {"test_where", split.testWhere},
                    {"train_where", split.trainWhere},
                    {"grouping", groupingNames()[std::size_t(split.grouping)]},
                    {"test_share", split.testShare},
                    {"folds", split.folds},
                    {"fold", split.fold},
                    {"validation_share", split.validationShare},
                    {"seed", split.seed}}},
                  {"device", device},
                  {"extracted_with", extractedWith},
                  {"data", dataFingerprint},
                  {"classes", classes},
                  {"contender", contender},
                  {"forgotten", forgotten},
                  {"remarks", json::array()},
                  {"finished", finished},
                  {"parameters", parameters},
                  {"seconds", seconds},
                  {"samples_per_second", samplesPerSecond},
                  {"window_accuracy", windowAccuracy},
                  {"gallery_where", galleryWhere},
                  {"studies", studies},
                  {"cues", cues},
                  {"strip_distance", stripDistance},
                  {"calibration",
                   {{"people", calibration.people},
                    {"mean", calibration.mean},
                    {"deviation", calibration.deviation},

                    {"equal_error_rate", calibration.equalErrorRate},
                    {"identification_rate", calibration.identificationRate},
                    {"strangers_named", calibration.fpir}}},
                  {"curve", json::array()}};
    for (const Remark& r : remarks)
        document["remarks"].push_back(
            {{"kind", r.kind}, {"count", r.count}, {"label", r.label}, {"values", r.values}});
    if (meanAveragePrecision)
        document["map"] = *meanAveragePrecision;
    if (mostSteps)
        document["most_steps"] = *mostSteps;
    for (const CurvePoint& p : curve)
        document["curve"].push_back({{"step", p.step},
                                     {"epoch", p.epoch},
                                     {"loss", p.loss},
                                     {"accuracy", p.accuracy},
                                     {"validation_loss", p.validationLoss},
                                     {"validation_accuracy", p.validationAccuracy},
                                     {"rate", p.rate},
                                     {"samples_per_second", p.samplesPerSecond}});
    writeJsonFile(folder / summaryFile, document);
}

std::shared_ptr<void> Run::lock() const {
    if (auto held = tryLock(folder / "lock"))
        return held;
    if (exists(folder / "lock"))
        throw Error(Fault::Conflict, "The run {} is being trained.", name);
    throw Error(Fault::Storage, "Cannot write in {}.", toText(folder));
}

std::string Run::tokenOf(const std::string& person) const {
    return QCryptographicHash::hash(dataFingerprint + started + person, QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

void Run::requireFinished() const {
    if (!finished)
        throw Error(Fault::Missing,
                    "The run {} is not finished. `amble train PROJECT --resume {}` goes on with it.", name, name);
}

Model Run::loadModel(const Recipe& ownRecipe, const std::string& onDevice) const {
    Model model = ownRecipe.makeModel(std::max(leastClasses, int(classes.size())), 0, onDevice);
    if (folder.empty())
        ownRecipe.startFromWeights(model);
    else
        model.loadWeights(MappedFile(weightsFile()).bytes(), toText(weightsFile()));
    return model;
}

Recipe Run::loadRecipe() const {
    if (folder.empty())
        return Recipe::load(recipe);
    Tables tables = parseTables(readTextFile(recipeFile()), toText(recipeFile()));
    // A stored recipe spells out every setting, so one without these is of format 3 or older.
    if (Settings& seen = tables["representation"];
        textOf(seen, "kind") == "body-flow" || textOf(seen, "kind") == "auto") {
        seen.setDefault("mask", "background");
        seen.setDefault("clean", false);
    }
    return {recipe, std::move(tables)};
}

} // namespace amble
