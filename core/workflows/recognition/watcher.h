#pragma once

#include "core/workflows/extraction/extraction_settings.h"
#include "core/workflows/recognition/gallery.h"
#include "core/workflows/recognition/live_walk.h"

namespace amble {

struct Watched {
    int number = 0;
    std::optional<Box> box; ///< None while they are out of sight.
    std::shared_ptr<const Capture> capture = std::make_shared<Capture>();
    Verdict verdict;
};

/// Tracks and names the people in frames that come one by one.
class Watcher {
public:
    /// `recording` is for a file: its backgrounds are then those of extraction. Otherwise they are learned on the
    /// way.
    Watcher(ExtractionSettings settings, std::shared_ptr<const Embedder> embedder,
            std::optional<Footage> recording);
    Watcher(const Watcher&) = delete;
    Watcher& operator=(const Watcher&) = delete;

    /// Names everyone afresh.
    void setGallery(std::shared_ptr<const Gallery> gallery);
    /// Lets the networks make their first, slow pass over pictures of this size.
    void warmUp(cv::Size size);
    void see(const LiveFrame& frame);
    /// Judges what is left after the last frame.
    void finish();

    /// Those in sight, and those lost in the last few seconds.
    [[nodiscard]] std::vector<Watched> people() const;
    /// Everywhere that a person may be in the latest frame: on a track, or where any detection of the last second
    /// was,
    /// however weak.
    [[nodiscard]] std::vector<Box> boxes() const;

    /// How many frames' times it holds.
    [[nodiscard]] int rememberedFrames() const { return m_frames.info().frames(); }

private:
    struct Subject {
        LiveWalk walk;
        Verdict verdict;
    };

    /// Brings everyone's walk and name up to date with their track.
    void follow();

    ExtractionSettings m_settings;
    std::shared_ptr<const Embedder> m_embedder;
    std::shared_ptr<const Gallery> m_gallery;
    std::vector<std::unique_ptr<Representation>> m_workers;
    RecentFrames m_frames;
    std::unique_ptr<Detector> m_detector;
    double m_nextDetection = 0;
    std::deque<TimedBox> m_recentDetections;
    Tracker m_tracker;
    std::map<int, Subject> m_subjects;
};

} // namespace amble
