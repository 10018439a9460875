#include "core/vision/tracking/tracker.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace amble {
namespace {

constexpr std::size_t leastDetections = 3;
/// A second box on one person starts a tracklet, which may take the person over before the first has ended.
constexpr double longestHandoverSeconds = 0.5;
constexpr double keptTrackletSeconds = 3;
constexpr double keptTrackSeconds = 20;

} // namespace

void Tracker::add(int frame, std::span<const Observation> seen) {
    std::vector<Tracklet*> alive;
    for (auto& [number, person] : m_people) {
        person.lost = isLost(person.tracklet, frame, m_info);
        if (!person.lost)
            alive.push_back(&person.tracklet);
    }
    std::erase_if(m_growing, [&](std::int64_t id) {
        return !m_unlinked.contains(id) || isLost(m_unlinked.at(id), frame, m_info);
    });
    for (const std::int64_t id : m_growing)
        alive.push_back(&m_unlinked.at(id));
    for (const Observation& first : extendTracklets(alive, seen, m_info, m_threshold))
        m_unlinked[m_growing.emplace_back(m_started++)] = {first};

    const double until = m_info.times[frame] - m_latency;
    std::vector<Tracklet> due;
    for (auto next = m_unlinked.begin();
         next != m_unlinked.end() && m_info.times[next->second.front().frame] <= until;) {
        const auto entry = next++;
        if (entry->second.size() >= leastDetections)
            due.push_back(std::move(m_unlinked.extract(entry).mapped()));
        else if (isLost(entry->second, frame, m_info))
            m_unlinked.erase(entry);
    }
    link(std::move(due), false);
    for (auto& [number, person] : m_people) {
        person.lost = isLost(person.tracklet, frame, m_info);
        smooth(person, person.lost ? HUGE_VAL : until);
    }
    dropOld(m_info.times[frame]);
}

void Tracker::finish() {
    std::vector<Tracklet> rest;
    for (auto& [id, tracklet] : std::exchange(m_unlinked, {}))
        if (tracklet.size() >= leastDetections)
            rest.push_back(std::move(tracklet));
    link(std::move(rest), true);
    for (auto& [number, person] : m_people) {
        person.lost = true;
        smooth(person, HUGE_VAL);
    }
}

void Tracker::link(std::vector<Tracklet> fresh, bool ended) {
    if (fresh.empty())
        return;
    std::vector<Endpoint> starts;
    for (const Tracklet& tracklet : fresh)
        starts.push_back(endpointOf(tracklet, false, m_info));
    // What a fresh tracklet may continue: the people's, and then the fresh ones.
    std::vector<Tracklet*> earlier;
    for (auto& [number, person] : m_people)
        earlier.push_back(&person.tracklet);
    for (Tracklet& tracklet : fresh)
        earlier.push_back(&tracklet);

    std::vector<AssignmentCost> costs;
    for (int from = 0; from < std::ssize(earlier); ++from) {
        const Tracklet& before = *earlier[from];
        const Endpoint end = endpointOf(before, true, m_info);
        const double earliest = std::max(m_info.times[before.front().frame], end.time - longestHandoverSeconds);
        for (auto to = int(std::ranges::upper_bound(starts, earliest, {}, &Endpoint::time) - starts.begin());
             to < std::ssize(starts) && starts[to].time - end.time <= longestOcclusionSeconds; ++to) {
            // One that still goes on beside the fresh one is another person.
            const bool over = ended || fresh[to].rbegin()[1].frame > before.back().frame;
            if (const float cost = linkCost(end, starts[to], m_info);
                over && cost < 1 && fresh[to].back().frame > before.back().frame)
                costs.push_back({cost, from, to});
        }
    }
    std::map<int, int, std::greater<>> successors;
    assignGreedily(std::move(costs), [&](int from, int to) { successors[from] = to; });
    for (const auto& [from, to] : successors) {
        Tracklet& tracklet = *earlier[from];
        const Tracklet rest = std::exchange(fresh[to], {});
        tracklet.insert(tracklet.end(),
                        std::ranges::upper_bound(rest, tracklet.back().frame, {}, &Observation::frame), rest.end());
    }
    for (Tracklet& tracklet : fresh)
        if (!tracklet.empty())
            m_people[++m_numbers].tracklet = std::move(tracklet);
}

