#pragma once

#include "core/base/progress.h"
#include "core/base/text.h"

namespace amble {

struct ModelFile {
    std::string name;  ///< As it is stored.
    std::string model; ///< What `amble models get` calls it; a model may have several files.
    std::string address;
    std::string sha256;
    std::string licence;
    std::string sha1; ///< For a file whose only published checksum it is.

    /// Empty where none is known. Amble does not download such a file.
    [[nodiscard]] const std::string& checksum() const { return sha256.empty() ? sha1 : sha256; }
};

const std::vector<ModelFile>& modelFiles();

/// $AMBLE_MODELS, or else Amble's folder among the user's application data.
Path modelsFolder();
/// Searches the models folder and its subfolders.
std::optional<Path> findModelFile(const std::string& name);
/// The same, but an absent file is an error that says how to get it.
Path requireModelFile(const std::string& name);
/// The files of the named models that are not installed.
std::vector<std::string> missingFiles(const std::vector<std::string>& models);

/// Whether each of the model's files has a checksum.
bool canDownload(const std::string& model);
/// Puts the file into `folder` only if its checksum is right. With a `mirror`, it comes from mirror/name.
void downloadModelFile(const ModelFile& file, const Path& folder, const std::string& mirror, Progress& progress);
/// Downloads those of a model's files that are not installed.
void installModel(const std::string& model, const std::string& mirror, Progress& progress);

} // namespace amble
