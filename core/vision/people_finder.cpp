#include "core/vision/people_finder.h"

#include "core/base/parallel.h"
#include "core/vision/crop.h"

namespace amble {
namespace {

Scene sceneAt(Footage& footage, int frame, const Detector& detector) {
    return {footage.video->colour(frame), detector.needsBackground() ? footage.backgrounds.at(frame) : cv::Mat()};
}

std::vector<Detection> detectWithin(const Scene& scene, Detector& detector, float threshold) {
    std::vector<Detection> found = detector.detect(scene, threshold);
    for (Detection& detection : found)
        detection.box = intersection(detection.box, boxOf({{0, 0}, scene.colour.size()}));
    std::erase_if(found, [](const Detection& d) {
        return !std::isfinite(d.box.area()) || d.box.width < 2 || d.box.height < 8;
    });
    return found;
}

} // namespace

std::vector<Detection> detectInFrame(Footage& footage, int frame, Detector& detector, float threshold) {
    return detectWithin(sceneAt(footage, frame, detector), detector, threshold);
}

std::vector<Sighting> sightingsIn(const Scene& scene, int frame, Detector& detector, float threshold) {
    std::vector<Sighting> sightings;
    for (const Detection& detection : detectWithin(scene, detector, threshold / 2))
        sightings.push_back({frame, detection, lookOf(scene.colour, detection.box)});
    return sightings;
}

std::vector<Track> findPeople(Footage& footage, std::span<const std::unique_ptr<Detector>> workers, float threshold,
                              double perSecond, Progress& progress) {
    const VideoInfo& info = footage.video->info();
    std::vector<Sighting> sightings;
    std::mutex reading;
    std::mutex collecting;
    int next = 0;
    runWorkers(int(workers.size()), [&](int worker) {
        std::unique_lock lock(reading);
        const int frame = next;
        if (frame == info.frames())
            return false;
        next = std::max(frame + 1, info.frameAt(info.times[frame] + 1 / perSecond));
        const int covered = next - frame;
        const Scene scene = sceneAt(footage, frame, *workers[worker]);
        lock.unlock();

        for (const Sighting& seen : sightingsIn(scene, frame, *workers[worker], threshold)) {
            const std::scoped_lock collect(collecting);
            sightings.push_back(seen);
        }
        progress.advance(covered);
        return true;
    });
    std::ranges::stable_sort(sightings, {}, &Sighting::frame);
    return linkTracks(sightings, info, threshold);
}

} // namespace amble
