#include "core/vision/tracking/live_tracker.h"

#include <utility>

namespace amble {
namespace {

constexpr std::size_t sightingsToFollow = 3;
constexpr double settlingSeconds = 0.5;
constexpr double trackletSeconds = 3;
constexpr double trackSeconds = 20;

} // namespace

void LiveTracker::add(std::span<const Observation> seen) {
    const int now = m_info.frames() - 1;
    std::erase_if(m_tentative, [&](const Tracklet& tracklet) { return isLost(tracklet, now, m_info); });
    std::erase_if(m_people, [&](const auto& entry) {
        return m_info.duration({entry.second.tracklet.back().frame, now}) >
               longestOcclusionSeconds + settlingSeconds;
    });
    std::vector<Tracklet*> alive;
    for (auto& [number, person] : m_people) {
        person.lost = isLost(person.tracklet, now, m_info);
        if (!person.lost)
            alive.push_back(&person.tracklet);
    }
    for (Tracklet& tracklet : m_tentative)
        alive.push_back(&tracklet);
    for (const Observation& fresh : extendTracklets(alive, seen, m_info, m_threshold))
        m_tentative.push_back({fresh});

    for (Tracklet& tracklet : m_tentative)
        if (tracklet.size() >= sightingsToFollow)
            confirm(std::exchange(tracklet, {}));
    std::erase_if(m_tentative, [](const Tracklet& tracklet) { return tracklet.empty(); });
    for (auto& [number, person] : m_people)
        settle(person);
}

void LiveTracker::confirm(Tracklet tracklet) {
    const Endpoint start = endpointOf(tracklet, false, m_info);
    std::pair best(1.F, 0);
    for (const auto& [number, person] : m_people)
        if (person.tracklet.back().frame < tracklet.front().frame)
            best = std::min(best, {linkCost(endpointOf(person.tracklet, true, m_info), start, m_info), number});
    Person& person = m_people[best.first < 1 ? best.second : ++m_numbers];
    person.tracklet.insert(person.tracklet.end(), tracklet.begin(), tracklet.end());
    person.lost = false;
}

void LiveTracker::settle(Person& person) const {
    const double now = m_info.times.back();
    const auto timeOf = [&](const Observation& seen) { return m_info.times[seen.frame]; };
    Tracklet& tracklet = person.tracklet;
    person.confirmed = person.confirmed || isConfirmed(tracklet, m_info, m_threshold);
    const auto first = std::ranges::upper_bound(tracklet, person.track.frames().last, {}, &Observation::frame);
    const auto end = person.lost
                         ? tracklet.end()
                         : std::ranges::upper_bound(first, tracklet.end(), now - settlingSeconds, {}, timeOf);
    appendSmoothed(person.track, {first, end}, tracklet, m_info);
    tracklet.erase(tracklet.begin(),
                   std::ranges::lower_bound(tracklet, timeOf(tracklet.back()) - trackletSeconds, {}, timeOf));
    if (const int oldest = m_info.frameAt(now - trackSeconds);
        !person.track.boxes.empty() && oldest > person.track.first)
        person.track = person.track.slice({oldest, m_info.frames()});
}

void LiveTracker::finish() {
    for (auto& [number, person] : m_people) {
        person.lost = true;
        settle(person);
    }
}

Box LiveTracker::boxNow(const Person& person) const {
    const Endpoint end = endpointOf(person.tracklet, true, m_info);
    const cv::Point2f centre = end.centreAt(m_info.times.back());
    return Box::around(centre.x, centre.y, end.box.width, end.box.height);
}

std::vector<Box> LiveTracker::allBoxes() const {
    std::vector<Box> boxes;
    for (const auto& [number, person] : m_people)
        if (m_info.duration({person.tracklet.back().frame, m_info.frames() - 1}) < 2 * settlingSeconds)
            boxes.push_back(boxNow(person));
    for (const Tracklet& tracklet : m_tentative)
        boxes.push_back(boxNow({tracklet}));
    return boxes;
}

int LiveTracker::oldestFrame() const {
    int oldest = m_info.frames() - 1;
    for (const Tracklet& tracklet : m_tentative)
        oldest = std::min(oldest, tracklet.front().frame);
    for (const auto& [number, person] : m_people)
        oldest = std::min(
            {oldest, person.tracklet.front().frame, person.track.boxes.empty() ? oldest : person.track.first});
    return oldest;
}

void LiveTracker::renumber(int dropped) {
    const auto shift = [dropped](Tracklet& tracklet) {
        for (Observation& seen : tracklet)
            seen.frame -= dropped;
    };
    std::ranges::for_each(m_tentative, shift);
    for (auto& [number, person] : m_people) {
        shift(person.tracklet);
        person.track.first -= person.track.boxes.empty() ? 0 : dropped;
    }
}

} // namespace amble
