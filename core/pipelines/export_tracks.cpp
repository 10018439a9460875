#include "core/pipelines/export_tracks.h"

#include "core/base/error.h"
#include "core/project/mot_format.h"
#include "core/system/files.h"

#include <set>

namespace amble {

std::vector<std::string> exportFormatNames() {
    return {"mot"};
}

int exportTracks(Project& project, const Path& folder, const std::string& format, Progress& progress) {
    if (lowerAscii(format) != "mot")
        throw Error(Fault::Usage, "There is no format '{}'. There are: {}.", format, join(exportFormatNames()));
    const std::vector<VideoRecord> videos = project.videos();
    std::set<std::string> taken;
    progress.begin("Exporting", std::ssize(videos));
    for (const VideoRecord& video : videos) {
        std::string name =
            safeFileName(video.rateSource == "file" ? toText(toPath(video.name).stem()) : video.name);
        while (!taken.insert(lowerAscii(name)).second)
            name += fmt::format("-{}", video.id);
        writeMot(folder / toPath(name), video, project.annotation(video.id));
        progress.advance();
    }
    return int(videos.size());
}

} // namespace amble
