#pragma once

#include "core/vision/tracking/tracklet.h"

#include <map>

namespace amble {

/// Tracking by detection. Detections extend tracklets frame by frame, by position, size and appearance. Tracklets
/// are then linked into tracks, through occlusions of up to three seconds, and their boxes are smoothed.
class Tracker {
public:
    /// How many seconds linking and smoothing may wait for later frames. With `wholeVideo` they wait for finish(),
    /// and so weigh every link. With a finite latency, memory does not grow with time.
    static constexpr double wholeVideo = HUGE_VAL;
    static constexpr double live = 0.5;

    struct Person {
        Tracklet tracklet; ///< Live, the last few seconds of it.
        Track track;       ///< Smoothed boxes, which trail the latest frame by the latency.
        bool lost = false;
        bool confirmed = false;
    };

    /// `info` may grow as frames arrive. Only a detection that scores `threshold` starts a tracklet; weaker ones
    /// can continue one.
    Tracker(const VideoInfo& info, float threshold, double latency)
        : m_info(info), m_threshold(threshold), m_latency(latency) {}

    /// Takes one frame's detections. Frames come in order.
    void add(int frame, std::span<const Observation> seen);
    /// Links and smooths what is left.
    void finish();
    /// The first frame that it still needs.
    [[nodiscard]] int oldestFrame() const;
    /// For when the caller has dropped that many frames from the start of `info`.
    void renumber(int dropped);

    /// By number. Live, someone who is lost stays for as long as they may only be hidden.
    [[nodiscard]] const std::map<int, Person>& people() const { return m_people; }
    /// Where the tracklet's person should be in the latest frame of `info`.
    [[nodiscard]] Box predict(const Tracklet& tracklet) const;
    /// Everyone who was seen lately, confirmed or not.
    [[nodiscard]] std::vector<Box> allBoxes() const;

private:
    /// Joins each tracklet to the person whom it continues, or makes it a new person.
    void link(std::vector<Tracklet> fresh, bool ended);
    void smooth(Person& person, double until) const;
    void dropOld(double now);

    const VideoInfo& m_info;
    float m_threshold;
    double m_latency;
    std::map<std::int64_t, Tracklet> m_unlinked; ///< In order of their starts.
    std::vector<std::int64_t> m_growing;         ///< Those of them that are not lost.
    std::int64_t m_started = 0;
    std::map<int, Person> m_people;
    int m_numbers = 0;
};

/// The confirmed tracks of a whole video, from its detections in order of frames.
std::vector<Track> linkTracks(const std::vector<Observation>& observations, const VideoInfo& info, float threshold);

} // namespace amble
