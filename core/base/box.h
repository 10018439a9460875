#pragma once

#include <algorithm>

namespace amble {

/// A rectangle in pixels of the upright picture. Pixel (0, 0) covers the square from 0 to 1.
struct Box {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static Box around(float centreX, float centreY, float width, float height) {
        return {centreX - width / 2, centreY - height / 2, width, height};
    }

    [[nodiscard]] float right() const { return x + width; }
    [[nodiscard]] float bottom() const { return y + height; }
    [[nodiscard]] float centreX() const { return x + width / 2; }
    [[nodiscard]] float centreY() const { return y + height / 2; }
    [[nodiscard]] float area() const { return width * height; }

    bool operator==(const Box&) const = default;
};

inline Box intersection(const Box& a, const Box& b) {
    const float x = std::max(a.x, b.x);
    const float y = std::max(a.y, b.y);
    return {x, y, std::max(0.F, std::min(a.right(), b.right()) - x),
            std::max(0.F, std::min(a.bottom(), b.bottom()) - y)};
}

/// Intersection over union.
inline float iou(const Box& a, const Box& b) {
    const float shared = intersection(a, b).area();
    return shared > 0 ? shared / (a.area() + b.area() - shared) : 0;
}

/// `a` at 0, `b` at 1.
inline Box blend(const Box& a, const Box& b, float share) {
    const auto mix = [share](float from, float to) { return from + (to - from) * share; };
    return {mix(a.x, b.x), mix(a.y, b.y), mix(a.width, b.width), mix(a.height, b.height)};
}

} // namespace amble
