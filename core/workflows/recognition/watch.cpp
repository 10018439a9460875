#include "core/workflows/recognition/watch.h"

#include "core/base/phrase.h"
#include "core/workflows/library/open_video.h"
#include "core/workflows/library/sources.h"

namespace amble {
namespace {

/// A file that the project holds at a corrected rate gets that `fps`.
std::optional<Footage> openRecording(Project& project, const std::string& source, std::optional<double>& fps,
                                     VideoRecord& record) {
    record = {.name = LiveSource::nameOf(source)};
    if (LiveSource::isLive(source))
        return {};
    const Path path = absolute(toPath(source)).lexically_normal();
    requireExisting(path);
    record = recordOf(project, {path, toText((path.has_filename() ? path : path.parent_path()).filename())});
    for (const VideoRecord& held : project.videos())
        if (!fps && held.hash == record.hash && FrameRate{.source = held.rateSource}.isGiven())
            fps = held.fps;
    const OpenOptions options{fps.transform([](double given) { return FrameRate{given, "given"}; })};
    Footage footage([path, options] { return openVideo(path, options); });
    describeFrames(record, *footage.video);
    footage.silhouettes = record.silhouettes;
    if (!footage.silhouettes)
        footage.backgrounds.at(0); // before the clock starts
    return footage;
}

} // namespace

void runWatch(Project& project, const std::shared_ptr<const Embedder>& embedder, WatchControl control,
              const WatchOptions& options, Progress& progress,
              const std::function<void(const WatchView&, WatchControl&)>& onView) {
    requireGivenRate(options.fps);
    WatchView view;
    std::optional<double> fps = options.fps;
    std::optional<Footage> recording = openRecording(project, options.source, fps, view.video);
    const std::unique_ptr<Video> file = options.everyFrame && recording ? std::move(recording->video) : nullptr;
    Watcher watcher(ExtractionSettings::of(project), embedder, std::move(recording));
    if (view.video.width > 0)
        watcher.warmUp({view.video.width, view.video.height});
    const auto source = file ? nullptr : std::make_unique<LiveSource>(options.source, fps, options.firstFrame);
    if (file)
        progress.begin(phrase("Naming the walkers"), file->info().frames());

    std::shared_ptr<const Gallery> gallery;
    std::deque<Stopwatch> recent;
    while (!control.done && !view.source.ended) {
        progress.check();
        if (std::exchange(gallery, control.gallery) != control.gallery)
            watcher.setGallery(gallery);
        std::optional<LiveFrame> frame;
        if (file) {
            const auto number = int(view.frames);
            frame = {file->colour(number), file->info().times[number], number};
            view.source.ended = number + 1 == file->info().frames();
            progress.advance();
        } else {
            source->setPaused(control.paused);
            frame = source->next();
            view.source = source->state();
        }
        if (frame) {
            watcher.see(*frame);
            view.frame = std::move(*frame);
            view.lag = view.frame.age.seconds();
            ++view.frames;
            recent.emplace_back();
        }
        while (!recent.empty() && recent.front().seconds() > 2)
            recent.pop_front();
        view.rate = recent.size() > 1 ? double(recent.size() - 1) / recent.front().seconds() : 0;
        if (view.source.ended)
            watcher.finish();
        view.people = watcher.people();
        view.boxes = watcher.boxes();
        onView(view, control);
    }
}

} // namespace amble
