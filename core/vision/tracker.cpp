#include "core/vision/tracker.h"

#include "core/base/statistics.h"
#include "core/vision/crop.h"
#include "core/vision/smoothing.h"

#include <opencv2/core.hpp>

#include <span>
#include <utility>

namespace amble {
namespace {

constexpr double lostAfterSeconds = 0.45;
constexpr double longestOcclusionSeconds = 3;
constexpr double leastTrackSeconds = 0.5;

using Chain = std::vector<Sighting>;

/// How a chain starts or ends.
struct End {
    double time = 0;
    Box box;
    cv::Point2f velocity; ///< Pixels a second.
    Look look{};

    [[nodiscard]] cv::Point2f centreAt(double when) const {
        return cv::Point2f(box.centreX(), box.centreY()) + velocity * (when - time);
    }
};

struct Pairing {
    float cost = 0;
    int from = 0;
    int to = 0;
};

/// Calls `accept` for pairings, cheapest first, using each side once.
void pairOff(std::vector<Pairing> pairings, const std::function<void(int from, int to)>& accept) {
    std::ranges::stable_sort(pairings, {}, &Pairing::cost);
    std::map<int, bool> fromUsed;
    std::map<int, bool> toUsed;
    for (const auto& [cost, from, to] : pairings)
        if (!fromUsed[from] && !toUsed[to]) {
            fromUsed[from] = toUsed[to] = true;
            accept(from, to);
        }
}

float lookDistance(const Look& a, const Look& b) {
    return float(cv::norm(a, b, cv::NORM_L1)) / float(a.size());
}

float sizeChange(const Box& a, const Box& b) {
    return std::abs(std::log(a.height / b.height));
}

class Linker {
public:
    Linker(const VideoInfo& info, float threshold) : m_info(info), m_threshold(threshold) {}

    void add(std::span<const Sighting> seen) {
        const double now = m_info.times[seen.front().frame];
        const double patience = std::max(lostAfterSeconds, 2.5 / m_info.rate);
        std::erase_if(m_alive,
                      [&](int chain) { return now - m_info.times[m_chains[chain].back().frame] > patience; });
        std::vector<Pairing> pairings;
        for (const int chain : m_alive) {
            const End end = endOf(m_chains[chain], true);
            for (int i = 0; i < int(seen.size()); ++i)
                if (const float cost = stepCost(end, m_chains[chain].size() > 2, seen[i], now); cost < 1)
                    pairings.push_back({cost + (seen[i].detection.score < m_threshold ? 0.3F : 0), chain, i});
        }
        std::vector<bool> taken(seen.size());
        pairOff(std::move(pairings), [&](int chain, int i) {
            m_chains[chain].push_back(seen[i]);
            taken[i] = true;
        });
        for (std::size_t i = 0; i < seen.size(); ++i)
            if (!taken[i] && seen[i].detection.score >= m_threshold) {
                m_alive.push_back(int(m_chains.size()));
                m_chains.push_back({seen[i]});
            }
    }

    std::vector<Track> finish() {
        std::erase_if(m_chains, [](const Chain& chain) { return chain.size() < 3; });
        bridgeOcclusions();
        std::vector<Track> tracks;
        for (const Chain& chain : m_chains)
            if (believable(chain))
                tracks.push_back(trackOf(chain));
        return tracks;
    }

private:
    [[nodiscard]] End endOf(const Chain& chain, bool last) const {
        End end{.time = m_info.times[(last ? chain.back() : chain.front()).frame]};
        std::vector<TimedBox> near;
        for (std::size_t i = 0; i < chain.size(); ++i) {
            const Sighting& seen = chain[last ? chain.size() - 1 - i : i];
            if (i > 2 && std::abs(m_info.times[seen.frame] - end.time) > 1.0)
                break;
            near.push_back({m_info.times[seen.frame], seen.detection.box, seen.detection.score});
            for (std::size_t k = 0; k < end.look.size(); ++k)
                end.look[k] += (seen.look[k] - end.look[k]) / float(i + 1);
        }
        const BoxFit fit = fitBox(near, end.time, 0.4, 1);
        end.box = fit.box;
        end.velocity = {fit.velocityX, fit.velocityY};
        return end;
    }

