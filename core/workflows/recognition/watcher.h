#pragma once

#include "core/media/live_source.h"
#include "core/workflows/extraction/extraction_settings.h"
#include "core/workflows/recognition/gallery.h"

#include "core/vision/segmentation/footage.h"
#include "core/vision/tracking/live_tracker.h"

namespace amble {

/// What has been seen of one person so far: enough to name or to enrol them. It does not change.
struct Capture {
    WalkEmbedding embedding;
    Track boxes; ///< Of their latest walk, by the source's frame numbers.
    std::vector<cv::Mat> clip;
};

struct Watched {
    int number = 0;
    std::optional<Box> box; ///< None while they are out of sight.
    std::shared_ptr<const Capture> capture = std::make_shared<Capture>();
    Verdict verdict;
};

/// Tracks and names the people in frames that come one by one. Each quarter of a second, it runs the steps of
/// extraction over a person's last few seconds, computing only the pictures that are new.
class Watcher {
public:
    /// `recording` is for a file: its backgrounds are then those of extraction. Otherwise they are learned on the
    /// way.
    Watcher(const ExtractionSettings& settings, std::shared_ptr<const Embedder> embedder,
            std::optional<Footage> recording);
    Watcher(const Watcher&) = delete;
    Watcher& operator=(const Watcher&) = delete;
    ~Watcher();

    /// Names everyone afresh.
    void setGallery(std::shared_ptr<const Gallery> gallery);
    /// Lets the detector make its first, slow pass over pictures of this size.
    void warmUp(cv::Size size);
    void see(const LiveFrame& frame);
    /// Judges what is left after the last frame.
    void finish();

    /// Those in sight, and those lost in the last few seconds.
    [[nodiscard]] std::vector<Watched> people() const;
    /// Everywhere that a person may be in the latest frame.
    [[nodiscard]] std::vector<Box> boxes() const { return m_tracker.allBoxes(); }

    /// How many frames' times it holds.
    [[nodiscard]] int rememberedFrames() const { return m_info.frames(); }

private:
    struct Subject;
    void follow();
    /// Numbers the frames afresh from a later one, so that a watch of any length fits in the same memory.
    void forgetOldFrames();
    void update(Subject& subject, const LiveTracker::Person& person, Representation& representation) const;
    void judge(Subject& subject, Draft draft, const Track& walk, const Representation& representation) const;

    float m_threshold;
    double m_detectionSeconds;
    float m_leastSpeed;
    std::shared_ptr<const Embedder> m_embedder;
    std::shared_ptr<const Gallery> m_gallery;
    std::optional<Footage> m_recording;
    RunningBackground m_running;
    cv::Mat m_background;
    std::unique_ptr<Detector> m_detector;
    std::vector<std::unique_ptr<Representation>> m_workers;

    VideoInfo m_info;           ///< Of the latest frames, without those that were dropped.
    std::vector<int> m_numbers; ///< The source's number for each.
    std::map<int, cv::Mat> m_pictures;
    double m_nextDetection = 0;
    LiveTracker m_tracker;
    std::map<int, std::unique_ptr<Subject>> m_subjects;
};

} // namespace amble
