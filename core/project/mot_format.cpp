#include "core/project/mot_format.h"

#include "core/system/files.h"

#include <fmt/format.h>

namespace amble {

void writeMot(const Path& folder, const VideoRecord& video, const Annotation& annotation) {
    std::string rows;
    for (const auto& [number, track] : annotation.tracks)
        for (int frame = track.first; frame <= track.frames().last && !track.deleted; ++frame) {
            const Box& box = track.at(frame).box;
            // The last three columns: counted, of class 1 (pedestrian), and fully visible.
            rows += fmt::format("{},{},{:.2f},{:.2f},{:.2f},{:.2f},1,1,1\n", frame + 1, number, box.x, box.y,
                                box.width, box.height);
        }
    writeFile(folder / "gt" / "gt.txt", rows);
    writeFile(folder / "gt" / "labels.txt", "person\n");
    writeFile(
        folder / "seqinfo.ini",
        fmt::format(
            "[Sequence]\nname={}\nimDir=img1\nframeRate={}\nseqLength={}\nimWidth={}\nimHeight={}\nimExt=.jpg\n",
            toText(folder.filename()), std::max(1L, std::lround(video.fps)), video.frames, video.width,
            video.height));
}

} // namespace amble
