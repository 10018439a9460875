#include "core/vision/tracking/live_tracker.h"

#include <utility>

namespace amble {
namespace {

constexpr std::size_t sightingsToFollow = 3;
constexpr double settlingSeconds = 0.5;
constexpr double chainSeconds = 3;
constexpr double trackSeconds = 20;

} // namespace

void LiveTracker::add(std::span<const Sighting> seen) {
    const int now = m_info.frames() - 1;
    std::erase_if(m_tentative, [&](const Chain& chain) { return isLost(chain, now, m_info); });
    std::erase_if(m_people, [&](const auto& entry) {
        return m_info.duration({entry.second.chain.back().frame, now}) > longestOcclusionSeconds + settlingSeconds;
    });
    std::vector<Chain*> alive;
    for (auto& [number, person] : m_people) {
        person.lost = isLost(person.chain, now, m_info);
        if (!person.lost)
            alive.push_back(&person.chain);
    }
    for (Chain& chain : m_tentative)
        alive.push_back(&chain);
    for (const Sighting& fresh : extendChains(alive, seen, m_info, m_threshold))
        m_tentative.push_back({fresh});

    for (Chain& chain : m_tentative)
        if (chain.size() >= sightingsToFollow)
            confirm(std::exchange(chain, {}));
    std::erase_if(m_tentative, [](const Chain& chain) { return chain.empty(); });
    for (auto& [number, person] : m_people)
        settle(person);
}

void LiveTracker::confirm(Chain chain) {
    const End start = endOf(chain, false, m_info);
    std::pair best(1.F, 0);
    for (const auto& [number, person] : m_people)
        if (person.chain.back().frame < chain.front().frame)
            best = std::min(best, {bridgeCost(endOf(person.chain, true, m_info), start, m_info), number});
    Person& person = m_people[best.first < 1 ? best.second : ++m_numbers];
    person.chain.insert(person.chain.end(), chain.begin(), chain.end());
    person.lost = false;
}

void LiveTracker::settle(Person& person) const {
    const double now = m_info.times.back();
    const auto timeOf = [&](const Sighting& seen) { return m_info.times[seen.frame]; };
    Chain& chain = person.chain;
    person.believed = person.believed || isBelievable(chain, m_info, m_threshold);
    const auto first = std::ranges::upper_bound(chain, person.track.frames().last, {}, &Sighting::frame);
    const auto end =
        person.lost ? chain.end() : std::ranges::upper_bound(first, chain.end(), now - settlingSeconds, {}, timeOf);
    appendSteadied(person.track, {first, end}, chain, m_info);
    chain.erase(chain.begin(), std::ranges::lower_bound(chain, timeOf(chain.back()) - chainSeconds, {}, timeOf));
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
    const End end = endOf(person.chain, true, m_info);
    const cv::Point2f centre = end.centreAt(m_info.times.back());
    return Box::around(centre.x, centre.y, end.box.width, end.box.height);
}

std::vector<Box> LiveTracker::allBoxes() const {
    std::vector<Box> boxes;
    for (const auto& [number, person] : m_people)
        if (m_info.duration({person.chain.back().frame, m_info.frames() - 1}) < 2 * settlingSeconds)
            boxes.push_back(boxNow(person));
    for (const Chain& chain : m_tentative)
        boxes.push_back(boxNow({chain}));
    return boxes;
}

int LiveTracker::oldestFrame() const {
    int oldest = m_info.frames() - 1;
    for (const Chain& chain : m_tentative)
        oldest = std::min(oldest, chain.front().frame);
    for (const auto& [number, person] : m_people)
        oldest = std::min(
            {oldest, person.chain.front().frame, person.track.boxes.empty() ? oldest : person.track.first});
    return oldest;
}

void LiveTracker::renumber(int dropped) {
    const auto shift = [dropped](Chain& chain) {
        for (Sighting& seen : chain)
            seen.frame -= dropped;
    };
    std::ranges::for_each(m_tentative, shift);
    for (auto& [number, person] : m_people) {
        shift(person.chain);
        person.track.first -= person.track.boxes.empty() ? 0 : dropped;
    }
}

} // namespace amble