void Tracker::smooth(Person& person, double until) const {
    const Tracklet& tracklet = person.tracklet;
    person.confirmed = person.confirmed || isConfirmed(tracklet, m_info, m_threshold);
    const auto first = std::ranges::upper_bound(tracklet, person.track.frames().last, {}, &Observation::frame);
    const auto end = std::ranges::upper_bound(first, tracklet.end(), until, {},
                                              [&](const Observation& seen) { return m_info.times[seen.frame]; });
    appendSmoothed(person.track, {first, end}, tracklet, m_info);
}

void Tracker::dropOld(double now) {
    const auto timeOf = [&](const Observation& seen) { return m_info.times[seen.frame]; };
    std::erase_if(m_people, [&](const auto& entry) {
        return now - timeOf(entry.second.tracklet.back()) > longestOcclusionSeconds + m_latency;
    });
    for (auto& [number, person] : m_people) {
        Tracklet& tracklet = person.tracklet;
        tracklet.erase(tracklet.begin(), std::ranges::lower_bound(
                                             tracklet, timeOf(tracklet.back()) - keptTrackletSeconds, {}, timeOf));
        if (const int oldest = m_info.frameAt(now - keptTrackSeconds);
            !person.track.boxes.empty() && oldest > person.track.first)
            person.track = person.track.slice({oldest, m_info.frames()});
    }
}

Box Tracker::predict(const Tracklet& tracklet) const {
    const Endpoint end = endpointOf(tracklet, true, m_info);
    const cv::Point2f centre = end.centreAt(m_info.times.back());
    return Box::around(centre.x, centre.y, end.box.width, end.box.height);
}

std::vector<Box> Tracker::allBoxes() const {
    constexpr double latelySeconds = 1;
    std::vector<Box> boxes;
    for (const auto& [number, person] : m_people)
        if (m_info.duration({person.tracklet.back().frame, m_info.frames() - 1}) < latelySeconds)
            boxes.push_back(predict(person.tracklet));
    for (const auto& [id, tracklet] : m_unlinked)
        boxes.push_back(predict(tracklet));
    return boxes;
}

int Tracker::oldestFrame() const {
    int oldest = m_unlinked.empty() ? m_info.frames() - 1 : m_unlinked.begin()->second.front().frame;
    for (const auto& [number, person] : m_people)
        oldest = std::min(
            {oldest, person.tracklet.front().frame, person.track.boxes.empty() ? oldest : person.track.first});
    return oldest;
}

void Tracker::renumber(int dropped) {
    const auto shift = [dropped](Tracklet& tracklet) {
        for (Observation& seen : tracklet)
            seen.frame -= dropped;
    };
    std::ranges::for_each(m_unlinked | std::views::values, shift);
    for (auto& [number, person] : m_people) {
        shift(person.tracklet);
        person.track.first -= person.track.boxes.empty() ? 0 : dropped;
    }
}

std::vector<Track> linkTracks(const std::vector<Observation>& observations, const VideoInfo& info,
                              float threshold) {
    Tracker tracker(info, threshold, Tracker::wholeVideo);
    const auto sameFrame = [](const Observation& a, const Observation& b) { return a.frame == b.frame; };
    for (const auto seen : observations | std::views::chunk_by(sameFrame))
        tracker.add(seen.front().frame, seen);
    tracker.finish();
    std::vector<Track> tracks;
    for (const auto& [number, person] : tracker.people())
        if (person.confirmed)
            tracks.push_back(person.track);
    return tracks;
}

} // namespace amble
