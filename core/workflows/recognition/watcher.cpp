#include "core/workflows/recognition/watcher.h"

#include "core/base/parallel.h"
#include "core/vision/detection/silhouette_detector.h"
#include "core/vision/imaging/crop.h"
#include "core/vision/runtime/without_ipp.h"
#include "core/vision/tracking/people_finder.h"

#include <ranges>

namespace amble {

Watcher::Watcher(ExtractionSettings settings, std::shared_ptr<const Embedder> embedder,
                 std::optional<Footage> recording)
    : m_settings(std::move(settings)), m_embedder(std::move(embedder)),
      m_workers(m_embedder->recipe.representation.makeMany(coreCount())),
      m_frames(std::move(recording), m_workers.front()->format().needsColour),
      m_detector(m_frames.silhouettes() ? makeSilhouetteDetector() : m_settings.detector.make()),
      m_tracker(m_frames.info(), m_settings.threshold, Tracker::live) {}

void Watcher::setGallery(std::shared_ptr<const Gallery> gallery) {
    m_gallery = std::move(gallery);
    for (auto& [number, subject] : m_subjects)
        subject.verdict = m_gallery->judge(subject.walk.capture()->embedding);
}

void Watcher::warmUp(cv::Size size) {
    m_detector->detect({cv::Mat::zeros(size, CV_8UC3), cv::Mat::zeros(size, CV_8U)}, 1);
    const cv::Mat blank = cv::Mat::zeros(size, m_embedder->format.needsColour ? CV_8UC3 : CV_8U);
    const Box box = boxOf({{}, size});
    parallelFor(m_workers.size(), int(m_workers.size()), [&](std::size_t worker, int) {
        m_workers[worker]->compute({0, 1, box, box, 1},
                                   {blank, blank, cv::Mat::zeros(size, CV_8U), m_frames.silhouettes()});
    });
}

void Watcher::see(const LiveFrame& frame) {
    const cv::Mat picture = m_frames.add(frame);
    if (frame.time >= m_nextDetection) {
        m_nextDetection = frame.time + secondsBetweenDetections(m_settings.detectionsPerSecond);
        const int now = m_frames.info().frames() - 1;
        const auto seen = observationsIn({picture, m_frames.background()}, now, *m_detector, m_settings.threshold);
        m_tracker.add(now, seen);
        std::erase_if(m_recentDetections, [&](const TimedBox& old) { return frame.time - old.time > 1; });
        for (const Observation& each : seen)
            m_recentDetections.push_back({frame.time, each.detection.box});
    }
    follow();
    for (const auto& [number, person] : m_tracker.people())
        if (!person.lost)
            m_subjects.at(number).walk.addToClip(picture, m_tracker.predict(person.tracklet));

    if (const int dropped = m_frames.dropOld(m_tracker.oldestFrame()); dropped > 0) {
        m_tracker.renumber(dropped);
        for (auto& [number, subject] : m_subjects)
            subject.walk.renumber(dropped);
    }
}

void Watcher::finish() {
    m_tracker.finish();
    follow();
}

void Watcher::follow() {
    std::erase_if(m_subjects, [&](const auto& entry) { return !m_tracker.people().contains(entry.first); });
    std::vector<int> behind;
    for (const auto& [number, person] : m_tracker.people()) {
        if (!m_subjects.contains(number))
            m_subjects.emplace(number, Subject{{m_frames, *m_embedder, m_settings.leastSpeed}});
        if (m_subjects.at(number).walk.isBehind(person))
            behind.push_back(number);
    }
    parallelFor(behind.size(), int(m_workers.size()), [&](std::size_t i, int worker) {
        const WithoutIpp withoutIpp;
        Subject& subject = m_subjects.at(behind[i]);
        if (subject.walk.update(m_tracker.people().at(behind[i]), *m_workers[worker]))
            subject.verdict = m_gallery->judge(subject.walk.capture()->embedding);
    });
}

std::vector<Box> Watcher::boxes() const {
    std::vector<Box> all = m_tracker.allBoxes();
    all.append_range(m_recentDetections | std::views::transform(&TimedBox::box));
    return all;
}

std::vector<Watched> Watcher::people() const {
    std::vector<Watched> all;
    for (const auto& [number, subject] : m_subjects)
        if (const Tracker::Person& person = m_tracker.people().at(number); person.confirmed)
            all.push_back({number, person.lost ? std::nullopt : std::optional(m_tracker.predict(person.tracklet)),
                           subject.walk.capture(), subject.verdict});
    return all;
}

} // namespace amble
