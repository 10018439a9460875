#pragma once

#include "core/media/live_source.h"
#include "core/vision/segmentation/footage.h"
#include "core/vision/segmentation/segmenter.h"

#include <map>

namespace amble {

/// The latest frames of a live source: their times, their pictures for a moment, and the background behind them.
/// They are numbered from the oldest that is remembered.
class RecentFrames {
public:
    /// `recording` is for a file: its backgrounds are then those of extraction. Otherwise they are learned on the
    /// way.
    RecentFrames(std::optional<Footage> recording, bool colour)
        : m_recording(std::move(recording)), m_colour(colour) {}

    /// Returns the picture at the size of the source's first.
    cv::Mat add(const LiveFrame& frame);
    /// Once it holds many frames, it drops old ones before `needed`, so that a watch of any length fits in the same
    /// memory. Returns by how much the others' numbers have fallen.
    int dropOld(int needed);

    [[nodiscard]] const VideoInfo& info() const { return m_info; }
    [[nodiscard]] bool silhouettes() const { return m_recording && m_recording->silhouettes; }
    [[nodiscard]] const cv::Mat& background() const { return m_background; }
    [[nodiscard]] int numberInSource(int frame) const { return m_numbers[frame]; }
    /// None once the first of the two is gone.
    [[nodiscard]] std::optional<Pictures> pictures(int frame, int next) const;

private:
    std::optional<Footage> m_recording;
    bool m_colour;
    RunningBackground m_running;
    cv::Mat m_background;
    VideoInfo m_info;
    std::vector<int> m_numbers;
    std::map<int, cv::Mat> m_pictures;
};

} // namespace amble
