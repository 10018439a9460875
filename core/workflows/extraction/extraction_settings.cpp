#include "core/workflows/extraction/extraction_settings.h"

#include "core/methods/toml_tables.h"
#include "core/workflows/runs/trained_detector.h"

#include <format>

namespace amble {
namespace {

constexpr auto settingName = "extraction";

} // namespace

ExtractionSettings::ExtractionSettings(Settings given, const Project& project)
    : values(std::move(given)), detector(readDetector(values, trainedDetectors(project))),
      threshold(float(values.number("threshold", 0.3, 0.05, 1))),
      detectionsPerSecond(values.number("detections_per_second", 8, 1, 100)),
      leastSpeed(float(values.number("least_speed", 0.2, 0, 2))), flow(&readFlow(values)),
      margin(readMargin(values)), mask(readMask(values)) {
    values.rejectUnread();
}

ExtractionSettings ExtractionSettings::of(Project& project, const std::map<std::string, Setting>& overrides) {
    Settings values = parseTables(project.setting(settingName), "Extraction").at("");
    for (const auto& [name, value] : overrides)
        values.set(name, value);
    ExtractionSettings settings(values, project);
    settings.onlySilhouettes = project.holdsOnlySilhouettes();
    return settings;
}

void ExtractionSettings::saveTo(Project& project) const {
    project.setSetting(settingName, formatTables({{"", values}}));
}

void storeMethod(Project& project, const std::string& setting, const std::string& name) {
    ExtractionSettings::of(project, {{setting, name}}).representation().make();
    Tables tables = parseTables(project.setting(settingName), "Extraction");
    tables.at("").set(setting, name);
    project.setSetting(settingName, formatTables(tables));
}

std::string ExtractionSettings::trackingSignature() const {
    return std::format("{} threshold={} detections_per_second={} least_speed={}", detector.name, threshold,
                       detectionsPerSecond, leastSpeed);
}

Method<Representation> ExtractionSettings::representation() const {
    Settings settings(
        "Extraction",
        {{"kind", "auto"}, {"flow", flow->name}, {"margin", margin}, {"mask", values.values().at("mask")}});
    resolveRepresentation(settings, onlySilhouettes);
    return readRepresentation(settings);
}

Overrides ExtractionSettings::inherited() const {
    Overrides all = values.values();
    all[Recipe::onlySilhouettes] = onlySilhouettes;
    return all;
}

} // namespace amble
