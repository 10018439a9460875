#pragma once

#include "core/vision/tracking/tracker.h"
#include "core/workflows/recognition/embedder.h"
#include "core/workflows/recognition/recent_frames.h"

#include <deque>

namespace amble {

/// What has been seen of one person so far: enough to name or to enrol them. It does not change.
struct Capture {
    WalkEmbedding embedding;
    Track boxes; ///< Of their latest walk, by the source's frame numbers.
    std::vector<cv::Mat> clip;
    std::shared_ptr<const Regions> regions; ///< Of their last seconds.
    RegionFormat format;
};

/// Embeds one tracked person as they walk. Each quarter of a second it runs the steps of extraction over their last
/// few seconds, computing only the pictures that are new.
class LiveWalk {
public:
    LiveWalk(const RecentFrames& frames, const Embedder& embedder, float leastSpeed)
        : m_frames(frames), m_embedder(embedder), m_leastSpeed(leastSpeed) {}

    /// Whether the person's track has grown since the last update().
    [[nodiscard]] bool isBehind(const Tracker::Person& person) const {
        return person.track.frames().last != m_reached;
    }
    /// Says whether capture() has changed.
    bool update(const Tracker::Person& person, Representation& representation);
    /// Offers the latest frame for the person's clip.
    void addToClip(const cv::Mat& picture, const Box& box);
    /// For when that many of the recent frames have been dropped.
    void renumber(int dropped);

    [[nodiscard]] const std::shared_ptr<const Capture>& capture() const { return m_capture; }

private:
    /// The walk's latest steps whose frames were still there.
    Draft latestSteps(const Track& walk, bool ended, Representation& representation);
    bool embed(Draft draft, const Track& walk, const Representation& representation);

    const RecentFrames& m_frames;
    const Embedder& m_embedder;
    float m_leastSpeed;
    std::shared_ptr<const Capture> m_capture = std::make_shared<Capture>();
    std::map<std::pair<int, int>, cv::Mat> m_computed; ///< By the frames of the step.
    std::deque<cv::Mat> m_clip;
    double m_clipTime = -1;
    int m_reached = -1;
    double m_embeddedUntil = -1;
    bool m_provisional = false; ///< The last window is short, and is replaced as it grows.
};

} // namespace amble
