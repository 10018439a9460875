#include "core/vision/tracking/smoothing.h"

namespace amble {
namespace {

/// Weighted least squares of a value against time, which counts from the moment of interest.
class Line {
public:
    void add(double time, double value, double weight) {
        m_weight += weight;
        m_time += weight * time;
        m_timeSquared += weight * time * time;
        m_value += weight * value;
        m_product += weight * time * value;
    }

    [[nodiscard]] float slope() const {
        // The small term holds the slope at zero where all the weight is at one time.
        const double spread = m_timeSquared - m_time * m_time / m_weight + 1e-5 * m_weight;
        return float((m_product - m_time * m_value / m_weight) / spread);
    }
    [[nodiscard]] float value() const { return float((m_value - slope() * m_time) / m_weight); }

private:
    double m_weight = 0;
    double m_time = 0;
    double m_timeSquared = 0;
    double m_value = 0;
    double m_product = 0;
};

} // namespace

BoxFit fitBox(std::span<const TimedBox> boxes, double time, double centreWidth, double sizeWidth) {
    const double reach = 3 * std::max(centreWidth, sizeWidth);
    const double sign = boxes.front().time <= boxes.back().time ? 1 : -1;
    const auto offset = [&](const TimedBox& box) { return sign * (box.time - time); };
    Line x;
    Line y;
    Line width;
    Line height;
    for (auto near = std::ranges::lower_bound(boxes, -reach, {}, offset);
         near != boxes.end() && offset(*near) <= reach; ++near) {
        const double t = near->time - time;
        const double centreWeight = near->weight * std::exp(-t * t / (2 * centreWidth * centreWidth));
        const double sizeWeight = near->weight * std::exp(-t * t / (2 * sizeWidth * sizeWidth));
        x.add(t, near->box.centreX(), centreWeight);
        y.add(t, near->box.centreY(), sizeWeight);
        width.add(t, near->box.width, sizeWeight);
        height.add(t, near->box.height, sizeWeight);
    }
    return {Box::around(x.value(), y.value(), std::max(1.F, width.value()), std::max(1.F, height.value())),
            x.slope(), y.slope(), height.slope()};
}

std::vector<TimedBox> timedBoxes(const Track& track, const VideoInfo& info) {
    std::vector<TimedBox> boxes;
    for (int frame = track.first; frame <= track.frames().last; ++frame)
        boxes.push_back({info.times.at(frame), track.at(frame).box});
    return boxes;
}

} // namespace amble
