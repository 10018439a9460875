#include "core/workflows/transfer/export.h"

#include "core/base/error.h"
#include "core/base/settings.h"
#include "core/exchange/mark_annotation.h"
#include "core/workflows/library/open_video.h"
#include "core/workflows/recognition/recognise.h"
#include "core/workflows/transfer/export_arrays.h"
#include "core/workflows/transfer/frame_names.h"
#include "core/workflows/transfer/model_file.h"

#include <set>

namespace amble {
namespace {

/// A frame whose boxes are gone must not keep the file of an earlier export.
void dropStaleFiles(const Path& folder, const BoxFormat& format, const std::vector<std::string>& stems,
                    const VideoToWrite& written) {
    if (!exists(folder))
        return;
    std::set<std::string> stale(stems.begin(), stems.end());
    for (const auto& [frame, stem] : written.images)
        stale.erase(stem);
    std::vector<Path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
        if (stale.contains(toText(entry.path().stem())) && format.holds(entry.path()))
            files.push_back(entry.path());
    for (const Path& file : files)
        remove(file);
}

void exportVideo(Project& project, const VideoRecord& video, const Path& folder, const BoxFormat& format,
                 bool images, Progress& progress) {
    VideoToWrite written{video.name,   video.width, video.height,
                         video.frames, video.fps,   marksOf(project.annotation(video.id))};
    const bool numbered = format.frames == BoxFormat::Frames::ByNumberedPicture;
    const std::vector<std::string> stems = numbered || (format.frames == BoxFormat::Frames::ByNumber && !images)
                                               ? std::vector<std::string>()
                                               : imageStems(project, video);
    for (int frame = 0; numbered && images && frame < video.frames; ++frame)
        written.images[frame] = std::format("{:06}", frame + 1);
    if (!stems.empty()) {
        written.images[0] = stems.at(0);
        for (const Mark& mark : written.marks)
            written.images[mark.frame] = stems.at(mark.frame);
        dropStaleFiles(folder, format, stems, written);
    }
    format.write(folder, written);

    if (!images)
        return;
    const auto frames = openVideo(project, video);
    for (const auto& [frame, stem] : written.images) {
        progress.check();
        writeImage(folder / format.imageFolder / toPath(stem + ".jpg"), frames->colour(frame));
    }
}

} // namespace

std::vector<std::string> exportFormatNames() {
    std::vector<std::string> names = namesOf(boxFormats());
    std::ranges::copy(namesOf(arrayFormats()), std::back_inserter(names));
    names.append_range(std::array{"model", "onnx"});
    return names;
}

ExportResult runExport(Project& project, const ExportOptions& options, Progress& progress) {
    const std::string name = lowerAscii(options.format);
    if (name == "model" || name == "onnx") {
        const Run run = runToRecogniseWith(project, options.run);
        (name == "model" ? exportModel : exportOnnx)(run, options.folder);
        return {.run = run.name};
    }
    if (const auto arrays = std::ranges::find(arrayFormats(), name, &ArrayFormat::name);
        arrays != arrayFormats().end())
        return arrays->write(project, options, progress);
    const auto format = std::ranges::find(boxFormats(), name, &BoxFormat::name);
    if (format == boxFormats().end())
        throw Error(Fault::Usage, "There is no format '{}'.{}", options.format,
                    offerNames(options.format, exportFormatNames()));

    const std::vector<VideoRecord> videos = project.videos();
    const std::map<int, std::string> names = exportNames(videos);
    ExportResult result{.leftOut = phrase("The format {} cannot hold {}.", name, translated(format->cannotHold))};
    progress.begin(phrase("Exporting"), std::ssize(videos));
    for (const VideoRecord& video : videos) {
        if (const auto problem = tryOnVideo(video.name, [&] {
                exportVideo(project, video, options.folder / toPath(names.at(video.id)), *format, options.images,
                            progress);
            }))
            result.problems.push_back(*problem);
        else
            ++result.videos;
        progress.advance();
    }
    return result;
}

} // namespace amble
