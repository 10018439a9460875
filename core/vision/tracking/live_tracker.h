#pragma once

#include "core/vision/tracking/tracklet.h"

#include <map>

namespace amble {

/// Tracks people as frames arrive, in memory that does not grow with time.
class LiveTracker {
public:
    struct Person {
        Tracklet tracklet; ///< The last few seconds of it.
        /// Steady boxes. Steadying needs what comes after a frame too, so they end half a second ago.
        Track track;
        bool lost = false;
        bool confirmed = false;
    };

    /// The caller adds each frame's time to `info`.
    LiveTracker(const VideoInfo& info, float threshold) : m_info(info), m_threshold(threshold) {}

    /// Takes the observations of the latest frame.
    void add(std::span<const Observation> seen);
    /// Settles every track to its end.
    void finish();
    /// The first frame that it still needs.
    [[nodiscard]] int oldestFrame() const;
    /// For when the caller has dropped that many frames from the start of `info`.
    void renumber(int dropped);
    /// By number. Someone who is lost stays for as long as they may only be hidden.
    [[nodiscard]] const std::map<int, Person>& people() const { return m_people; }
    /// Where the person should be in the latest frame.
    [[nodiscard]] Box boxNow(const Person& person) const;
    /// Those who are not yet believed, too.
    [[nodiscard]] std::vector<Box> allBoxes() const;

private:
    void confirm(Tracklet tracklet);
    void settle(Person& person) const;

    const VideoInfo& m_info;
    float m_threshold;
    std::vector<Tracklet> m_tentative;
    std::map<int, Person> m_people;
    int m_numbers = 0;
};

} // namespace amble
