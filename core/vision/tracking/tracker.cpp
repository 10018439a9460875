#include "core/vision/tracking/tracker.h"

#include "core/vision/imaging/crop.h"
#include "core/vision/tracking/tracklet.h"

#include <opencv2/core.hpp>

#include <span>
#include <utility>

namespace amble {
namespace {

/// A second box on one person starts a tracklet, which may take the person over before the first tracklet has
/// ended.
constexpr double longestHandoverSeconds = 0.5;

class Linker {
public:
    Linker(const VideoInfo& info, float threshold) : m_info(info), m_threshold(threshold) {}

    void add(std::span<const Observation> seen) {
        std::erase_if(m_alive,
                      [&](int tracklet) { return isLost(m_tracklets[tracklet], seen.front().frame, m_info); });
        std::vector<Tracklet*> alive;
        for (const int tracklet : m_alive)
            alive.push_back(&m_tracklets[tracklet]);
        for (const Observation& fresh : extendTracklets(alive, seen, m_info, m_threshold)) {
            m_alive.push_back(int(m_tracklets.size()));
            m_tracklets.push_back({fresh});
        }
    }

    std::vector<Track> finish() {
        std::erase_if(m_tracklets, [](const Tracklet& tracklet) { return tracklet.size() < 3; });
        bridgeOcclusions();
        std::vector<Track> tracks;
        for (const Tracklet& tracklet : m_tracklets)
            if (isConfirmed(tracklet, m_info, m_threshold))
                appendSmoothed(tracks.emplace_back(), tracklet, tracklet, m_info);
        return tracks;
    }

private:
    void bridgeOcclusions() {
        std::vector<Endpoint> starts(m_tracklets.size());
        std::ranges::transform(m_tracklets, starts.begin(),
                               [&](const Tracklet& tracklet) { return endpointOf(tracklet, false, m_info); });
        std::vector<AssignmentCost> matches;
        for (int from = 0; from < int(m_tracklets.size()); ++from) {
            const Endpoint end = endpointOf(m_tracklets[from], true, m_info);
            const double earliest = std::max(starts[from].time, end.time - longestHandoverSeconds);
            for (auto to = int(std::ranges::upper_bound(starts, earliest, {}, &Endpoint::time) - starts.begin());
                 to < std::ssize(starts) && starts[to].time - end.time <= longestOcclusionSeconds; ++to)
                if (const float cost = linkCost(end, starts[to], m_info);
                    cost < 1 && m_tracklets[to].back().frame > m_tracklets[from].back().frame)
                    matches.push_back({cost, from, to});
        }
        std::map<int, int, std::greater<>> successors;
        assignGreedily(std::move(matches), [&](int from, int to) { successors[from] = to; });
        for (const auto& [from, to] : successors) {
            Tracklet& tracklet = m_tracklets[from];
            const Tracklet rest = std::exchange(m_tracklets[to], {});
            tracklet.insert(tracklet.end(),
                            std::ranges::upper_bound(rest, tracklet.back().frame, {}, &Observation::frame),
                            rest.end());
        }
    }

    const VideoInfo& m_info;
    float m_threshold;
    std::vector<Tracklet> m_tracklets; ///< In order of their first frames.
    std::vector<int> m_alive;
};

} // namespace

Appearance appearanceOf(const cv::Mat& colour, const Box& box) {
    constexpr int bands = 6;
    Appearance appearance{};
    for (int band = 0; band < bands; ++band) {
        const Box part{box.x + 0.3F * box.width, box.y + box.height * (0.1F + 0.12F * float(band)),
                       0.4F * box.width, 0.12F * box.height};
        if (const cv::Rect pixels = pixelsOf(part, colour.size()); !pixels.empty()) {
            // Brightness swings with the light; the two colour differences are steadier, and weigh more.
            const cv::Scalar mean = cv::mean(colour(pixels));
            const std::array values{float(mean[0] + mean[1] + mean[2]) / 3, 3 * float(mean[2] - mean[1]),
                                    3 * float(mean[0] - mean[1])};
            std::ranges::copy(values, appearance.begin() + std::ptrdiff_t(3) * band);
        }
    }
    return appearance;
}

std::vector<Track> linkTracks(const std::vector<Observation>& observations, const VideoInfo& info,
                              float threshold) {
    Linker linker(info, threshold);
    for (auto first = observations.begin(); first != observations.end();) {
        const auto end = std::ranges::upper_bound(first, observations.end(), first->frame, {}, &Observation::frame);
        linker.add({first, end});
        first = end;
    }
    return linker.finish();
}

} // namespace amble
