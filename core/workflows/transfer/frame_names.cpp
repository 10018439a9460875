#include "core/workflows/transfer/frame_names.h"

#include "core/base/error.h"
#include "core/media/image_folder.h"
#include "core/system/files.h"
#include "core/workflows/library/open_video.h"

#include "core/media/silhouette_pickle.h"
#include <ranges>
#include <set>

namespace amble {

std::map<int, std::string> exportNames(const std::vector<VideoRecord>& videos) {
    std::map<int, std::string> names;
    std::set<std::string> taken;
    for (const VideoRecord& video : videos) {
        std::string& name = names[video.id] =
            safeFileName(video.isVideoFile() ? toText(toPath(video.name).stem()) : video.name);
        while (!taken.insert(lowerAscii(name)).second)
            name += std::format("-{}", video.id);
    }
    return names;
}

std::vector<std::string> imageStems(const Project& project, const VideoRecord& video) {
    std::vector<std::string> stems;
    if (!video.isVideoFile() && !isPickle(toPath(video.absolutePath)))
        for (const Path& file : listFrames(locateVideo(project, video)))
            stems.push_back(toText(file.stem()));
    while (std::ssize(stems) < video.frames)
        stems.push_back(std::format("frame_{:06}", stems.size()));
    return stems;
}

std::map<std::string, int> framesOfImages(const Project& project, const VideoRecord& video,
                                          const std::vector<std::string>& stems, std::optional<int> countFrom,
                                          const std::string& source) {
    std::map<std::string, int> frames;
    if (stems.empty())
        return frames;
    if (!video.isVideoFile() && !countFrom) {
        for (const std::string& stem : imageStems(project, video))
            frames.emplace(stem, int(frames.size()));
        if (std::ranges::all_of(stems, [&](const std::string& stem) { return frames.contains(stem); }))
            return frames;
        frames.clear();
    }
    std::map<long long, std::string> byNumber;
    for (const std::string& stem : stems) {
        // Roboflow turns 12.jpg into 12_jpg.rf.<hash>.jpg.
        const long long number = lastNumberIn(stem.substr(0, stem.find(".rf.")));
        if (number < 0 || number > video.frames)
            throw Error(Fault::BadInput, "{}: the picture {} is no frame of {}.", source, stem, video.name);
        if (const std::string& other = byNumber.try_emplace(number, stem).first->second; other != stem)
            throw Error(Fault::BadInput, "{}: the pictures {} and {} have one number. Import one video at a time.",
                        source, other, stem);
    }
    if (!countFrom && byNumber.contains(0) == byNumber.contains(video.frames))
        throw Error(Fault::BadInput,
                    "{} does not show whether its pictures count the frames of {} from 0, as CVAT does, or from 1, "
                    "as FFmpeg does. Say which with --count-from.",
                    source, video.name);
    for (const auto& [number, stem] : byNumber)
        frames[stem] = int(number) - countFrom.value_or(byNumber.contains(0) ? 0 : 1);
    return frames;
}

} // namespace amble