    /// Under 1 where the sighting may continue the chain.
    static float stepCost(const End& end, bool paceKnown, const Sighting& seen, double now) {
        const Box& box = seen.detection.box;
        const cv::Point2f miss = cv::Point2f(box.centreX(), box.centreY()) - end.centreAt(now);
        const auto reach = float(0.25 + (paceKnown ? 0.5 : 1.5) * (now - end.time));
        return float(cv::norm(miss)) / std::max(box.height, end.box.height) / reach * 0.7F +
               0.7F * sizeChange(box, end.box) + lookDistance(end.look, seen.look) / 100;
    }

    /// Whether the person was on their way out of the picture by the time `when`.
    [[nodiscard]] bool leaves(const End& end, double when) const {
        const cv::Point2f centre = end.centreAt(when);
        return !cv::Rect2f(0, 0, float(m_info.width), float(m_info.height)).contains(centre);
    }

    [[nodiscard]] float bridgeCost(const End& before, const End& after) const {
        const double gap = after.time - before.time;
        const double middle = before.time + gap / 2;
        if (leaves(before, middle) || leaves(after, middle))
            return 1;
        const float height = std::max(before.box.height, after.box.height);
        const double miss = (cv::norm(before.centreAt(after.time) - after.centreAt(after.time)) +
                             cv::norm(before.centreAt(before.time) - after.centreAt(before.time))) /
                            2;
        return float(miss / height / (0.6 + 0.6 * gap) + gap / longestOcclusionSeconds * 0.2) +
               0.6F * sizeChange(before.box, after.box) + lookDistance(before.look, after.look) / 70;
    }

    void bridgeOcclusions() {
        std::vector<End> starts(m_chains.size());
        std::ranges::transform(m_chains, starts.begin(), [&](const Chain& chain) { return endOf(chain, false); });
        std::vector<Pairing> pairings;
        for (int from = 0; from < int(m_chains.size()); ++from) {
            const End end = endOf(m_chains[from], true);
            for (auto start = std::ranges::upper_bound(starts, end.time, {}, &End::time);
                 start != starts.end() && start->time - end.time <= longestOcclusionSeconds; ++start)
                if (const float cost = bridgeCost(end, *start); cost < 1)
                    pairings.push_back({cost, from, int(start - starts.begin())});
        }
        std::map<int, int, std::greater<>> successors;
        pairOff(std::move(pairings), [&](int from, int to) { successors[from] = to; });
        for (const auto& [from, to] : successors) {
            const Chain rest = std::exchange(m_chains[to], {});
            m_chains[from].insert(m_chains[from].end(), rest.begin(), rest.end());
        }
    }

    [[nodiscard]] bool believable(const Chain& chain) const {
        if (chain.empty() || m_info.duration({chain.front().frame, chain.back().frame}) < leastTrackSeconds)
            return false;
        std::vector<float> scores(chain.size());
        std::ranges::transform(chain, scores.begin(), [](const Sighting& seen) { return seen.detection.score; });
        // Posts and signs score weakly for minutes on end; a person who scores as weakly at least goes somewhere.
        const Box& first = chain.front().detection.box;
        const bool moves = std::ranges::any_of(
            chain, [&](const Sighting& seen) { return overlap(seen.detection.box, first) == 0; });
        return quantile(scores, 0.75) >= (moves ? m_threshold : (1 + m_threshold) / 2);
    }

    [[nodiscard]] Track trackOf(const Chain& chain) const {
        std::vector<TimedBox> boxes(chain.size());
        std::ranges::transform(chain, boxes.begin(), [&](const Sighting& seen) {
            return TimedBox{m_info.times[seen.frame], seen.detection.box, seen.detection.score};
        });
        Track track;
        for (const Sighting& seen : chain)
            track.put(seen.frame, {fitBox(boxes, m_info.times[seen.frame], 0.2, 0.4).box, seen.detection.score,
                                   Origin::Detected});
        return track;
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
