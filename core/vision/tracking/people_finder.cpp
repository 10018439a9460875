#include "core/vision/tracking/people_finder.h"

#include "core/base/parallel.h"
#include "core/vision/detection/partial_search.h"
#include "core/vision/detection/stillness.h"
#include "core/vision/imaging/crop.h"
#include "core/vision/runtime/without_ipp.h"
#include "core/vision/tracking/false_tracks.h"

namespace amble {
namespace {

/// Searching parts takes a second network, whose compiling a shorter video does not repay.
constexpr double leastSecondsForParts = 15;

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

std::vector<Observation> observationsOf(const Scene& scene, int frame, const std::vector<Detection>& found) {
    std::vector<Observation> observations;
    for (const Detection& detection : within(scene, found))
        observations.push_back({frame, detection, appearanceOf(scene.colour, detection.box), 0,
                                LegPatch::of(scene.colour, detection.box)});
    return observations;
}

/// Scenes that one worker searches together.
struct Batch {
    std::vector<int> frames;
    std::vector<Scene> scenes;
    int framesPassed = 0;
};

/// Hands the frames that are due and not still to several workers, in order.
class Feed {
public:
    Feed(Footage& footage, const Detector& detector, double perSecond)
        : m_footage(footage), m_info(footage.video->info()), m_detector(detector),
          m_interval(secondsBetweenDetections(perSecond)),
          m_inParts(m_info.times.back() >= leastSecondsForParts &&
                    canSearchParts(detector, {m_info.width, m_info.height})) {}

    [[nodiscard]] bool inParts() const { return m_inParts; }

    /// It has no scenes at the video's end.
    Batch take() {
        const std::scoped_lock lock(m_reading);
        const int first = m_next;
        Batch batch;
        while (m_next < m_info.frames() && hasRoom(batch)) {
            if (!m_detector.needsBackground())
                m_footage.backgrounds.gather(*m_footage.video, m_next); // for the regions
            if (Scene scene = sceneAt(m_footage, m_next, m_detector);
                m_stillness.isStill(scene.colour, m_info.times[m_next])) {
                m_searchedInstead[m_next] = m_searched;
            } else {
                batch.frames.push_back(m_searched = m_next);
                batch.scenes.emplace_back(std::move(scene)).changes = m_stillness.changes();
            }
            const auto due = std::ranges::lower_bound(m_info.times, m_info.times[m_next] + m_interval);
            m_next = std::max(m_next + 1, std::min(int(due - m_info.times.begin()), m_info.frames() - 1));
        }
        batch.framesPassed = m_next - first;
        return batch;
    }

    /// Gives each still frame the observations of the frame that was searched in its place, and sorts all by frame.
    void complete(std::vector<Observation>& observations) const {
        std::ranges::stable_sort(observations, {}, &Observation::frame);
        const std::vector<Observation> found = observations;
        for (const auto& [still, searched] : m_searchedInstead)
            for (const Observation& seen : std::ranges::equal_range(found, searched, {}, &Observation::frame))
                observations.emplace_back(seen).frame = still;
        std::ranges::stable_sort(observations, {}, &Observation::frame);
    }

private:
    [[nodiscard]] bool hasRoom(const Batch& batch) const {
        constexpr double mostPixels = 12e6; // six frames of 1080p
        if (!m_inParts || batch.frames.empty())
            return std::ssize(batch.frames) < m_detector.batchSize();
        return m_info.duration({batch.frames.front(), m_next}) < searchLastsSeconds &&
               double(batch.frames.size()) * m_info.width * m_info.height < mostPixels;
    }

    Footage& m_footage;
    const VideoInfo& m_info;
    const Detector& m_detector;
    double m_interval;
    bool m_inParts;
    std::mutex m_reading;
    Stillness m_stillness;
    std::map<int, int> m_searchedInstead;
    int m_searched = 0;
    int m_next = 0;
};

/// OpenCV compiles the workers' networks one after another. Those for whole frames and for parts take as long as
/// about 25 searches, so that n workers need 25 n + searches / n.
int workersWorthStarting(double searches) {
    return int(std::sqrt(searches / 25)) + 1;
}

} // namespace

std::vector<Detection> detectInFrame(Footage& footage, int frame, Detector& detector, float threshold) {
    const Scene scene = sceneAt(footage, frame, detector);
    return within(scene, detector.detect(scene, threshold));
}

std::vector<Observation> observationsIn(const Scene& scene, int frame, Detector& detector, float threshold) {
    return observationsOf(scene, frame, detector.detect(scene, threshold / 2));
}

std::vector<Track> findPeople(Footage& footage, std::span<const std::unique_ptr<Detector>> workers, float threshold,
                              double perSecond, Progress& progress) {
    const VideoInfo& info = footage.video->info();
    Feed feed(footage, *workers[0], perSecond);
    int count = int(workers.size());
    if (feed.inParts())
        count = std::min(count, workersWorthStarting(info.times.back() * perSecond));
    std::vector<Observation> observations;
    std::mutex collecting;
    runWorkers(count, [&](int worker) {
        const WithoutIpp withoutIpp;
        const auto [frames, scenes, passed] = feed.take();
        progress.advance(passed);
        if (frames.empty())
            return false;

        const auto found = feed.inParts() ? detectInChanges(*workers[worker], scenes, threshold / 2)
                                          : workers[worker]->detectEach(scenes, threshold / 2);
        for (std::size_t i = 0; i < frames.size(); ++i) {
            const std::vector<Observation> seen = observationsOf(scenes[i], frames[i], found[i]);
            const std::scoped_lock collect(collecting);
            observations.insert(observations.end(), seen.begin(), seen.end());
        }
        return true;
    });
    feed.complete(observations);
    std::vector<Track> tracks = linkTracks(observations, info, threshold);
    dropFalseTracks(tracks, info);
    return tracks;
}

} // namespace amble
