#include "app/cli/commands.h"
#include "core/base/parallel.h"
#include "core/media/video.h"

namespace amble {
namespace {

struct VideoArguments {
    Path video;
    int frame = 0;
    Path picture;
};

void probe(const VideoArguments& arguments, Console& console) {
    const auto video = openVideo(arguments.video);
    const VideoInfo& info = video->info();
    if (!info.damage.empty())
        console.note(std::format("{}: {}.", toText(arguments.video), info.damage));
    console.result({{"frames", info.frames()},
                    {"width", info.width},
                    {"height", info.height},
                    {"fps", info.rate},
                    {"fps_source", info.rateSource}},
                   std::format("{} frames of {}×{} at {:.4g} frames/s ({})\n", info.frames(), info.width,
                               info.height, info.rate, info.rateSource));
}

void saveFrame(const VideoArguments& arguments, Console& console) {
    const auto video = openVideo(arguments.video, {.decoderThreads = coreCount()});
    const VideoInfo& info = video->info();
    writeImage(arguments.picture, video->colour(arguments.frame));
    console.result({{"frames", info.frames()},
                    {"width", info.width},
                    {"height", info.height},
                    {"seconds", info.times[arguments.frame]}},
                   "");
}

} // namespace

void addVideoCommands(Commands& commands) {
    {
        auto [command, arguments] = commands.add("probe", "Count a video's frames", "walk.mp4", probe);
        command.add_option("VIDEO", arguments.video, "A video or a folder of frames")->required();
    }
    {
        auto [command, arguments] =
            commands.add("frame", "Save one frame as an image", "walk.mp4 120 frame.png", saveFrame);
        command.add_option("VIDEO", arguments.video, "A video or a folder of frames")->required();
        command.add_option("N", arguments.frame, "The frame, counted from 0")->required();
        command.add_option("OUT", arguments.picture, "A .png or .jpg file")->required();
    }
}

} // namespace amble
