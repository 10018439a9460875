#include "core/vision/people_finder.h"

#include "core/base/parallel.h"
#include "core/vision/crop.h"
#include "core/vision/stillness.h"
#include "core/vision/without_ipp.h"

namespace amble {
namespace {

Scene sceneAt(Footage& footage, int frame, const Detector& detector) {
    return {footage.video->colour(frame), detector.needsBackground() ? footage.backgrounds.at(frame) : cv::Mat()};
}

std::vector<Detection> within(const Scene& scene, std::vector<Detection> found) {
    for (Detection& detection : found)
        detection.box = intersection(detection.box, boxOf({{0, 0}, scene.colour.size()}));
    std::erase_if(found, [](const Detection& d) {
        return !std::isfinite(d.box.area()) || d.box.width < 2 || d.box.height < 8;
    });
    return found;
}

std::vector<Sighting> sightingsOf(const Scene& scene, int frame, const std::vector<Detection>& found) {
    std::vector<Sighting> sightings;
    for (const Detection& detection : within(scene, found))
        sightings.push_back({frame, detection, lookOf(scene.colour, detection.box)});
    return sightings;
}

/// Gives each still frame the sightings of the frame that was searched in its place, and sorts all by frame.
void completeSightings(std::vector<Sighting>& sightings, const std::map<int, int>& searchedInstead) {
    std::ranges::stable_sort(sightings, {}, &Sighting::frame);
    const std::vector<Sighting> found = sightings;
    for (const auto& [still, searched] : searchedInstead)
        for (const Sighting& seen : std::ranges::equal_range(found, searched, {}, &Sighting::frame))
            sightings.emplace_back(seen).frame = still;
    std::ranges::stable_sort(sightings, {}, &Sighting::frame);
}

} // namespace

std::vector<Detection> detectInFrame(Footage& footage, int frame, Detector& detector, float threshold) {
    const Scene scene = sceneAt(footage, frame, detector);
    return within(scene, detector.detect(scene, threshold));
}

std::vector<Sighting> sightingsIn(const Scene& scene, int frame, Detector& detector, float threshold) {
    return sightingsOf(scene, frame, detector.detect(scene, threshold / 2));
}

std::vector<Track> findPeople(Footage& footage, std::span<const std::unique_ptr<Detector>> workers, float threshold,
                              double perSecond, Progress& progress) {
    const VideoInfo& info = footage.video->info();
    std::vector<Sighting> sightings;
    std::mutex reading;
    std::mutex collecting;
    Stillness stillness;
    std::map<int, int> searchedInstead;
    int searched = 0;
    int next = 0;
    runWorkers(int(workers.size()), [&](int worker) {
        const WithoutIpp withoutIpp;
        std::unique_lock lock(reading);
        const int first = next;
        std::vector<int> frames;
        std::vector<Scene> scenes;
        while (next < info.frames() && std::ssize(frames) < workers[worker]->batchSize()) {
            if (!workers[worker]->needsBackground())
                footage.backgrounds.gather(*footage.video, next); // for the regions
            if (Scene scene = sceneAt(footage, next, *workers[worker]);
                stillness.isStill(scene.colour, info.times[next])) {
                searchedInstead[next] = searched;
            } else {
                frames.push_back(searched = next);
                scenes.push_back(std::move(scene));
            }
            const auto due =
                std::ranges::lower_bound(info.times, info.times[next] + secondsBetweenDetections(perSecond));
            next = std::max(next + 1, std::min(int(due - info.times.begin()), info.frames() - 1));
        }
        const int covered = next - first;
        lock.unlock();
        progress.advance(covered);
        if (frames.empty())
            return false;

        const auto found = workers[worker]->detectEach(scenes, threshold / 2);
        for (std::size_t i = 0; i < frames.size(); ++i) {
            const std::vector<Sighting> seen = sightingsOf(scenes[i], frames[i], found[i]);
            const std::scoped_lock collect(collecting);
            sightings.insert(sightings.end(), seen.begin(), seen.end());
        }
        return true;
    });
    completeSightings(sightings, searchedInstead);
    return linkTracks(sightings, info, threshold);
}

} // namespace amble
