#include "core/methods/recipe.h"

#include "core/base/error.h"
#include "core/methods/model_store.h"
#include "core/methods/resources.h"
#include "core/system/files.h"

#include <cmath>

namespace amble {
namespace {

const std::vector<std::string> tableNames{
    phraseLater("representation"), phraseLater("windows"), phraseLater("network"),  phraseLater("training"),
    phraseLater("augmentation"),   phraseLater("matcher"), phraseLater("selector"), phraseLater("classifier")};

/// A recipe's tables, on top of those of the built-in recipe that it is `based_on`.
Tables readTables(const std::string& nameOrFile) {
    const std::vector<std::string> names = Recipe::names();
    const bool builtIn = std::ranges::contains(names, lowerAscii(nameOrFile));
    if (!builtIn && !lowerAscii(nameOrFile).ends_with(".toml"))
        throw Error(Fault::Usage, "There is no recipe '{}'.{} Give a .toml file, or one of: {}.", nameOrFile,
                    didYouMean(nameOrFile, names), join(names));
    Tables tables = parseTables(builtIn ? resourceText("recipes/" + lowerAscii(nameOrFile) + ".toml")
                                        : readTextFile(toPath(nameOrFile)),
                                nameOrFile);
    if (tables.size() == 1 && tables[""].values().empty())
        throw Error(Fault::BadInput, "{} holds no settings.", nameOrFile);
    if (tables[""].values().contains("based_on"))
        for (const auto& [table, base] : readTables(tables[""].choice("based_on", names)))
            for (const auto& [key, value] : base.values())
                tables.try_emplace(table, std::format("{}, [{}]", nameOrFile, table))
                    .first->second.setDefault(key, value);
    return tables;
}

Tables completed(const std::string& name, Tables tables) {
    for (const auto& [table, settings] : tables)
        if (!table.empty() && !std::ranges::contains(tableNames, table))
            throw Error(Fault::Usage, "{}: a recipe has no table [{}].{}", name, table,
                        offerNames(table, tableNames));
    for (const std::string& table : tableNames)
        tables.try_emplace(table, std::format("{}, [{}]", name, table));
    return tables;
}

Method<Representation> representationOf(Settings& settings, const Overrides& inherited) {
    if (const auto only = inherited.find(Recipe::onlySilhouettes); only != inherited.end())
        resolveRepresentation(settings, only->second == Setting(true));
    // Which settings there are depends on the kind, so a copy is read first.
    Settings trial = settings;
    readRepresentation(trial);
    for (const Settings::Field& field : trial.fields())
        if (inherited.contains(field.name))
            settings.setDefault(field.name, inherited.at(field.name));
    return readRepresentation(settings);
}

/// Multiplies a whole number of the recipe, rounding up.
void scale(Settings& table, const std::string& name, const Setting& factor) {
    const auto own = table.values().find(name);
    if (own == table.values().end() || !std::holds_alternative<std::int64_t>(own->second))
        throw Error(Fault::Usage, "The recipe gives no whole number for '{}', so it cannot be scaled.", name);
    const double times = Settings("*=", {{name, factor}}).number(name, 1, 0, 1000);
    table.set(name, std::int64_t(std::ceil(times * double(std::get<std::int64_t>(own->second)))));
}

} // namespace

std::vector<std::string> Recipe::names() {
    std::vector<std::string> names = resourceNames("recipes");
    std::ranges::stable_partition(names, [](const std::string& name) { return name == defaultName; });
    return names;
}

Recipe Recipe::load(const std::string& nameOrFile, const Overrides& overrides, const Overrides& inherited) {
    Tables tables = completed(nameOrFile, readTables(nameOrFile));
    for (const auto& [path, value] : overrides) {
        const std::vector<std::string> parts = split(path, '.');
        if (parts.size() != 2 || parts[0].empty() || !tables.contains(parts[0]))
            throw Error(Fault::Usage,
                        "'{}' is no setting. Write TABLE.NAME, such as training.epochs; the tables are: {}.", path,
                        join(tableNames));
        if (!path.ends_with('*'))
            tables[parts[0]].set(parts[1], value);
        else if (!overrides.contains(path.substr(0, path.size() - 1)))
            scale(tables[parts[0]], parts[1].substr(0, parts[1].size() - 1), value);
    }
    return {lowerAscii(toText(toPath(nameOrFile).stem())), std::move(tables), inherited};
}

Recipe::Recipe(std::string recipeName, Tables given, const Overrides& inherited)
    : name(std::move(recipeName)), tables(completed(name, std::move(given))), summary(tables[""].text("summary")),
      detector(tables[""].text("detector")), representation(representationOf(tables["representation"], inherited)),
      windowing(tables["windows"]), training(tables["training"]), augmentation(tables["augmentation"]),
      matcher(tables["matcher"]), classic(tables["selector"], tables["classifier"]) {
    tables[""].text("based_on");
    tables[""].erase("based_on"); // its settings are all here now
    Model::checkSettings(tables["network"]);
    for (const auto& [table, settings] : tables)
        settings.rejectUnread();
    if (detects() != (textOf(tables["representation"], "kind") == "frames"))
        throw Error(Fault::Usage,
                    "{}: the representation frames and the network yolo-squeezenet go only with each other.", name);
    if (detects() && augmentation.zoom + augmentation.squeeze + augmentation.shift + augmentation.turn > 0)
        throw Error(
            Fault::Usage,
            "{}: a detector's boxes do not move with its pictures, so only gain and erase can augment them.", name);
}

InputShape Recipe::input() const {
    const RegionFormat format = representation.make()->format();
    return {format.size.height, format.size.width, format.channels, format.flowScale > 0 && format.flowZero == 0,
            format.maskChannel};
}

bool Recipe::matches() const {
    const Settings& seen = tables.at("representation");
    const std::string kind = textOf(seen, "kind");
    const bool halved = kind == "silhouettes" && seen.values().at("rows") == Setting(32) &&
                        seen.values().at("columns") == Setting(22);
    return matcher.weight > 0 && (halved || kind == "body-flow" || kind == "auto");
}

void Recipe::adaptTo(std::size_t trainingWalks) {
    if (std::cmp_greater(trainingWalks, matcher.mostWalks))
        tables.at("matcher").set("weight", matcher.weight = 0);
}

std::vector<std::string> Recipe::models() const {
    std::vector<std::string> all = representation.models;
    if (Settings pinned(name, {{"detector", detector}}); !detector.empty())
        std::ranges::copy(readDetector(pinned).models, std::back_inserter(all));
    const Settings& network = tables.at("network");
    if (!textOf(network, "backbone").empty() && textOf(network, "weights").empty())
        all.push_back(textOf(network, "backbone"));
    return all;
}

void Recipe::requireModels() const {
    for (const std::string& file : missingFiles(models()))
        requireModelFile(file);
    if (const auto file = pretrainedFile(); file && !is_regular_file(*file))
        throw Error(Fault::Missing, "The weights {} that the recipe {} names are not there.", toText(*file), name);
}

std::optional<Path> Recipe::pretrainedFile() const {
    const Settings& network = tables.at("network");
    if (const std::string named = textOf(network, "weights"); !named.empty())
        return toPath(named);
    const auto file = std::ranges::find(modelFiles(), textOf(network, "backbone"), &ModelFile::model);
    return file == modelFiles().end() ? std::nullopt : std::optional(requireModelFile(file->name));
}

void Recipe::startFromWeights(Model& model) const {
    if (const auto file = pretrainedFile())
        model.loadPretrained(MappedFile(*file).bytes(), toText(*file));
    if (training.start.empty())
        return;
    const bool starter = lowerAscii(training.start) == starterName;
    if (!model.adopt(starter ? starterWeights() : readFile(toPath(training.start)), training.start) &&
        (!starter || training.stepsFor(1) == 0))
        throw Error(Fault::Usage, "The weights '{}' do not fit the network of the recipe {}.", training.start,
                    name);
}

Model Recipe::makeModel(int classes, std::uint64_t seed, const std::string& device) const {
    const bool onlyEmbeds =
        training.metricLoss == "softmax" && textOf(tables.at("network"), "kind") == "template-net";
    return {tables.at("network"),   input(), windowing, onlyEmbeds ? 0 : classes, seed, device,
            training.mixedPrecision};
}

} // namespace amble
