#include "core/vision/tracking/tracker.h"

#include "core/vision/tracking/tracklet.h"
#include "core/vision/imaging/crop.h"

#include <opencv2/core.hpp>

#include <span>
#include <utility>

namespace amble {
namespace {

/// A second box on one person starts a chain, which may take the person over before the first chain has ended.
constexpr double longestHandoverSeconds = 0.5;

class Linker {
public:
    Linker(const VideoInfo& info, float threshold) : m_info(info), m_threshold(threshold) {}

    void add(std::span<const Sighting> seen) {
        std::erase_if(m_alive, [&](int chain) { return isLost(m_chains[chain], seen.front().frame, m_info); });
        std::vector<Chain*> alive;
        for (const int chain : m_alive)
            alive.push_back(&m_chains[chain]);
        for (const Sighting& fresh : extendChains(alive, seen, m_info, m_threshold)) {
            m_alive.push_back(int(m_chains.size()));
            m_chains.push_back({fresh});
        }
    }

    std::vector<Track> finish() {
        std::erase_if(m_chains, [](const Chain& chain) { return chain.size() < 3; });
        bridgeOcclusions();
        std::vector<Track> tracks;
        for (const Chain& chain : m_chains)
            if (isBelievable(chain, m_info, m_threshold))
                appendSteadied(tracks.emplace_back(), chain, chain, m_info);
        return tracks;
    }

private:
    void bridgeOcclusions() {
        std::vector<End> starts(m_chains.size());
        std::ranges::transform(m_chains, starts.begin(),
                               [&](const Chain& chain) { return endOf(chain, false, m_info); });
        std::vector<Pairing> pairings;
        for (int from = 0; from < int(m_chains.size()); ++from) {
            const End end = endOf(m_chains[from], true, m_info);
            const double earliest = std::max(starts[from].time, end.time - longestHandoverSeconds);
            for (auto to = int(std::ranges::upper_bound(starts, earliest, {}, &End::time) - starts.begin());
                 to < std::ssize(starts) && starts[to].time - end.time <= longestOcclusionSeconds; ++to)
                if (const float cost = bridgeCost(end, starts[to], m_info);
                    cost < 1 && m_chains[to].back().frame > m_chains[from].back().frame)
                    pairings.push_back({cost, from, to});
        }
        std::map<int, int, std::greater<>> successors;
        pairOff(std::move(pairings), [&](int from, int to) { successors[from] = to; });
        for (const auto& [from, to] : successors) {
            Chain& chain = m_chains[from];
            const Chain rest = std::exchange(m_chains[to], {});
            chain.insert(chain.end(), std::ranges::upper_bound(rest, chain.back().frame, {}, &Sighting::frame),
                         rest.end());
        }
    }

    const VideoInfo& m_info;
    float m_threshold;
    std::vector<Chain> m_chains; ///< In order of their first frames.
    std::vector<int> m_alive;
};

} // namespace

Look lookOf(const cv::Mat& colour, const Box& box) {
    constexpr int bands = 6;
    Look look{};
    for (int band = 0; band < bands; ++band) {
        const Box part{box.x + 0.3F * box.width, box.y + box.height * (0.1F + 0.12F * float(band)),
                       0.4F * box.width, 0.12F * box.height};
        if (const cv::Rect pixels = pixelsOf(part, colour.size()); !pixels.empty()) {
            // Brightness swings with the light; the two colour differences are steadier, and weigh more.
            const cv::Scalar mean = cv::mean(colour(pixels));
            const std::array values{float(mean[0] + mean[1] + mean[2]) / 3, 3 * float(mean[2] - mean[1]),
                                    3 * float(mean[0] - mean[1])};
            std::ranges::copy(values, look.begin() + std::ptrdiff_t(3) * band);
        }
    }
    return look;
}

std::vector<Track> linkTracks(const std::vector<Sighting>& sightings, const VideoInfo& info, float threshold) {
    Linker linker(info, threshold);
    for (auto first = sightings.begin(); first != sightings.end();) {
        const auto end = std::ranges::upper_bound(first, sightings.end(), first->frame, {}, &Sighting::frame);
        linker.add({first, end});
        first = end;
    }
    return linker.finish();
}

} // namespace amble
