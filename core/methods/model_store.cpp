#include "core/methods/model_store.h"

#include "core/base/error.h"
#include "core/methods/resources.h"
#include "core/methods/toml_tables.h"
#include "core/system/download.h"
#include "core/system/files.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QStandardPaths>

namespace amble {
namespace {

std::string howToGet(const ModelFile& file) {
    if (file.checksum().empty())
        return phrase(
            "No checksum is known for it, so Amble will not download it. Get it from {} and put it in {}, as {}.",
            file.address, toText(modelsFolder()), file.name);
    return phrase("Run `amble models get {}`, or set AMBLE_MODELS to a folder that holds it.", file.model);
}

} // namespace

const std::vector<ModelFile>& modelFiles() {
    static const std::vector<ModelFile> files = [] {
        std::vector<ModelFile> list;
        for (const auto& [key, table] : parseTables(resourceText("models.toml"), "models.toml"))
            if (!key.empty())
                list.push_back({key, textOf(table, "model"), textOf(table, "address"), textOf(table, "sha256"),
                                textOf(table, "licence"), textOf(table, "sha1")});
        return list;
    }();
    return files;
}

Path modelsFolder() {
    const QString named = qEnvironmentVariable("AMBLE_MODELS");
    return fromQt(named.isEmpty()
                      ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/amble/models"
                      : named);
}

std::optional<Path> findModelFile(const std::string& name) {
    // Name filters ignore letter case, as the names in the catalogue do.
    QDirIterator found(toQt(modelsFolder()), {QString::fromStdString(name)}, QDir::Files,
                       QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    if (found.hasNext())
        return fromQt(found.next());
    // Hugging Face calls every file model.safetensors, and names the folder, or one above it, after the model.
    QDirIterator hub(toQt(modelsFolder()), {"model.safetensors"}, QDir::Files,
                     QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    while (name.ends_with(".safetensors") && hub.hasNext())
        if (const QString path = hub.next(); path.contains(toQt(toPath(name).stem()) + "/"))
            return fromQt(path);
    return {};
}

Path requireModelFile(const std::string& name) {
    if (const auto file = findModelFile(name))
        return *file;
    const auto known = std::ranges::find(modelFiles(), lowerAscii(name), &ModelFile::name);
    throw Error(Fault::Missing, "The model file {} is not installed. {}", name,
                known == modelFiles().end() ? "" : howToGet(*known));
}

std::vector<std::string> missingFiles(const std::vector<std::string>& models) {
    std::vector<std::string> missing;
    for (const ModelFile& file : modelFiles())
        if (std::ranges::contains(models, file.model) && !findModelFile(file.name))
            missing.push_back(file.name);
    return missing;
}

bool canDownload(const std::string& model) {
    return std::ranges::none_of(
        modelFiles(), [&](const ModelFile& file) { return file.model == model && file.checksum().empty(); });
}

void downloadModelFile(const ModelFile& file, const Path& folder, const std::string& mirror, Progress& progress) {
    if (file.checksum().empty())
        throw Error(Fault::Missing, "{}: {}", file.name, howToGet(file));
    const std::string address = mirror.empty() ? file.address : mirror + "/" + file.name;
    const std::string bytes = download(address, phrase("Getting {}", file.name), progress);
    const bool sha1 = file.sha256.empty();
    const std::string checksum = QCryptographicHash::hash(QByteArrayView(bytes), sha1 ? QCryptographicHash::Sha1
                                                                                      : QCryptographicHash::Sha256)
                                     .toHex()
                                     .toStdString();
    if (checksum != file.checksum())
        throw Error(Fault::BadInput, "{} has the {} checksum {}, not {}. It was not installed.", address,
                    sha1 ? "SHA-1" : "SHA-256", checksum, file.checksum());
    writeFile(folder / file.model / file.name, bytes);
}

void installModel(const std::string& model, const std::string& mirror, Progress& progress) {
    std::vector<std::string> models(modelFiles().size());
    std::ranges::transform(modelFiles(), models.begin(), &ModelFile::model);
    if (!std::ranges::contains(models, model))
        throw Error(Fault::Usage, "There is no model '{}'.{} `amble models` lists them.", model,
                    didYouMean(model, models));
    for (const ModelFile& file : modelFiles())
        if (file.model == model && !findModelFile(file.name))
            downloadModelFile(file, modelsFolder(), mirror, progress);
}

} // namespace amble
